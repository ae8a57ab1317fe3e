"""A link that is opened inside a chat app."""

import pytest

from loveletter.text.words import words_for

SAY = words_for("en")
BEGIN = "({ offerARealBrowser }) => void offerARealBrowser().then(() => (window.goesOn = true))"
PHONE = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"


def begin(bare):
    bare.script("in-app.js").evaluate(BEGIN)


def opened_in(bare, app, ending=""):
    bare.page.add_init_script(f"Object.defineProperty(navigator, 'userAgent', {{ value: '{PHONE} {app}' }})")
    bare.load(ending)


def test_line_is_asked_once_to_hand_the_link_to_a_browser(bare):
    opened_in(bare, "Line/14.5.0")
    with bare.page.expect_navigation():
        begin(bare)
    assert bare.page.url == f"{bare.address}?openExternalBrowser=1"
    begin(bare)
    assert bare.page.get_by_role("alert").inner_text() == SAY("loading.in_app")


@pytest.mark.parametrize("app", ["MicroMessenger/8.0", "[FB_IAB/FB4A;FBAV/480.0]", "Instagram 350.0"])
def test_other_apps_wait_for_the_player_and_then_do_not_ask_again(bare, app):
    opened_in(bare, app)
    begin(bare)
    assert bare.page.get_by_role("alert").inner_text() == SAY("loading.in_app")
    assert not bare.page.evaluate("window.goesOn")
    bare.page.get_by_role("button", name=str(SAY("loading.stay"))).click()
    assert bare.page.evaluate("window.goesOn") and bare.page.get_by_role("progressbar").is_visible()
    bare.load()
    begin(bare)
    assert bare.page.evaluate("window.goesOn")


@pytest.mark.parametrize(
    ("app", "shell"), [("", "undefined"), ("Line/14.5.0", "{}")], ids=["a browser", "the APK"]
)
def test_nothing_else_is_held_up(bare, app, shell):
    bare.page.add_init_script(f"window.LoveLetterShell = {shell}")
    opened_in(bare, app)
    begin(bare)
    assert bare.page.evaluate("window.goesOn")
