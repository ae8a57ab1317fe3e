"""The notes that a careful player would be certain of do appear, and go when they should."""

from collections import Counter

import pytest

from loveletter.engine import Keep, Redraw
from loveletter.engine.notes import notes, unseen
from tests.engine.arrange import (
    ASSASSIN,
    BARON,
    BARONESS,
    BISHOP,
    CARDINAL,
    CHANCELLOR,
    COUNT,
    COUNTESS,
    DOWAGER_QUEEN,
    GUARD,
    HANDMAID,
    JESTER,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    SPY,
    after,
    arranged,
    play,
)


def note(round_, *, by, on):
    (found,) = [note for note in notes(round_.seat_view(by)).opponents if note.seat == on]
    return found


def holds(round_, *, by, on):
    return note(round_, by=by, on=on).possible


def test_at_first_an_opponent_may_hold_any_card_that_is_out_of_sight():
    round_ = arranged([[KING, PRINCESS], [GUARD]], face_up=[BARON, BARON, PRIEST])
    assert note(round_, by=0, on=1) == (1, (GUARD, PRIEST, HANDMAID, PRINCE, COUNTESS), (), False, False)
    assert +unseen(round_.seat_view(0)) == {GUARD: 5, PRIEST: 1, HANDMAID: 2, PRINCE: 2, COUNTESS: 1}


def test_at_first_nothing_is_known_of_the_pile():
    assert notes(arranged([[KING, PRINCESS], [GUARD], [GUARD]]).seat_view(0)).pile == (None,) * 11


def test_a_card_whose_every_copy_is_face_up_is_in_no_hand():
    round_ = arranged([[GUARD, PRIEST], [BARON], [KING]]).after(play(GUARD, 2, guess=KING))
    assert KING not in holds(round_, by=0, on=1)


def test_hands_shown_at_the_end_are_no_longer_unseen():
    round_ = arranged([[PRIEST], [HANDMAID, KING], [PRINCESS], []], pile=[]).after(play(HANDMAID))
    assert unseen(round_.seat_view(1)) == Counter(round_.aside)
    assert None not in unseen(round_.seat_view(1))


def test_a_priest_shows_a_card_to_its_player_alone():
    round_ = arranged([[PRIEST, GUARD], [BARON], [KING]]).after(play(PRIEST, 2))
    assert holds(round_, by=0, on=2) == (KING,)
    assert note(round_, by=1, on=2).ruled_out == ()


def test_the_only_copy_seen_in_one_hand_is_in_no_other():
    round_ = arranged([[PRIEST, GUARD], [BARON], [KING]]).after(play(PRIEST, 2))
    assert note(round_, by=0, on=1).ruled_out == (KING,)


def test_a_note_lasts_through_the_draw_and_the_play_of_another_card():
    round_ = arranged([[PRIEST, GUARD], [BARON], [KING]], draws=[HANDMAID]).after(play(PRIEST, 1))
    assert note(round_, by=0, on=1).mid_turn
    assert holds(round_, by=0, on=1) == holds(round_.after(play(HANDMAID)), by=0, on=1) == (BARON,)


@pytest.mark.parametrize("drawn", [HANDMAID, BARON])
def test_a_note_goes_once_that_card_may_have_been_played(drawn):
    round_ = after(
        arranged([[PRIEST, GUARD], [HANDMAID], [KING]], draws=[drawn]), play(PRIEST, 1), play(HANDMAID)
    )
    assert note(round_, by=0, on=1).ruled_out == ()


def test_a_note_goes_with_a_card_discarded_to_a_prince():
    round_ = after(arranged([[PRIEST, GUARD], [PRINCE], [BARON]]), play(PRIEST, 2), play(PRINCE, 2))
    assert note(round_, by=0, on=2).ruled_out == ()


def test_after_a_king_each_knows_what_they_gave():
    round_ = arranged([[KING, PRINCESS], [GUARD], [PRIEST]]).after(play(KING, 2))
    assert holds(round_, by=0, on=2) == (PRINCESS,)
    assert holds(round_, by=2, on=0) == (PRIEST,)


