"""The APK as `loveletter build android` makes it, played in Chromium from its own files."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.android.webview import WebView
from tests.browser.devices.conditions import TEXT_ZOOM
from tests.browser.driver import Player
from tests.browser.game.points import skip_to_the_last_turns
from tests.browser.harness import PHONE
from tests.packaging.android.inspection import output_of, signer
from tests.packaging.android.jvm import translate
from tests.packaging.android.phone import Phone

pytestmark = pytest.mark.android


@pytest.fixture(scope="module")
def apk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    command = [sys.executable, "-m", "loveletter", "build", "android", "--out", folder / "game.apk"]
    subprocess.run(command, env={**os.environ, "XDG_DATA_HOME": str(folder)}, check=True)
    return folder / "game.apk"


@pytest.fixture(scope="module")
def class_path(apk, tmp_path_factory):
    return translate(apk, tmp_path_factory.mktemp("classes"))


def hand_of(player):
    """Both cards, even when the Countess bars one."""
    return [button.name for button in player.buttons() if button.current]


def test_it_is_small_signed_aligned_and_without_permissions(apk):
    assert apk.stat().st_size <= 25_000_000
    assert signer(apk)
    assert "Verification succes" in output_of("zipalign", "-c", "-v", "4", apk)
    assert output_of("aapt2", "dump", "permissions", apk).split() == ["package:", "games.loveletter.table"]


def test_a_round_survives_back_the_background_turning_and_a_restart_and_back_at_home_leaves(
    apk, class_path, launch
):
    with Phone(apk, class_path) as phone, launch() as browser:
        view = WebView(browser, phone)
        player = Player(view.page)
        player.new_match()
        player.open_letter()
        hand = hand_of(player)
        assert len(hand) == 2
        view.until(lambda: phone.awake)

        view.live("onBackPressed")
        player.reach("cover")
        assert (player.cards(), phone.has_left) == ([], False)

        player.open_letter()
        view.live("onPause", "onStop", "onResume")
        player.reach("cover")
        expect(view.page.locator("#curtain")).to_be_hidden()
        assert player.cards() == []

        view.page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
        player.still_picture()
        player.open_letter()
        assert hand_of(player) == hand

    with Phone(apk, class_path) as phone, launch(condition=TEXT_ZOOM, reduced_motion=True) as browser:
        player = Player(WebView(browser, phone).page)
        player.press("continue")
        player.open_letter()
        assert hand_of(player) == hand
        skip_to_the_last_turns(player)
        assert player.play_round() == "round_end"

    # The same user comes back once more, as a first start would cost far more.
    with Phone(apk, class_path) as phone, launch(locale="zh-TW") as browser:
        view = WebView(browser, phone)
        Player(view.page, "zh-TW").ready("new_game")
        view.live("onBackPressed")
        assert (phone.has_left, phone.awake) == (True, False)
