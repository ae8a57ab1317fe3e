"""A long name is counted by tables that are no part of the start, and a saved match is read at the start."""

from tests.browser.game.phone import reload
from tests.browser.harness import type_into

NAME = "👨‍👩‍👧‍👦" * 3


def test_a_match_with_a_long_name_is_continued_with_no_network(game, own_phone):
    player = own_phone.start()
    player.press("new_game")
    type_into(player.page, player.say("setup.name", number=1), NAME)
    player.has_seat(NAME)
    player.press("start")
    player.reach("cover")
    game.host.stop()
    player.page.context.set_offline(True)
    reload(player)
    player.press("continue")
    player.reach("cover")
    assert player.find("seat.spoken", player=NAME)
