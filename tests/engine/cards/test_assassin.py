import pytest

from loveletter.engine.events import Ambushed
from tests.engine.arrange import (
    ASSASSIN,
    BARON,
    BISHOP,
    GUARD,
    KING,
    PRIEST,
    after,
    arranged,
    events_of,
    play,
)


@pytest.mark.parametrize("guess", [0, 5])
def test_a_guard_who_chooses_its_holder_is_out_whatever_the_guess(guess):
    round_ = arranged([[GUARD, BARON], [PRIEST], [ASSASSIN]], draws=[KING]).after(play(GUARD, 2, guess=guess))
    assert round_.still_in == (1, 2, 3, 4)
    assert (round_.discards[2], round_.hands[2]) == ((ASSASSIN,), (KING,))
    assert events_of(Ambushed, round_.table_view()) == [Ambushed(0, 2, ASSASSIN)]


def test_its_holder_draws_even_when_the_round_then_ends():
    round_ = arranged([[GUARD, BARON], [ASSASSIN], [], [], []], pile=[], aside=[KING])
    round_ = round_.after(play(GUARD, 1, guess=5))
    assert (round_.winners, round_.hands[1]) == ((1,), (KING,))


def test_a_bishop_does_not_wake_it():
    round_ = arranged([[BISHOP, BARON], [ASSASSIN]]).after(play(BISHOP, 1, guess=0))
    assert (len(round_.still_in), round_.tokens[0]) == (5, 1)


def test_once_played_it_does_nothing():
    round_ = after(arranged([[ASSASSIN, BARON], [GUARD]]), play(ASSASSIN), play(GUARD, 0, guess=3))
    assert round_.still_in == (1, 2, 3, 4)
