"""Presses, clicks on a seal, and keys."""

import time

import pytest

from tests.browser.harness import type_into
from tests.browser.platform.probing import python, until

SPOT = (200, 500)


@pytest.fixture
def touch(page):
    """`touch(type, moment)` stamps the event with that moment, whenever it reaches the page."""
    glass = page.context.new_cdp_session(page)

    def send(kind, moment):
        points = [{"x": SPOT[0], "y": SPOT[1]}] if kind == "touchStart" else []
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})

    yield send
    glass.detach()


def held(seconds, spot=SPOT):
    return f"device.held({spot[0]}, {spot[1]}, {seconds}, asyncio.Event())"


@pytest.mark.parametrize(
    ("end", "lasting", "counts"),
    [("touchEnd", 0.073, False), ("touchEnd", 0.45, True), ("touchCancel", 0.073, False)],
)
def test_a_press_is_timed_by_the_touch_however_late_python_asks(page, touch, end, lasting, counts):
    start = time.time() - 1
    touch("touchStart", start)
    touch(end, start + lasting)
    assert python(page, held(0.4)) is counts
    assert python(page, held(0.01, (SPOT[0] + 30, SPOT[1]))) is False


def test_a_finger_that_stays_down_holds_without_lifting(page, touch):
    touch("touchStart", start := time.time())
    assert python(page, held(0.4)) is True
    assert time.time() - start >= 0.39
    touch("touchEnd", time.time())


def test_a_lift_answers_at_once(page, touch):
    touch("touchStart", time.time())
    python(page, f"options.update(asked=asyncio.ensure_future({held(1000)}))")
    touch("touchEnd", time.time())
    assert python(page, "await options.pop('asked')") is False


# The page sticks from the moment when it is asked until well after the time is up. It hears of the lift only
# some frames later, as Chromium's does now and then on a busy machine.
STUCK = """() => addEventListener("pointerdown", ({ pointerId, timeStamp }) => {
    const hypot = Math.hypot;
    const lift = new PointerEvent("pointerup", { pointerId });
    Object.defineProperty(lift, "timeStamp", { value: timeStamp + 73 });
    const after = (frames) => (frames ? requestAnimationFrame(() => after(frames - 1)) : dispatchEvent(lift));
    Math.hypot = (...sides) => {
        Math.hypot = hypot;
        for (const end = performance.now() + 1000; performance.now() < end; );
        after(4);
        return hypot(...sides);
    };
}, { capture: true, once: true })"""


def test_a_tap_is_no_hold_when_the_page_is_too_busy_to_hear_it_end(page, touch):
    page.evaluate(STUCK)
    touch("touchStart", time.time())
    counted = python(page, held(0.4))
    touch("touchEnd", time.time())
    assert counted is False


# What Chromium sends for TalkBack's double tap and a desktop reader's default action.
READER = """(seal) => {
    const pointer = { bubbles: true, pointerType: "mouse", width: 1, height: 1, pressure: 0, buttons: 1 };
    seal.dispatchEvent(new PointerEvent("pointerdown", pointer));
    seal.dispatchEvent(new PointerEvent("pointerup", { ...pointer, buttons: 0 }));
    seal.dispatchEvent(new PointerEvent("click", { ...pointer, detail: 1 }));
}"""


def test_a_seal_opens_to_a_screen_reader_or_a_key_but_not_to_a_click_or_a_tap(page):
    seal = page.get_by_role("button", name="Seal")
    python(page, "opened.clear(), options.update(tap='len(opened)'), setattr(status, 'value', '')")
    seal.click()
    seal.tap()
    page.wait_for_timeout(300)  # Flutter holds a press back for 200 ms, in case a click follows
    page.get_by_role("button", name="Act").click()
    until(page, "status.value")
    assert python(page, "status.value") == "0"

    seal.evaluate(READER)
    until(page, "len(opened) == 1")
    seal.evaluate("(seal) => seal.click()")
    until(page, "len(opened) == 2")
    seal.focus()
    page.evaluate("async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); }")
    page.keyboard.press("Enter")
    until(page, "len(opened) == 3")


def test_escape_is_left_to_an_input_method_that_is_composing(page):
    type_into(page, "Name", "Mei")
    python(page, "keys.clear()")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "ㄇㄟ", "selectionStart": 2, "selectionEnd": 2})
    page.keyboard.press("Escape")
    keyboard.send("Input.imeSetComposition", {"text": "", "selectionStart": 0, "selectionEnd": 0})
    for kind in (
        "rawKeyDown",
        "keyUp",
    ):  # as Safari does: after the composition, with the code of a taken key
        key = {"type": kind, "key": "Escape", "code": "Escape", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", key)
    page.keyboard.press("F2")
    page.keyboard.press("Escape")
    until(page, "keys[-2:] == ['F2', 'Escape']")
    assert python(page, "keys") == ["F2", "Escape"]
    page.evaluate("document.activeElement.blur()")
