"""The chances of two moves, measured on the same deals, and whether the gap is more than noise."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from ..engine import Move
from .endings import last_turn_values, layouts
from .memory import Memory
from .rules import dot
from .search import trials
from .stakes import seats_dealt

NOISE = 2.0
"""Standard errors that a gap must exceed."""
SLACK = 0.03
"""And this much more, since imagined players are not real ones."""
SOBERING = 0.83
"""Multiplies the odds. In a rollout only the opponents have whims, which flatters the seat that asks."""
LEVELLING = 0.3
"""In a round for two, rollouts overrate a small lead by this share of it. A large one they get right."""


class Comparison(NamedTuple):
    first: float
    second: float
    is_clear: bool
    """The first is better, in its chance of winning and with the cards' tokens counted too."""


def compare(memory: Memory, first: Move, second: Move, rng: Random) -> Comparison:
    if values := last_turn_values(memory, layouts(memory)):
        one, other = values[first], values[second]
        gap = min(one.reward - other.reward, one.win_chance - other.win_chance)
        return Comparison(one.win_chance, other.win_chance, gap > SLACK)
    tried, shares = trials(memory, list(dict.fromkeys((first, second))), rng)
    ahead, behind = tried[0], tried[-1]
    players = len(seats_dealt(memory.view))
    return Comparison(
        _sobered(dot(ahead.wins, shares), players),
        _sobered(dot(behind.wins, shares), players),
        _leads(ahead.wins, behind.wins, shares) and _leads(ahead.rewards, behind.rewards, shares),
    )


def _sobered(chance: float, players: int) -> float:
    """Fitted to how rounds among bots ended: see `benchmarks/appraisals.py`."""
    chance = min(SOBERING * chance / (SOBERING * chance + 1 - chance), 1.0)
    if players == 2:
        chance -= LEVELLING * (chance - 0.5) * (4 * chance * (1 - chance)) ** 2
    return chance


def _leads(ahead: Sequence[float], behind: Sequence[float], shares: Sequence[float]) -> bool:
    gaps = [one - other for one, other in zip(ahead, behind, strict=True)]
    mean = dot(gaps, shares)
    error = sqrt(sum((share * (gap - mean)) ** 2 for gap, share in zip(gaps, shares, strict=True)))
    return mean > NOISE * error + SLACK
