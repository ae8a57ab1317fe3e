"""The four levels, and Hard's advice."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from ..engine import Card, Move, SeatView
from .memory import Memory
from .reading import read
from .scores import TIE_BREAK, scores_with_memory, scores_without_memory
from .search import search

LEVELS = ("random", "easy", "normal", "hard")

_EASY_NOISE = 0.3
"""How far Easy may misjudge a move, as a share of an even chance of winning."""


class Advice(NamedTuple):
    move: Move
    """What Hard plays, given the same random source."""
    win_chance: float
    """Of winning the round with that move, alone or shared."""
    holds: Mapping[int, Mapping[Card, float]]
    """For each opponent who is still in, the chance of each card that they may hold."""


def choose(level: str, view: SeatView, rng: Random) -> Move:
    """The move of a bot at `level`. Raises ValueError if it is unknown or the seat has nothing to decide."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(LEVELS)}")
    moves = _legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    if level == "random":
        return rng.choice(moves)
    if level == "easy":
        return _best(moves, scores_without_memory(view), _EASY_NOISE / len(view.table.still_in), rng)
    if level == "normal":
        return _best(moves, scores_with_memory(Memory(view)), TIE_BREAK, rng)
    return search(Memory(view, read), rng).move


def advise(view: SeatView, rng: Random) -> Advice:
    """Raises ValueError if the seat has nothing to decide."""
    _legal_moves(view)
    memory, cards = Memory(view, read), view.table.edition.cards
    move, win_chance = search(memory, rng, to_the_end=True)
    holds = {
        seat: {card: chance for card, chance in zip(cards, odds, strict=True) if chance}
        for seat, odds in memory.odds().items()
    }
    return Advice(move, win_chance, holds)


def _legal_moves(view: SeatView) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise ValueError(f"seat {view.seat} has nothing to decide")
    return view.legal_moves


def _best(moves: Sequence[Move], scores: Sequence[float], noise: float, rng: Random) -> Move:
    noisy = [score + noise * rng.random() for score in scores]
    return moves[noisy.index(max(noisy))]