def test_a_note_follows_a_card_through_a_kings_trade_between_others():
    round_ = arranged([[PRIEST, GUARD], [KING], [PRINCESS]])
    assert holds(after(round_, play(PRIEST, 2), play(KING, 2)), by=0, on=1) == (PRINCESS,)


def test_a_note_follows_a_card_through_a_cardinals_trade():
    round_ = arranged([[PRIEST, GUARD], [CARDINAL], [KING], [BISHOP], [BARON]])
    round_ = after(round_, play(PRIEST, 3), play(CARDINAL, 3, 4, look=3))
    assert holds(round_, by=0, on=4) == (BISHOP,)
    assert holds(round_, by=1, on=3) == holds(round_, by=4, on=3) == (BARON,)


def test_a_baroness_shows_two_cards():
    round_ = arranged([[BARONESS, GUARD], [KING], [PRIEST]]).after(play(BARONESS, 1, 2))
    assert (holds(round_, by=0, on=1), holds(round_, by=0, on=2)) == ((KING,), (PRIEST,))


@pytest.mark.parametrize(
    ("hands", "winner", "loser"),
    [([[BARON, KING], [GUARD], [PRINCE]], 0, 2), ([[BARON, PRINCE], [GUARD], [KING]], 2, 0)],
)
def test_a_barons_winner_is_known_to_the_loser_and_higher_to_the_table(hands, winner, loser):
    round_ = arranged(hands).after(play(BARON, 2))
    assert holds(round_, by=loser, on=winner) == (KING,)
    assert holds(round_, by=1, on=winner) == (KING, COUNTESS, PRINCESS)


def test_a_baron_who_beats_an_earlier_seat_is_higher():
    round_ = arranged([[PRINCE], [GUARD], [BARON, KING]]).after(play(BARON, 0))
    assert holds(round_, by=1, on=2) == (KING, COUNTESS, PRINCESS)


def test_a_dowager_queens_winner_is_lower():
    round_ = arranged([[DOWAGER_QUEEN, GUARD], [KING], [PRIEST]]).after(play(DOWAGER_QUEEN, 2))
    assert holds(round_, by=1, on=0) == (ASSASSIN, JESTER, GUARD)


def test_a_barons_tie_is_known_to_both_and_is_a_pair_to_the_table():
    round_ = arranged([[BARON, PRINCE], [GUARD], [PRINCE]]).after(play(BARON, 2))
    assert holds(round_, by=0, on=2) == holds(round_, by=2, on=0) == (PRINCE,)
    assert holds(round_, by=1, on=0) == holds(round_, by=1, on=2) == (GUARD, PRIEST, HANDMAID, PRINCE)


@pytest.mark.parametrize(("shown", "other"), [(0, 3), (3, 0)])
@pytest.mark.parametrize("move", [PRIEST, PRINCE])
def test_learning_one_card_of_a_tie_tells_the_other(move, shown, other):
    round_ = arranged([[BARON, HANDMAID], [move], [GUARD], [HANDMAID]])
    assert holds(after(round_, play(BARON, 3), play(move, shown)), by=1, on=other) == (HANDMAID,)


def test_what_is_learned_passes_along_two_ties():
    round_ = arranged([[BARON, GUARD], [BARON], [PRIEST], [GUARD]], draws=[GUARD])
    assert holds(after(round_, play(BARON, 3), play(BARON, 3), play(PRIEST, 0)), by=2, on=1) == (GUARD,)


def test_a_wrong_guess_rules_that_card_out_for_everyone():
    round_ = arranged([[GUARD, PRIEST], [BARON], [PRINCE]]).after(play(GUARD, 2, guess=KING))
    assert note(round_, by=0, on=2).ruled_out == note(round_, by=1, on=2).ruled_out == (KING,)


def test_what_was_ruled_out_goes_once_the_card_may_have_been_played():
    round_ = arranged([[GUARD, PRIEST], [BARON], [PRINCE]], draws=[HANDMAID])
    assert note(after(round_, play(GUARD, 1, guess=KING), play(HANDMAID)), by=0, on=1).ruled_out == ()


def test_it_stays_when_the_card_played_can_only_be_the_new_one():
    round_ = arranged([[GUARD, PRIEST], [BARON], [PRINCE]], draws=[HANDMAID])
    round_ = after(round_, play(GUARD, 1, guess=HANDMAID), play(HANDMAID))
    assert note(round_, by=0, on=1).ruled_out == (HANDMAID,)


