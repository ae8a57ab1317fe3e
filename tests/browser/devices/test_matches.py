"""A match of the real game under each condition. `make soak` plays it whole."""

import pytest

from loveletter.engine import CARDS
from tests.browser.devices.conditions import LOSING_CONTEXTS, STANDALONE_IOS, TEXT_ZOOM, lose_context
from tests.browser.driver import Player
from tests.browser.game.points import dealt, skip_to_the_last_turns, stage, stored_match
from tests.browser.harness import wait_for_app


def hand_of(player):
    """Both cards, even when the Countess bars one."""
    return [button.name for button in player.buttons() if button.current]


def play_a_match(player):
    player.new_match(players=2, goal=1)
    skip_to_the_last_turns(player)
    player.play_match()
    return stored_match(player)


@pytest.mark.soak
def test_a_match_plays_under_a_webviews_text_zoom(game):
    page = game.open(condition=TEXT_ZOOM, stores=False, reduced_motion=True)
    assert play_a_match(Player(page)).match.winners


@pytest.mark.soak
def test_a_match_plays_on_an_ipad(ipad):
    assert play_a_match(ipad).match.winners


@pytest.mark.soak
def test_a_match_plays_on_an_iphones_home_screen(launch, host):
    """All three get Flutter's JavaScript client, so this one alone runs the stage's motion on it."""
    page = launch(condition=STANDALONE_IOS, stores=False).open(host.url)
    assert play_a_match(Player(page)).match.winners


@pytest.mark.parametrize("client", LOSING_CONTEXTS)
def test_a_match_goes_on_from_its_cover_after_the_picture_is_lost(game, client):
    page = game.open(condition=LOSING_CONTEXTS[client], stores=False, reduced_motion=True)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert f"{game.url}main.dart.{client}" in loaded
    browser, player = game.browser, Player(page)
    stage(player, dealt("baron", "guard", "king", players=2, goal=1))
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
    player.choose_move(CARDS["baron"])
    player.confirm()
    player.play_match()
    assert stored_match(player).match.winners == (0,)
