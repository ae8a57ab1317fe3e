"""Endgames in which only looking ahead finds the best move. The engine says which move that is."""

import pytest

from loveletter.bots import search
from loveletter.bots.memory import Memory
from loveletter.bots.outcome import Outcome
from loveletter.bots.reading import read
from loveletter.bots.scores import scores_with_memory
from tests.bots.endgames import chance_against_best_play, endgame
from tests.bots.positions import moves_of, view_of
from tests.engine.arrange import BARON, CHANCELLOR, KING, PRINCE, PRINCESS, play

each_endgame = pytest.mark.parametrize(
    ("round_", "best"),
    [
        pytest.param(
            endgame([BARON, KING], PRINCE, [PRINCE, CHANCELLOR], PRINCESS),
            play(BARON, 1),
            id="compare with the King rather than trade him",
        ),
        pytest.param(
            endgame([PRINCE, CHANCELLOR], BARON, [BARON, CHANCELLOR], PRINCESS),
            play(CHANCELLOR),
            id="arrange the last two cards",
        ),
    ],
)


@each_endgame
def test_hard_finds_the_best_move(round_, best):
    assert moves_of("hard", round_, seeds=8) == {best}


@each_endgame
def test_the_move_is_the_best_and_the_evaluator_cannot_tell(round_, best):
    others = [move for move in round_.legal_moves if move != best]
    chance = chance_against_best_play(round_, best)
    assert all(chance_against_best_play(round_, move) < chance - 0.2 for move in others)
    scores = dict(zip(round_.legal_moves, scores_with_memory(Memory(view_of(round_), read)), strict=True))
    assert any(scores[move] >= scores[best] for move in others)


@each_endgame
def test_it_is_missed_when_the_rollouts_tell_nothing(round_, best, monkeypatch):
    monkeypatch.setattr(search, "play_out", lambda rollout, me, deal: Outcome(0.5, 0.5, turns=10))
    assert moves_of("hard", round_, seeds=8) != {best}
