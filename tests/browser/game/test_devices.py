"""Fitting the screen, turning it, keeping it awake, and motion and sound."""

import pytest

from loveletter.engine import CARDS
from tests.browser.game.errands import flip
from tests.browser.game.phone import sensed
from tests.browser.game.pictures import filming, grey
from tests.browser.game.points import dealt, moves, stage, stored_match, turn_with
from tests.browser.harness import PHONE, TABLET


def test_turning_the_device_in_mid_turn_keeps_the_selection(player):
    def chosen():
        return sorted(button.name for button in player.buttons() if button.current == "true")

    stage(player, turn_with("guard"))
    player.open_letter()
    player.choose_move(CARDS["guard"])
    selection, move = chosen(), player.wait(player.main_button).name
    assert len(selection) == 3
    for width, height in (PHONE[::-1], TABLET, PHONE):
        player.resize(width, height)
        assert (player.wait(player.main_button).name, chosen()) == (move, selection)
    player.confirm()
    player.answer()
    assert moves(stored_match(player))[-1].card is CARDS["guard"]


def test_the_screen_stays_awake_in_a_match_and_only_then(player):
    def held():
        return player.page.evaluate("sensed.locks.filter((lock) => lock.held).length")

    player.wait(lambda: not held(), "no lock at Home")
    stage(player, turn_with("guard"))
    player.wait(held, "the lock")
    player.open_letter()
    assert held() == 1
    player.go_home()
    player.wait(lambda: not held(), "the lock to go")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_cover_moves_only_if_motion_is_wanted(player, motion):
    player.page.emulate_media(reduced_motion=motion)
    player.by = "names"
    stage(player, dealt("handmaid", "king", "guard", "princess", players=3))
    player.open_letter()
    player.choose_move(CARDS["handmaid"])
    player.rest()
    player.stop_the_clocks(longer_than=0.01)  # the stage waits at its first beat
    with filming(player.page) as frames:
        player.confirm()
        first = player.still_picture()
        frames.clear()
        player.start_the_clocks()
        player.ready("look")
        last = player.still_picture()
    pictures = {grey(picture).tobytes() for picture in (first, *frames, last)}
    assert (len(pictures) == 1) == (motion == "reduce")


def test_sound_is_off_until_it_is_switched_on(player):
    stage(player, dealt("handmaid", "handmaid", "guard", "king", "baron", players=3))
    player.open_letter()
    player.choose_move(CARDS["handmaid"])
    player.confirm()
    player.reach("cover")
    assert not sensed(player, "sounds")
    flip(player, "sound")
    while not sensed(player, "sounds"):  # a sound that cannot start promptly is dropped, as on a busy machine
        assert player.step() != "round_end"


def test_install_asks_the_browser_once_and_then_leaves_the_home_screen(phone, player):
    phone.spoil()
    player.press_away("install.short")
    assert sensed(player, "installs") == 1
    assert not player.find("install.short")
