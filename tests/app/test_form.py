from loveletter.app.form import Form
from loveletter.engine import EDITIONS
from loveletter.table.setup import Seat, Setup

FOUR = Form(Setup(tuple(map(Seat, "ABCD"))), keys=(0, 1, 2, 3), starter=2)


def names(form):
    return "".join(seat.name or "?" for seat in form.setup.seats)


def test_a_fifth_seat_moves_to_an_edition_that_fits_and_says_so():
    five = FOUR.added()
    assert (names(five), five.setup.edition, five.moved) == ("ABCD?", EDITIONS["2019"], True)
    assert five.edited(4, lambda seat: seat._replace(name="E")).moved
    assert not five.added().moved
    assert five.added().added().setup.edition is EDITIONS["premium"]


def test_there_are_two_to_eight_seats_however_often_the_buttons_are_pressed():
    form = FOUR
    for _ in range(9):
        form = form.added()
    assert len(form.keys) == len(set(form.keys)) == 8
    for key in form.keys:
        form = form.removed(key)
    assert len(form.keys) == 2


def test_the_starter_follows_the_player_and_not_the_seat():
    form = FOUR.raised(2).raised(2).raised(2)
    assert names(form) == "CABD"
    assert form.keys.index(form.starter) == 0
    assert form.removed(2).starter is None


def test_a_new_seat_is_played_as_the_last_one_is_and_has_no_name():
    assert FOUR.added().setup.seats[-1] == Seat()
    with_bot = FOUR.edited(FOUR.keys[-1], lambda _: Seat("Kai", "hard"))
    assert with_bot.added().setup.seats[-1] == Seat(bot="hard")
