import pytest

from loveletter.engine import IllegalMove, Keep, Malformed, Play, Redraw
from loveletter.engine.errors import at
from loveletter.engine.refusals import obstacle, warning
from tests.engine.arrange import (
    ASSASSIN,
    BARON,
    BARONESS,
    BISHOP,
    CARDINAL,
    CHANCELLOR,
    CONSTABLE,
    COUNT,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    SPY,
    SYCOPHANT,
    arranged,
    play,
)

TABLE = arranged([[GUARD, PRIEST], [KING], [BARON], []], protected=[2])
SHIELDED = arranged([[GUARD, PRINCE], [KING]], protected=[1])
QUIET = arranged([[HANDMAID, PRINCESS], [KING]])
PAIRS = arranged([[CARDINAL, BARONESS]])
MARKED = arranged([[SYCOPHANT, GUARD], [CARDINAL]], draws=[PRIEST]).after(play(SYCOPHANT, 3))
CHOOSING = arranged([[CHANCELLOR, GUARD], [PRIEST]], draws=[KING, SPY]).after(play(CHANCELLOR))
THREE_GUARDS = arranged([[CHANCELLOR, GUARD]], draws=[GUARD, GUARD]).after(play(CHANCELLOR))
ASKED = arranged([[BISHOP, GUARD], [PRIEST]]).after(play(BISHOP, 1, guess=2))

REFUSALS = [
    (QUIET.after(play(PRINCESS)), play(KING), "round_over", {}),
    (CHOOSING, Keep(KING, (GUARD,)), "wrong_keep", {}),
    (CHOOSING, Keep(PRINCESS, (GUARD, SPY)), "wrong_keep", {}),
    (THREE_GUARDS, Keep(GUARD, (GUARD,)), "wrong_keep", {}),
    (CHOOSING, play(KING, 1), "follow_up_due", {"card": CHANCELLOR}),
    (CHOOSING, Redraw(True), "follow_up_due", {"card": CHANCELLOR}),
    (ASKED, Keep(PRIEST, ()), "follow_up_due", {"card": BISHOP}),
    (TABLE, Redraw(False), "card_due", {}),
    (TABLE, Keep(GUARD, (PRIEST,)), "card_due", {}),
    (TABLE, None, "card_due", {}),
    (MARKED, play(KING, 3), "not_in_hand", {"card": KING, "seat": 1}),
    (arranged([[KING, COUNTESS]]), play(KING, 1), "forced", {"card": KING, "forced": COUNTESS}),
    (arranged([[KING, COUNTESS]]), play(COUNTESS, 1), "chooses_nothing", {"card": COUNTESS}),
    (QUIET, play(HANDMAID, guess=2), "chooses_nothing", {"card": HANDMAID}),
    (TABLE, play(PRIEST, 4), "no_such_seat", {"seat": 4, "last": 3}),
    (PAIRS, play(BARONESS, 1, 9), "no_such_seat", {"seat": 9, "last": 4}),
    (TABLE, play(PRIEST, -1), "no_such_seat", {"seat": -1, "last": 3}),
    (TABLE, play(PRIEST, 3), "target_out", {"card": PRIEST, "seat": 3, "mark": None}),
    (TABLE, play(PRIEST, 2), "target_protected", {"card": PRIEST, "seat": 2, "mark": None}),
    (TABLE, play(PRIEST, 0), "target_oneself", {"card": PRIEST, "seat": 0, "mark": None}),
    (MARKED, play(PRIEST, 2), "target_unmarked", {"card": PRIEST, "seat": 2, "mark": 3}),
    (MARKED, play(CARDINAL, 0, 2, look=0), "target_unmarked", {"card": CARDINAL, "mark": 3}),
    (SHIELDED, play(GUARD, guess=KING), "nobody_to_choose", {"card": GUARD}),
    (SHIELDED, play(PRINCE), "target_missing", {"card": PRINCE}),
    (PAIRS, play(CARDINAL, 1, look=1), "wrong_targets", {"card": CARDINAL}),
    (PAIRS, play(CARDINAL, 1, 1, look=1), "wrong_targets", {"card": CARDINAL}),
    (PAIRS, Play(BARONESS, [2, 2]), "wrong_targets", {"card": BARONESS}),
    (TABLE, Play(PRIEST, [2]), "target_protected", {"card": PRIEST, "seat": 2, "mark": None}),
    (PAIRS, play(BARONESS, 1, 2, 3), "wrong_targets", {"card": BARONESS}),
    (TABLE, play(GUARD, 1), "guess_missing", {"card": GUARD}),
    (TABLE, play(GUARD, 1, guess=GUARD), "wrong_guess", {"card": GUARD}),
    (TABLE, play(GUARD, 1, guess=0), "wrong_guess", {"card": GUARD}),
    (PAIRS, play(CARDINAL, 1, 2), "wrong_look", {"card": CARDINAL}),
    (MARKED, play(CARDINAL, 1, 3, look=2), "wrong_look", {"card": CARDINAL}),
    (TABLE, play(PRIEST, 1, guess=KING), "needless_choice", {"card": PRIEST}),
    (TABLE, play(GUARD, 1, guess=KING, look=1), "needless_choice", {"card": GUARD}),
    (PAIRS, play(CARDINAL, 1, 2, guess=2, look=1), "needless_choice", {"card": CARDINAL}),
]


