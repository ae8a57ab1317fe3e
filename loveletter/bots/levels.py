"""The four levels, and Hard's advice."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from ..engine import Card, Move, SeatView
from .blunders import sound_moves
from .chances import compare
from .hard import study_of
from .memory import Memory
from .scores import TIE_BREAK, scores_with_memory, scores_without_memory

LEVELS = ("random", "easy", "normal", "hard")

_EASY_NOISE = 0.3
"""How far Easy may misjudge a move, as a share of an even chance of winning."""


class Advice(NamedTuple):
    move: Move
    """What Hard plays, given the same random source."""
    win_chance: float
    """The chance of winning the round with that move, alone or shared."""
    holds: Mapping[int, Mapping[Card, float]]
    """For each opponent who is still in, the chance of each card that they may hold."""


def choose(level: str, view: SeatView, rng: Random) -> Move:
    """The move of a bot at `level`. Raises ValueError if it is unknown or the seat has nothing to decide."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(LEVELS)}")
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    if level == "random":
        return rng.choice(moves)
    if level == "easy":
        scores = dict(zip(moves, scores_without_memory(view), strict=True))
        return _best(moves, scores, _EASY_NOISE / len(view.table.still_in), rng)
    if level == "normal":
        memory = Memory(view)
        scores = dict(zip(moves, scores_with_memory(memory), strict=True))
        return _best(sound_moves(memory), scores, TIE_BREAK, rng)
    study = study_of(view)
    return study.move(sound_moves(study.memory), rng)


def advise(view: SeatView, rng: Random) -> Advice:
    """Raises ValueError if the seat has nothing to decide."""
    legal_moves(view)
    study = study_of(view)
    memory, cards = study.memory, view.table.edition.cards
    move = study.move(sound_moves(memory), rng)
    holds = {
        seat: {card: chance for card, chance in zip(cards, odds, strict=True) if chance}
        for seat, odds in memory.odds().items()
    }
    return Advice(move, compare(memory, move, move, rng).first, holds)


def legal_moves(view: SeatView) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise ValueError(f"seat {view.seat} has nothing to decide")
    return view.legal_moves


def _best(moves: Sequence[Move], scores: Mapping[Move, float], noise: float, rng: Random) -> Move:
    return max(moves, key=lambda move: scores[move] + noise * rng.random())
