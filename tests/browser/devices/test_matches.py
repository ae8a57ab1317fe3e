"""A whole match of the real game under each condition."""

import pytest

from tests.browser.devices.conditions import IPAD, LOSING_CONTEXTS, STANDALONE_IOS, TEXT_ZOOM, lose_context
from tests.browser.driver import Player
from tests.browser.harness import PHONE, TABLET, wait_for_app


def hand_of(player):
    """Both cards, even when the Countess bars one."""
    return [button.name for button in player.buttons() if button.current]


@pytest.mark.parametrize(
    ("condition", "viewport"),
    [(TEXT_ZOOM, PHONE), (IPAD, TABLET), (STANDALONE_IOS, PHONE)],
    ids=["WebView text zoom", "iPad", "standalone iOS"],
)
def test_a_match_plays(launch, host, condition, viewport):
    # All three get Flutter's JavaScript client, so one of them is enough to run the stage's motion on it.
    still = condition is not STANDALONE_IOS
    browser = launch(condition=condition, viewport=viewport, stores=False, reduced_motion=still)
    player = Player(browser.open(host.url))
    player.new_match(players=2, goal=1)
    player.play_match()


@pytest.mark.parametrize("client", LOSING_CONTEXTS)
def test_a_match_goes_on_from_its_cover_after_the_picture_is_lost(launch, host, client):
    browser = launch(condition=LOSING_CONTEXTS[client], stores=False, reduced_motion=True)
    page = browser.open(host.url)
    assert f"main.dart.{client}" in host.sent
    player = Player(page)
    player.new_match(players=2, goal=1)
    player.open_letter()
    hand = player.wait(lambda: len(cards := hand_of(player)) == 2 and cards, "a hand")
    browser.check()
    with page.expect_navigation(wait_until="commit"):
        lose_context(page)
    browser.problems.clear()  # Flutter throws if it tries to draw in its last moment
    wait_for_app(page)
    player.reach("cover")
    player.open_letter()
    player.wait(lambda: hand_of(player) == hand, "the same hand")
    player.play_match()
