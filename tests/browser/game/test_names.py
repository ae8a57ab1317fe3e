"""Names, as typed into New game."""

from tests.browser.game.points import stored_match
from tests.browser.harness import type_into

FAMILY = "👨‍👩‍👧‍👦"  # one character to a reader, and seven code points


def name_seats(player, *names):
    for number, name in enumerate(names, 1):
        type_into(player.page, player.say("setup.name", number=number), name)


def test_markup_stays_text_and_emoji_count_as_a_reader_counts_them(player):
    names = ("<b>{0}</b> **a**", FAMILY * 3 + "小梅")
    player.press("new_game")
    name_seats(player, f" {names[0]} ", names[1])
    player.ready("setup.played_by", player=names[1])
    player.press("start")
    player.reach("cover")
    assert [seat.name for seat in stored_match(player).seats] == list(names)
    assert all(player.find("seat.spoken", player=name) for name in names)
    assert not player.page.locator("b").count()


def test_a_name_that_is_too_long_is_refused_with_the_reason(player):
    player.press("new_game")
    name_seats(player, "A" * 17)
    player.read("error.name_too_long", most=16)
    assert not player.find("start")
    name_seats(player, "A" * 16)
    player.ready("start")
    assert not player.sees("error.name_too_long")


def test_names_that_read_the_same_are_refused_and_an_empty_one_gets_a_default(player):
    player.press("new_game")
    name_seats(player, "Mei", "ＭＥＩ\u200b")
    player.read("error.names_alike")
    assert not player.find("start")
    name_seats(player, "Mei", "  ")
    player.press("start")
    player.reach("cover")
    assert player.find("seat.spoken", player=player.say("name.default", number=2))
