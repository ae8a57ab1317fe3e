"""The curtain that covers a hidden page."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import hide, show, type_into
from tests.browser.platform.hand import NIGHT, assert_no_old_frame_on_return, show_hand
from tests.browser.platform.probing import picture, python, until


@pytest.mark.parametrize(
    "leave",
    [
        "dispatchEvent(new Event('pagehide'))",
        "document.dispatchEvent(new Event('freeze'))",
        "dispatchEvent(new Event('blur'))",
    ],
)
def test_the_page_covers_a_hand_without_waiting_for_python(page, leave):
    show_hand(page)
    python(page, "options.update(lift=False) or signals.clear()")
    page.evaluate(leave)
    assert picture(page).getcolors() == [(360 * 640, NIGHT)]
    assert page.locator("body").aria_snapshot() == ""
    assert [signal for signal in python(page, "signals") if signal != "info"] == ["hidden"]
    python(page, "options.update(lift=True) or hear('hidden')")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_role("button", name="Act")).to_be_visible()


def test_the_curtain_rises_only_on_a_drawn_public_screen(page):
    for _ in range(3):
        assert_no_old_frame_on_return(page)


def test_the_curtain_rises_when_nothing_needed_drawing(page):
    hide(page)
    show(page)
    expect(page.get_by_role("button", name="Act")).to_be_visible()


def test_a_lift_does_not_answer_for_a_later_hiding(page):
    python(page, "signals.clear()")
    hide(page)
    until(page, "signals")
    python(page, "options.update(lift=False)")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    show(page, wait=False)
    page.evaluate("async () => { for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame); }")
    expect(page.locator("#curtain")).to_be_visible()
    python(page, "options.update(lift=True) or device.lift_curtain()")
    expect(page.locator("#curtain")).to_be_hidden()


def test_a_keyboard_taking_the_focus_covers_nothing(page):
    type_into(page, "Name", "Mei")
    assert page.evaluate("dispatchEvent(new Event('blur')), document.getElementById('curtain').hidden")
    page.evaluate("dispatchEvent(new Event('focus')), document.activeElement.blur()")