def test_a_guard_who_survives_rules_out_the_assassin_and_a_bishop_does_not():
    round_ = arranged([[GUARD, BISHOP], [PRIEST], [BARON]])
    assert note(round_.after(play(GUARD, 2, guess=5)), by=1, on=2).ruled_out == (ASSASSIN, PRINCE, COUNT)
    assert note(round_.after(play(GUARD, 2, guess=0)), by=1, on=2).ruled_out == (ASSASSIN, JESTER)
    assert note(round_.after(play(BISHOP, 2, guess=5)), by=1, on=2).ruled_out == (PRINCE, COUNT)


def test_whoever_plays_a_prince_does_not_hold_the_countess():
    round_ = arranged([[PRINCE, GUARD], [PRIEST], [BARON]]).after(play(PRINCE, 2))
    assert note(round_, by=1, on=0).ruled_out == (COUNTESS,)


def test_a_bishops_hit_tells_everyone_the_value_until_the_card_is_redrawn():
    round_ = arranged([[BISHOP, GUARD], [PRIEST], [COUNT]]).after(play(BISHOP, 2, guess=5))
    assert holds(round_.after(Redraw(False)), by=1, on=2) == (PRINCE, COUNT)
    assert note(round_.after(Redraw(True)), by=1, on=2).ruled_out == ()


def chancellor_at_the_last_two_cards():
    """A true deal for six, played quietly until seat 0 has put the Princess and the King under the pile."""
    hands = [[SPY, CHANCELLOR], [GUARD], [GUARD], [GUARD], [GUARD], [GUARD]]
    round_ = arranged(
        hands,
        draws=[
            SPY,
            COUNTESS,
            PRIEST,
            PRIEST,
            GUARD,
            BARON,
            KING,
            PRINCESS,
            HANDMAID,
            HANDMAID,
            BARON,
            PRINCE,
            PRINCE,
        ],
        aside=[CHANCELLOR],
    )
    round_ = after(round_, play(SPY), play(SPY), play(COUNTESS), play(PRIEST, 1), play(PRIEST, 1))
    return after(round_, play(GUARD, 1, guess=SPY), play(CHANCELLOR), Keep(BARON, (PRINCESS, KING)))


def test_a_chancellor_knows_what_lies_under_the_pile_and_so_is_in_no_hand():
    round_ = chancellor_at_the_last_two_cards()
    assert notes(round_.seat_view(0)).pile == (None, None, None, None, PRINCESS, KING)
    assert note(round_, by=0, on=2).ruled_out == (KING, PRINCESS)
    assert notes(round_.seat_view(1)).pile == (None,) * 6


def test_a_chancellor_knows_who_then_draws_those_cards():
    round_ = after(
        chancellor_at_the_last_two_cards(), play(HANDMAID), play(HANDMAID), play(GUARD, 4, guess=SPY)
    )
    round_ = after(round_, play(GUARD, 3, guess=SPY), play(PRINCE, 4))
    assert holds(round_, by=0, on=4) == (PRINCESS,)


def test_a_known_card_drawn_from_under_the_pile_is_kept_when_another_is_played():
    round_ = after(
        chancellor_at_the_last_two_cards(), play(HANDMAID), play(HANDMAID), play(GUARD, 4, guess=SPY)
    )
    round_ = after(round_, play(PRINCE, 3), play(GUARD, 3, guess=SPY))
    assert holds(round_, by=0, on=5) == (PRINCESS,)


def test_a_note_goes_when_its_holder_plays_a_chancellor():
    round_ = arranged([[PRIEST, GUARD], [KING], [GUARD]], draws=[CHANCELLOR, SPY, BARON])
    round_ = after(round_, play(PRIEST, 1), play(CHANCELLOR), Keep(KING, (SPY, BARON)))
    assert note(round_, by=0, on=1).ruled_out == ()


def test_at_the_end_every_hand_is_known():
    round_ = arranged([[GUARD, PRIEST], [KING]]).after(play(GUARD, 1, guess=KING))
    assert holds(round_, by=1, on=0) == (PRIEST,)
