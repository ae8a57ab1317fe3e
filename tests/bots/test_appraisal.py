from random import Random

import pytest

from loveletter.bots import advise
from loveletter.bots.appraisal import appraise
from loveletter.bots.reasons import (
    CertainWin,
    Duel,
    ForcesOut,
    KeepsHigher,
    Looks,
    Names,
    OnlyMove,
    Protects,
    ShedsKnown,
    TooLow,
)
from loveletter.engine import EDITIONS
from loveletter.engine.views import Score
from tests.bots.positions import decisions, having_seen, played_out, view_of
from tests.engine.arrange import (
    BARON,
    CLASSIC,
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
    assert appraisal.best.card is GUARD
    assert not appraisal.equally_good
    assert appraisal.loss == appraisal.best_chance - appraisal.played_chance > 0.2


def test_moves_that_differ_only_in_the_stranger_chosen_are_equally_good():
    round_ = arranged([[BARON, COUNTESS], [GUARD], [GUARD], [GUARD]])
    assert [appraised(round_, play(BARON, seat)).loss for seat in (1, 2, 3)] == [0, 0, 0]


def test_a_hint_finds_no_fault():
    hint = appraised(arranged([[BARON, GUARD], [KING]]))
    assert hint.equally_good
    assert hint.played_chance == hint.best_chance


def test_a_hint_goes_for_the_player_at_match_point():
    view = view_of(arranged([[BARON, COUNTESS], [KING], [BARON]]))
    for tokens, leader in [((0, 4, 0), 1), ((0, 0, 4), 2)]:
        assert appraise(view._replace(score=Score(5, tokens)), None, Random(0)).best == play(BARON, leader)


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="not a legal move"):
        appraised(arranged([[BARON, GUARD], [KING]]), play(HANDMAID))


def princess_seen_among_three():
    round_ = arranged([[PRIEST, PRINCE], [PRINCESS], [GUARD]], draws=[GUARD, GUARD, PRINCE])
    return after(round_, play(PRIEST, 1), *[play(GUARD, 0, guess=PRIEST)] * 2)


@pytest.mark.parametrize(
    ("round_", "reason"),
    [
        (having_seen(KING, [GUARD, HANDMAID]), CertainWin()),
        (arranged([[KING, COUNTESS], [GUARD]]), OnlyMove()),
        (arranged([[HANDMAID, PRINCESS], [GUARD]]), Protects()),
        (arranged([[PRIEST, PRINCESS], [GUARD]]), Looks((1,))),
        (arranged([[BARON, COUNTESS], [GUARD]]), Duel(1, COUNTESS, pytest.approx(13 / 14))),
        (princess_seen_among_three(), ForcesOut(1, PRINCESS, 1)),
        (arranged([[HANDMAID, COUNTESS], [GUARD]], pile=[]), KeepsHigher(COUNTESS, pytest.approx(13 / 14))),
        (
            arranged([[PRIEST, GUARD], [COUNTESS]], draws=[PRIEST]).after(play(PRIEST, 1)),
            ShedsKnown(COUNTESS),
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_reason_tells_what_the_best_move_does(round_, reason):
    assert appraised(round_).reason == reason


def test_a_card_is_called_too_low_only_when_it_is_given_up_before_the_showdown():
    late = [round_ for round_ in decisions(CLASSIC, 3, 60) if len(round_.pile) < 3]
    given = [(round_, advise(view_of(round_), Random(0))) for round_ in late]
    too_low = [(round_, advice) for round_, advice in given if isinstance(advice.reason, TooLow)]
    assert too_low
    for round_, advice in too_low:
        assert advice.move.card is KING or advice.move.targets == (round_.turn,)
        assert {advice.move.card, advice.reason.card} == set(round_.hands[round_.turn])
        assert CLASSIC.values[advice.reason.card] <= 5 and len(round_.pile) < len(round_.still_in)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_a_guess_is_explained_by_the_odds_of_the_value_that_it_names(edition):
    guessing = [
        round_
        for round_ in decisions(edition, 5 - 2 * (edition is CLASSIC), 6)
        if GUARD in view_of(round_).hand
    ]
    given = [advise(view_of(round_), Random(0)) for round_ in guessing[:10]]
    named = [advice for advice in given if isinstance(advice.reason, Names)]
    assert named
    for advice in named:
        (target,), guess = advice.move.targets, advice.move.guess
        odds = sum(advice.holds[target].get(card, 0) for card in edition.valued(guess))
        assert advice.reason == Names(target, guess, pytest.approx(odds))


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_hards_own_moves_are_no_mistakes(edition):
    rounds = played_out(edition, ["hard"] * max(3, min(edition.goals)), 1)
    for round_, move in list(zip(rounds, rounds[-1].moves, strict=False))[-8:]:
        appraisal = appraised(round_, move)
        assert appraisal.equally_good
        assert 0 <= appraisal.played_chance <= 1
