import pytest

from loveletter.engine.events import Guessed, WentOut
from tests.engine.arrange import (
    BARON,
    COUNT,
    COUNTESS,
    GUARD,
    KING,
    PREMIUM,
    PRIEST,
    PRINCE,
    PRINCESS,
    SPY,
    arranged,
    events_of,
    play,
)
from tests.engine.asks import choices, refused


def test_a_right_guess_puts_the_opponent_out_with_their_hand_face_up():
    round_ = arranged([[GUARD, BARON], [KING], [PRIEST]]).after(play(GUARD, 1, guess=KING))
    assert round_.still_in == (0, 2)
    assert round_.hands[1] == ()
    assert round_.discards == ((GUARD,), (KING,), ())
    assert events_of(Guessed, round_.table_view()) == [Guessed(0, 1, guess=6, hit=True)]
    assert events_of(WentOut, round_.table_view()) == [WentOut(1, shown=KING)]


@pytest.mark.parametrize("guess", [PRINCE, COUNTESS])
def test_a_wrong_guess_does_nothing(guess):
    round_ = arranged([[GUARD, BARON], [KING], [PRIEST]]).after(play(GUARD, 1, guess=guess))
    assert round_.still_in == (0, 1, 2)
    assert [event.hit for event in events_of(Guessed, round_.table_view())] == [False]


def test_any_card_but_the_guard_may_be_named_even_one_held_or_showing():
    round_ = arranged([[GUARD, PRINCESS], [GUARD]], discards=[[KING]])
    assert [move.guess for move in round_.legal_moves if move.card is GUARD] == [2, 3, 4, 5, 6, 7, 8]
    assert refused(round_, play(GUARD, 1, guess=GUARD)) == "wrong_guess"


def test_it_chooses_an_opponent_who_is_in_and_unprotected():
    assert choices(arranged([[GUARD, BARON], [KING], [], [PRIEST]], protected=[1]), GUARD) == [(3,)]


def test_with_every_opponent_protected_it_is_played_for_no_effect():
    round_ = arranged([[GUARD, BARON], [KING]], protected=[1])
    assert [move for move in round_.legal_moves if move.card is GUARD] == [play(GUARD)]
    assert events_of(Guessed, round_.after(play(GUARD))) == []


def test_in_2019_it_may_name_the_spy():
    assert arranged([[GUARD, BARON], [SPY]]).after(play(GUARD, 1, guess=SPY)).winners == (0,)


@pytest.mark.parametrize("held", [PRINCE, COUNT])
def test_in_premium_a_number_catches_any_card_of_that_value(held):
    round_ = arranged([[GUARD, BARON], [held]], edition=PREMIUM)
    assert 1 not in round_.after(play(GUARD, 1, guess=5)).still_in
