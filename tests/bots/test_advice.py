from random import Random

import pytest

from loveletter.bots import advise, choose
from loveletter.engine import EDITIONS
from tests.bots.positions import decisions, played_out, view_of
from tests.engine.arrange import CLASSIC, GUARD, HANDMAID, KING, PRIEST, PRINCESS, after, arranged, play


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_advice_is_hards_move_with_odds_for_each_opponent(edition):
    for seed, round_ in enumerate(decisions(edition, min(edition.goals), 3)[:8]):
        advice = advise(view_of(round_), Random(seed))
        assert advice.move == choose("hard", view_of(round_), Random(seed))
        assert 0 <= advice.win_chance <= 1
        assert set(advice.holds) == set(round_.still_in) - {round_.turn}
        assert all(sum(holds.values()) == pytest.approx(1) for holds in advice.holds.values())


def test_a_sure_win_is_called_sure():
    round_ = arranged([[PRIEST, GUARD], [KING]], draws=[GUARD, HANDMAID])
    round_ = after(round_, play(PRIEST, 1), play(GUARD, 0, guess=PRINCESS))
    advice = advise(view_of(round_), Random(0))
    assert advice.move == play(GUARD, 1, guess=KING)
    assert advice.win_chance == 1
    assert advice.holds == {1: {KING: 1}}


def test_higher_chances_come_true_more_often():
    results = {False: [], True: []}
    for number in range(25):
        rounds = played_out(CLASSIC, ["normal", "normal"], number)
        for late in rounds[-3:-1]:
            hopeful = advise(view_of(late), Random(0)).win_chance > 0.6
            results[hopeful].append(late.turn in rounds[-1].winners)
    doubtful, hopeful = (sum(wins) / len(wins) for wins in results.values())
    assert hopeful > doubtful + 0.15
