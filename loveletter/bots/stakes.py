"""How much each seat's winning this round is worth to the seat that decides, given the score."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, factorial, prod
from typing import NamedTuple

from ..engine import SeatView

_STEP = 0.25
_TIMES = [_STEP * (step + 0.5) for step in range(80)]
"""Moments of a match, counted in the tokens that an average player has won. No match lasts longer."""


class Stakes(NamedTuple):
    """Each list has one entry for each seat."""

    wins: Sequence[float]
    """My own win is worth 1. The others' wins average 0, and a leader's is worth less than that."""
    tokens: Sequence[float]
    """What a token from a card is worth."""
    even: bool
    """Whether it is all the same to me which of the others wins."""
    draw: float
    """What a round that nobody wins is worth: as much as an even chance in the next."""

    def worth(self, winners: Sequence[int]) -> float:
        return sum(map(self.wins.__getitem__, winners)) / len(winners) if winners else self.draw


def stakes_of(view: SeatView) -> Stakes:
    needs = tokens_needed(view) or dict.fromkeys(seats_dealt(view), 1)
    others = [need for seat, need in needs.items() if seat != view.seat]
    wins, even = [0.0] * view.table.players, len(set(others)) == 1
    wins[view.seat] = 1.0
    if not even:
        reckon = _last_worths if view.score and view.score.last_round else worths
        for seat, worth in zip(
            needs, reckon(tuple(needs.values()), list(needs).index(view.seat)), strict=True
        ):
            wins[seat] = worth
    return Stakes(wins, [worth - 1 / len(needs) for worth in wins], even, 1 / len(needs))


def seats_dealt(view: SeatView) -> list[int]:
    table = view.table
    return [seat for seat in range(table.players) if seat not in table.absent]


def tokens_needed(view: SeatView) -> dict[int, int]:
    """The tokens that each seat in this round needs to win the match. It is empty without a score."""
    score, gained = view.score, view.table.tokens
    if score is None:
        return {}
    tokens = [earlier + now for earlier, now in zip(score.tokens, gained, strict=True)]
    goal = min(score.goal, max(tokens) + 1) if score.last_round else score.goal
    return {seat: max(1, goal - tokens[seat]) for seat in seats_dealt(view)}


def would_end_my_match(view: SeatView) -> set[int]:
    """The seats whose winning this round loses me the match, even if it brings me a token too."""
    needs = tokens_needed(view)
    if view.score and view.score.last_round:
        return {seat for seat, need in needs.items() if need < needs[view.seat]}
    return {seat for seat, need in needs.items() if need == 1}


@lru_cache(maxsize=256)
def worths(needs: tuple[int, ...], me: int) -> list[float]:
    """My chance of the match after each player's win, on the scale of `Stakes.wins`."""
    after = [
        match_chance([need - (player == winner) for player, need in enumerate(needs)], me)
        for winner in range(len(needs))
    ]
    return _scaled(after, me)


def _last_worths(needs: tuple[int, ...], me: int) -> list[float]:
    """The same in a last round, after which the leaders share the match."""
    results = (
        [need - (player == winner) for player, need in enumerate(needs)] for winner in range(len(needs))
    )
    after = [(left[me] == min(left)) / left.count(min(left)) for left in results]
    return _scaled(after, me)


def _scaled(after: Sequence[float], me: int) -> list[float]:
    average = (sum(after) - after[me]) / (len(after) - 1)
    if after[me] == average:  # the match is settled, whoever wins the round
        return [float(player == me) for player in range(len(after))]
    return [(chance - average) / (after[me] - average) for chance in after]


def match_chance(needs: Sequence[int], me: int) -> float:
    """My chance of the match among equal players, whose tokens come as independent Poisson processes."""
    if 0 in needs:
        return float(needs[me] == 0)
    rivals = [_still_short(need) for player, need in enumerate(needs) if player != me]
    return _STEP * sum(map(prod, zip(_holding(needs[me] - 1), *rivals, strict=True)))


@cache
def _holding(tokens: int) -> list[float]:
    return [exp(-time) * time**tokens / factorial(tokens) for time in _TIMES]


@cache
def _still_short(need: int) -> list[float]:
    return [sum(chances) for chances in zip(*map(_holding, range(need)), strict=True)]
