"""With the score in its view, a bot plays for the match."""

from functools import cache
from random import Random

import pytest

from loveletter.bots import advise, choose
from loveletter.bots.stakes import match_chance, stakes_of
from loveletter.engine.views import Score
from tests.bots.positions import view_of
from tests.engine.arrange import BARON, COUNT, COUNTESS, GUARD, JESTER, PRINCESS, arranged, play

those_who_count = pytest.mark.parametrize("level", ["normal", "hard"])


def with_score(round_, *tokens):
    return view_of(round_)._replace(score=Score(4, tokens))


@cache
def exact_chance(needs):
    if 0 in needs:
        return needs[0] == 0
    later = [(*needs[:seat], needs[seat] - 1, *needs[seat + 1 :]) for seat in range(len(needs))]
    return sum(map(exact_chance, later)) / len(needs)


@pytest.mark.parametrize("needs", [(1, 1), (7, 3), (4, 1, 4, 2), (9, 9, 8), (2, 3, 3, 1, 3, 3)])
def test_the_chance_of_the_match_is_that_of_a_race_among_equals(needs):
    assert match_chance(needs, 0) == pytest.approx(exact_chance(needs), abs=0.01)


def test_a_token_won_in_this_round_counts():
    round_ = arranged([[GUARD, GUARD], [COUNT], [COUNT], [GUARD], [GUARD]])
    earlier, now = (
        with_score(round_, 0, 3, 0, 0, 0),
        with_score(round_._replace(tokens=(0, 1, 0, 0, 0)), 0, 2, 0, 0, 0),
    )
    assert stakes_of(earlier) == stakes_of(now)
    assert stakes_of(now).wins[1] < 0 < stakes_of(now).wins[2]


@those_who_count
@pytest.mark.parametrize("hand", [[GUARD, GUARD], [BARON, COUNTESS]])
@pytest.mark.parametrize("leader", [1, 2, 3])
def test_a_player_at_match_point_is_attacked(level, hand, leader):
    tokens = [3 if seat == leader else 1 for seat in range(4)]
    view = with_score(arranged([hand, [GUARD], [GUARD], [GUARD]]), *tokens)
    assert {choose(level, view, Random(seed)).targets for seed in range(4)} == {(leader,)}


def test_the_advice_uses_the_score():
    view = with_score(arranged([[BARON, COUNTESS], [GUARD], [GUARD], [GUARD]]), 1, 1, 3, 1)
    assert advise(view, Random(0)).move.targets == (2,)


@those_who_count
def test_a_jester_is_not_bet_on_a_player_at_match_point(level):
    view = with_score(arranged([[JESTER, PRINCESS], [COUNT], [COUNT], [GUARD], [GUARD]]), 0, 3, 3, 0, 3)
    assert {choose(level, view, Random(seed)).targets for seed in range(4)} == {(3,)}


@those_who_count
def test_a_leader_whose_only_pursuer_is_out_of_the_last_round_still_moves(level):
    round_ = arranged([[GUARD, GUARD], [COUNTESS], [BARON], [GUARD]]).after(play(GUARD, 1, guess=COUNTESS))
    view = view_of(round_)._replace(score=Score(4, (0, 1, 2, 0), last_round=True))
    assert stakes_of(view).wins[0] == stakes_of(view).wins[3] == 1
    assert choose(level, view, Random(0)) in view.legal_moves
