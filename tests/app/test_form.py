import pytest

from loveletter.app.new_game.form import Form
from loveletter.engine import EDITIONS
from loveletter.table.seat import RIVALS, Seat
from loveletter.table.setup import Setup, next_bot

FOUR = Form.of(Setup(tuple(map(Seat, "ABCD"))))._replace(starter=2)


def names(form):
    return "".join(seat.name or "?" for seat in form.setup.seats)


@pytest.mark.parametrize(("length", "goals"), [("standard", (4, 3)), ("quick", (2, 2)), (6, (6, 6))])
def test_a_fifth_seat_borrows_an_edition_and_gives_the_chosen_one_and_its_goal_back(length, goals):
    four = FOUR._replace(length=length)
    five = four.added(Seat())
    assert (names(five), five.setup.edition) == ("ABCD?", EDITIONS["2019"])
    assert (four.setup.tokens_to_win, five.setup.tokens_to_win) == goals
    assert five.removed(five.keys[-1]).setup == four.setup
    assert Form.of(four.setup).length == length


def test_there_are_two_to_eight_seats_however_often_the_buttons_are_pressed():
    form = FOUR
    for _ in range(9):
        form = form.added(Seat())
    assert len(form.keys) == len(set(form.keys)) == 8
    for key in form.keys:
        form = form.removed(key)
    assert names(form) == "??"


def test_the_starter_follows_the_player_and_not_the_seat():
    form = FOUR.raised(2).raised(2).raised(2)
    assert names(form) == "CABD"
    assert form.keys.index(form.starter) == 0
    assert form.removed(2).starter is None


def test_a_known_player_takes_an_empty_seat_before_a_new_one():
    form = Form.of(Setup())
    for name, expected in zip("ABC", ("A?", "AB", "ABC"), strict=True):
        form = form.with_player(Seat(name))
        assert names(form) == expected


def test_each_added_bot_is_another_rival_until_the_cast_runs_out():
    seats = (Seat(),)
    while len(seats) < 8:
        seats += (next_bot(seats),)
    assert [seat.rival for seat in seats[1:]] == [*RIVALS, ""] and seats[-1].bot
