"""The page's side of a lost WebGL context."""

from playwright.sync_api import expect

from loveletter.text.words import words_for
from tests.browser.devices.conditions import LOSING_CONTEXTS, lose_context
from tests.browser.harness import hide, show, wait_for_app
from tests.browser.platform.hand import NIGHT, show_hand
from tests.browser.platform.probing import picture, python


def test_it_is_covered_at_once_restarts_when_seen_and_does_not_loop(probe):
    browser = probe.launch(condition=LOSING_CONTEXTS["wasm"], stores=False)
    browser.excuse("WebGL context is lost")
    page = browser.open(probe.url)
    say = words_for("en")

    def restarts(cause):
        with page.expect_navigation(wait_until="commit"):
            cause()
        page.wait_for_function("performance.getEntriesByName('home').length", timeout=120_000)

    # In the background, outside a match.
    show_hand(page)
    hide(page)
    lose_context(page)
    page.wait_for_function("sessionStorage.length", polling=50)
    assert picture(page).getcolors() == [(360 * 640, NIGHT)]
    assert python(page, "device.info.resumed") is False
    restarts(lambda: show(page, wait=False))
    assert python(page, "device.info.resumed") is False

    # In a match, and then again with no touch between.
    python(page, "device.keep_awake(True)")
    restarts(lambda: lose_context(page))
    assert python(page, "device.info.resumed") is True
    lose_context(page)
    expect(page.get_by_role("alert")).to_have_text(say("loading.no_picture"))
    expect(page.get_by_role("button", name="Act")).to_be_hidden()

    restarts(page.get_by_role("button", name=say("loading.retry")).tap)
    wait_for_app(page)
    assert python(page, "device.info.resumed") is True
