"""The chances of two moves, measured on the same deals, and whether the gap is more than noise."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from ..engine import Move
from .blunders import always_goes_out, knocks_out_the_last
from .endings import forces_a_win, last_turn_values, layouts
from .memory import Memory
from .rules import dot
from .search import trials
from .stakes import seats_dealt

NOISE = 2.0
"""A gap between two moves counts only if it exceeds this many standard errors."""
SLACK = 0.03
"""The gap must exceed the noise by this much, since imagined players are not real ones."""
SOBERING = 0.83
"""The odds are multiplied by this, since rollouts are too hopeful: only the opponents err in them."""
LEVELLING = 0.3
"""In a round for two, rollouts overrate a small lead by this share of it. A large one they get right."""


_DOUBT = 0.01
"""A chance that is not proved stays this far from 0 and 1."""


class Comparison(NamedTuple):
    first: float
    second: float
    is_clear: bool
    """Whether the first move is clearly better, both in its chance of winning and with tokens counted."""


def proved(memory: Memory, move: Move) -> float | None:
    """1 if the move wins the round however the hidden cards lie, and 0 if it loses it so."""
    me, possible = memory.view.seat, layouts(memory)
    if always_goes_out(memory, move):
        return 0.0
    if knocks_out_the_last(memory, move) or (possible and forces_a_win(possible, move, me)):
        return 1.0
    results = (layout.round.after(move) for layout in possible)
    return 0.0 if possible and all(after.over and me not in after.winners for after in results) else None


def compare(memory: Memory, first: Move, second: Move, rng: Random) -> Comparison:
    def honest(move: Move, chance: float) -> float:
        proof = proved(memory, move)
        return min(max(chance, _DOUBT), 1 - _DOUBT) if proof is None else proof

    estimate = _estimate(memory, first, second, rng)
    ahead = honest(first, estimate.first)
    return Comparison(ahead, ahead if second == first else honest(second, estimate.second), estimate.is_clear)


def _estimate(memory: Memory, first: Move, second: Move, rng: Random) -> Comparison:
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
    """Correct a rollout's chance to fit how rounds among bots ended: see `benchmarks/appraisals.py`."""
    chance = min(SOBERING * chance / (SOBERING * chance + 1 - chance), 1.0)
    if players == 2:
        chance -= LEVELLING * (chance - 0.5) * (4 * chance * (1 - chance)) ** 2
    return chance


def _leads(ahead: Sequence[float], behind: Sequence[float], shares: Sequence[float]) -> bool:
    gaps = [one - other for one, other in zip(ahead, behind, strict=True)]
    mean = dot(gaps, shares)
    error = sqrt(sum((share * (gap - mean)) ** 2 for gap, share in zip(gaps, shares, strict=True)))
    return mean > NOISE * error + SLACK