@pytest.mark.parametrize(("round_", "move", "cause", "details"), REFUSALS, ids=[case[2] for case in REFUSALS])
def test_a_refusal_names_its_cause(round_, move, cause, details):
    with pytest.raises(IllegalMove) as error:
        round_.after(move)
    assert (error.value.cause, error.value.details) == (cause, details)


@pytest.mark.parametrize(
    ("round_", "given", "meant"),
    [
        (TABLE, Play(PRIEST, [1]), play(PRIEST, 1)),
        (QUIET, Play(HANDMAID, []), play(HANDMAID)),
        (PAIRS, Play(BARONESS, (2, 1)), play(BARONESS, 1, 2)),
        (PAIRS, Play(CARDINAL, {3, 1}, look=3), play(CARDINAL, 1, 3, look=3)),
        (CHOOSING, Keep(KING, [SPY, GUARD]), Keep(KING, (SPY, GUARD))),
    ],
)
def test_a_list_serves_for_a_tuple_and_targets_may_come_in_any_order(round_, given, meant):
    assert round_.after(given) == round_.after(meant)


@pytest.mark.parametrize(
    ("round_", "move", "cause", "details"),
    [
        (TABLE, Play(PRIEST, 1), "not_a_list", {"field": "targets", "value": "1"}),
        (TABLE, Play(PRIEST, ["1"]), "not_a_number", {"field": "targets", "value": "'1'"}),
        (CHOOSING, Keep(KING, SPY), "not_a_list", {"field": "bottom", "value": "SPY"}),
    ],
)
def test_what_is_no_list_of_seats_or_cards_is_called_that(round_, move, cause, details):
    with pytest.raises(Malformed) as error:
        round_.after(move)
    assert (error.value.cause, error.value.details) == (cause, details)


def obstacles(round_, card):
    return [obstacle(round_.seat_view(round_.turn), card, seat) for seat in range(round_.deal.players)]


def test_an_obstacle_says_why_a_seat_cannot_be_chosen():
    assert obstacles(TABLE, GUARD) == ["oneself", None, "protected", "out"]
    assert obstacles(SHIELDED, PRINCE) == [None, "protected"]
    assert obstacles(MARKED, PRIEST) == ["unmarked", "oneself", "unmarked", None, "unmarked"]


def test_anyone_can_be_paired_with_the_marked_player():
    assert obstacles(MARKED, CARDINAL) == [None] * 5


WARNINGS = [
    (QUIET, play(PRINCESS), "puts_you_out"),
    (arranged([[PRINCE, PRINCESS]]), play(PRINCE, 0), "puts_you_out"),
    (arranged([[PRINCESS, PRINCE]]), play(PRINCE, 0), "puts_you_out"),
    (arranged([[PRINCE, PRINCESS]]), play(PRINCE, 1), None),
    (arranged([[SYCOPHANT, PRINCESS]]), play(SYCOPHANT, 0), None),
    (SHIELDED, play(PRINCE, 0), None),
    (SHIELDED, play(GUARD), "no_effect"),
    (TABLE, play(PRIEST, 1), None),
    (QUIET, play(HANDMAID), None),
    (arranged([[COUNTESS, GUARD]]), play(COUNTESS), "no_effect"),
    (arranged([[ASSASSIN, GUARD]]), play(ASSASSIN), "no_effect"),
    (arranged([[SPY, GUARD]]), play(SPY), None),
    (arranged([[COUNT, CONSTABLE]]), play(COUNT), None),
    (arranged([[COUNT, CONSTABLE]]), play(CONSTABLE), None),
    (arranged([[CHANCELLOR, GUARD]], pile=[KING]), play(CHANCELLOR), None),
    (arranged([[CHANCELLOR, GUARD]], pile=[]), play(CHANCELLOR), "no_effect"),
    (CHOOSING, Keep(KING, (GUARD, SPY)), None),
    (arranged([[BISHOP, GUARD]], pile=[]), play(BISHOP, 1, guess=2), None),
    (ASKED, Redraw(True), None),
    (arranged([[BISHOP, GUARD], [PRINCESS]]).after(play(BISHOP, 1, guess=8)), Redraw(True), "puts_you_out"),
    (arranged([[BISHOP, GUARD], [PRINCESS]]).after(play(BISHOP, 1, guess=8)), Redraw(False), None),
]


@pytest.mark.parametrize(("round_", "move", "expected"), WARNINGS, ids=[repr(case[1]) for case in WARNINGS])
def test_a_move_that_puts_you_out_or_has_no_effect_is_warned_of(round_, move, expected):
    assert move in round_.legal_moves
    assert warning(round_.seat_view(round_.turn), move) == expected


def test_an_error_reads_as_its_cause_details_and_innermost_place():
    with pytest.raises(IllegalMove) as error, at(line=7, move=0), at(move=2):
        TABLE.after(play(PRIEST, 4))
    assert str(error.value) == "no such seat (seat=4, last=3, line=7, move=2)"
    assert str(IllegalMove("round_over")) == "round over"
