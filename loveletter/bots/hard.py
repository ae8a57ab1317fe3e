"""How Hard picks among the moves that are no blunders."""

from collections.abc import Sequence
from random import Random

from ..engine import Move
from .memory import Memory
from .search import search


def hard_move(memory: Memory, moves: Sequence[Move], rng: Random) -> Move:
    return search(memory, moves, rng)[0]


def best_moves(memory: Memory, moves: Sequence[Move], rng: Random) -> list[Move]:
    """The best, and then any that Hard may play instead."""
    return search(memory, moves, rng)
