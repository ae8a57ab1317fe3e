"""The pictures that iOS keeps for its swipe from the edge never have a secret in them."""

import pytest

from tests.browser.devices.conditions import PHOTOGRAPHING
from tests.browser.driver import Player
from tests.browser.game.points import stage, turn_with
from tests.staging import NAMES


@pytest.fixture(scope="module")
def running(install, site):
    with install(site) as game:
        yield game.open(condition=PHOTOGRAPHING, reduced_motion=True, stores=False)


@pytest.fixture
def player(running):
    player = Player(running)
    player.go_home()
    arrive(player, 0)
    photographs(player)
    return player


def arrive(player, entry):
    player.rest()
    player.page.wait_for_function("(entry) => navigation.currentEntry.index === entry", arg=entry)
    player.rest()


def photographs(player):
    """Those taken since the last call."""
    return player.page.evaluate("photographs.splice(0)")


def back(player, to_entry):
    photographs(player)
    player.page.evaluate("history.back()")
    player.page.wait_for_timeout(300)  # the browser is on its way, and the page has yet to hear of it
    arrive(player, to_entry)
    return photographs(player)


def test_back_on_a_private_sheet_and_on_an_open_hand(player):
    stage(player, turn_with("guard"))
    player.open_letter()
    player.press("notebook")
    player.ready("close")
    on_the_sheet = back(player, 1)
    assert player.screen() == "turn"
    on_the_hand = back(player, 1)
    assert player.screen() == "cover"
    assert (on_the_sheet, on_the_hand) == (["blank"], ["blank"])


def test_someone_who_plays_alone_goes_home_and_comes_back(player):
    stage(player, turn_with("guard", NAMES[:2], bots=(1,)))
    player.wait(player.cards, "the hand")
    arrive(player, 1)
    # Back itself left a picture of the hand for a swipe forward, so that entry is visited and left again.
    assert back(player, 0) == ["blank", "blank"]
    player.press("continue")
    player.wait(player.cards, "the hand")
    arrive(player, 1)
    player.go_home()
    arrive(player, 0)
    assert photographs(player) == ["blank", "blank"]


def test_outside_a_match_the_screen_does_not_blink(player):
    player.press("settings")
    player.ready("close")
    arrive(player, 1)
    player.close_sheets()
    arrive(player, 0)
    assert photographs(player) == ["app", "app"]
