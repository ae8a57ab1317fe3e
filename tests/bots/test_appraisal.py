from random import Random

import pytest

from loveletter.bots.appraisal import appraise
from loveletter.engine import EDITIONS
from loveletter.engine.views import Score
from tests.bots.positions import having_seen, played_out, view_of
from tests.engine.arrange import (
    BARON,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    after,
    arranged,
    play,
)


def appraised(round_, played=None):
    return appraise(view_of(round_), played, Random(0))


def test_a_hopeless_duel_is_a_costly_mistake():
    appraisal = appraised(arranged([[BARON, GUARD], [KING]]), play(BARON, 1))
    assert appraisal.best.move.card is GUARD
    assert appraisal.verdict == "costly"
    assert appraisal.loss == appraisal.best.chance - appraisal.played.chance > 0.2


def test_moves_that_differ_only_in_the_stranger_chosen_are_equally_good():
    round_ = arranged([[BARON, COUNTESS], [GUARD], [GUARD], [GUARD]])
    assert [appraised(round_, play(BARON, seat)).loss for seat in (1, 2, 3)] == [0, 0, 0]


def test_a_hint_finds_no_fault():
    hint = appraised(arranged([[BARON, GUARD], [KING]]))
    assert hint.verdict == "best" and hint.played == hint.best


def test_a_hint_goes_for_the_player_at_match_point():
    view = view_of(arranged([[BARON, COUNTESS], [KING], [BARON]]))
    for tokens, leader in [((0, 4, 0), 1), ((0, 0, 4), 2)]:
        assert appraise(view._replace(score=Score(5, tokens)), None, Random(0)).best.move == play(
            BARON, leader
        )


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="not a legal move"):
        appraised(arranged([[BARON, GUARD], [KING]]), play(HANDMAID))


def princess_seen_among_three():
    round_ = arranged([[PRIEST, PRINCE], [PRINCESS], [GUARD]], draws=[GUARD, GUARD, PRINCE])
    return after(round_, play(PRIEST, 1), *[play(GUARD, 0, guess=PRIEST)] * 2)


@pytest.mark.parametrize(
    ("round_", "reason"),
    [
        (having_seen(KING, [GUARD, HANDMAID]), "known certain"),
        (arranged([[KING, COUNTESS], [GUARD]]), "only"),
        (arranged([[HANDMAID, PRINCESS], [GUARD]]), "other_fatal"),
        (arranged([[BARON, COUNTESS], [GUARD]]), "duel"),
        (princess_seen_among_three(), "forces_out"),
        (arranged([[HANDMAID, COUNTESS], [GUARD]], pile=[]), "keeps_higher"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_reason_tells_why_the_best_move_beats_the_other(round_, reason):
    assert [claim.kind for claim in appraised(round_).best.reason] == reason.split()


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_hards_own_moves_are_no_mistakes(edition):
    rounds = played_out(edition, ["hard"] * max(3, min(edition.goals)), 1)
    for round_, move in list(zip(rounds, rounds[-1].moves, strict=False))[-8:]:
        appraisal = appraised(round_, move)
        assert not appraisal.is_fault
        assert 0 <= appraisal.played.chance <= 1
