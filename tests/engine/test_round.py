import pytest

from loveletter.engine import Keep, Play, Redraw
from loveletter.engine.events import Answered, Drew, Earned, Guessed, Played, PutUnder, by_move
from tests.engine.arrange import (
    BARON,
    BISHOP,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    after,
    arranged,
    play,
)


def test_the_turn_goes_clockwise_past_whoever_is_out():
    round_ = arranged([[], [HANDMAID], [], [HANDMAID, GUARD]]).after(play(HANDMAID))
    assert round_.turn == 1
    assert round_.after(play(HANDMAID)).turn == 3


def test_the_next_player_draws_the_top_card():
    assert arranged([[HANDMAID, GUARD], [PRIEST]], draws=[KING]).after(play(HANDMAID)).hands[1] == (
        PRIEST,
        KING,
    )


def test_either_card_may_be_played_and_the_other_is_kept():
    round_ = arranged([[HANDMAID, COUNTESS], [PRIEST]])
    assert round_.after(play(HANDMAID)).hands[0] == (COUNTESS,)
    assert round_.after(play(COUNTESS)).hands[0] == (HANDMAID,)


def test_the_order_of_the_legal_moves_does_not_tell_the_new_card_from_the_old():
    for hand in ([HANDMAID, PRIEST], [PRIEST, HANDMAID]):
        assert arranged([hand, [GUARD]]).legal_moves == (play(PRIEST, 1), play(HANDMAID))


def test_whoever_draws_the_last_card_still_has_their_turn():
    round_ = arranged([[HANDMAID, GUARD], [HANDMAID]], pile=[KING]).after(play(HANDMAID))
    assert (round_.over, round_.pile) == (False, ())
    assert round_.after(play(HANDMAID)).over


@pytest.mark.parametrize(
    "lookalike", [(PRIEST, (1,), None, None), Play(PRIEST, (1.0,)), Play(PRIEST, (True,))]
)
def test_what_is_only_equal_to_a_legal_move_is_played_as_that_move(lookalike):
    round_ = arranged([[PRIEST, GUARD], [KING]])
    assert repr(round_.after(lookalike)) == repr(round_.after(play(PRIEST, 1)))


@pytest.mark.parametrize("seat", [-1, 2, 3])
def test_there_is_no_view_for_a_seat_that_does_not_exist(seat):
    with pytest.raises(IndexError, match="no seat"):
        arranged([[PRIEST, GUARD], [KING]]).seat_view(seat)


def test_events_are_grouped_by_the_move_that_caused_them():
    round_ = arranged([[CHANCELLOR, GUARD], [PRIEST]], draws=[KING, BARON])
    assert by_move(round_.events) == []
    round_ = after(round_, play(CHANCELLOR), Keep(KING, (GUARD, BARON)))
    assert [list(map(type, run)) for run in by_move(round_.events)] == [
        [Played, Drew, Drew],
        [PutUnder, Drew],
    ]
    round_ = after(arranged([[BISHOP, GUARD], [PRIEST]]), play(BISHOP, 1, guess=2), Redraw(False))
    assert [list(map(type, run)) for run in by_move(round_.events)] == [
        [Played, Guessed, Earned],
        [Answered, Drew],
    ]
