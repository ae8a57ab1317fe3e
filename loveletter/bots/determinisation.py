"""Determinisation: the hidden cards dealt out in one of the ways that a seat's memory allows."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import mul
from random import Random
from typing import NamedTuple

from ..engine.cards.of_2019 import CHANCELLOR_DRAWS
from .memory import Memory
from .rules import PerCard, times

READERS = 0.2
"""In this share of the deals, the opponents also draw conclusions from what others played."""

# A low-discrepancy sequence: steps of an irrational length spread evenly over an interval. Each card then
# turns up in each place very nearly as often as it should, which random draws need many more deals to do.
_NEXT_DRAW_STEPS = [prime**0.5 % 1 for prime in (2, 3)]
_OPPONENT_STEPS = [prime**0.5 % 1 for prime in (7, 11, 19, 13, 23, 29, 31, 43)]


class Determinisation(NamedTuple):
    hands: Sequence[int]
    """Each seat's card. If a seat holds several, this is the one that it had first."""
    pile: Sequence[int]
    """The top card is last."""
    aside: int
    rolls: Sequence[float]
    """A random number for each size of the pile, so that the moves being compared meet the same luck."""
    opponents_read: bool
    weight: float


def determinisations(memory: Memory, rng: Random) -> Iterator[Determinisation]:
    """Yield deals without end. With their weights, they are as frequent as the memory expects."""
    rules, view, unseen, random = memory.rules, memory.view, memory.unseen(), rng.random
    opponents = {seat: memory.hands[seat][0].likelihoods for seat in view.table.still_in if seat != view.seat}

    def possible_kinds(seat: int) -> int:
        return sum(map(bool, times(opponents[seat], unseen)))

    # The best known hands go first, so that the others seldom take the cards that they need.
    order = sorted(opponents, key=possible_kinds)
    known_in_pile = [(place, rules.index[card]) for place, card in enumerate(reversed(memory.pile)) if card]
    unknown_in_pile = len(memory.pile) - len(known_in_pile)
    draw_points, hand_points = [random() for _ in _NEXT_DRAW_STEPS], [random() for _ in _OPPONENT_STEPS]
    while True:
        draw_points, hand_points = _step(draw_points, _NEXT_DRAW_STEPS), _step(hand_points, _OPPONENT_STEPS)
        hands, counts, weight = [rules.index[view.hand[0]]] * view.table.players, list(unseen), 1.0
        for seat, point in zip(order, hand_points, strict=False):
            hands[seat], total = _pick(opponents[seat], counts, point)
            weight *= total
            if not weight:
                break
            counts[hands[seat]] -= 1
        else:
            rest = _shuffled(counts, draw_points, rng)
            first_of_pile = len(rest) - unknown_in_pile
            aside, pile = rest[first_of_pile - 1], rest[first_of_pile:]
            for place, card in known_in_pile:
                pile.insert(place, card)
            rolls = [random() for _ in range(len(pile) + CHANCELLOR_DRAWS)]  # cards may yet go back under
            yield Determinisation(hands, pile, aside, rolls, random() < READERS, weight)


def _step(points: Sequence[float], steps: Sequence[float]) -> list[float]:
    return [(point + step) % 1 for point, step in zip(points, steps, strict=True)]


def _pick(likelihoods: PerCard, counts: Sequence[int], point: float) -> tuple[int, float]:
    """The card that lies `point` of the way through those that are left, and the weight of them all."""
    running_totals = list(accumulate(map(mul, likelihoods, counts)))
    total = running_totals[-1]
    return bisect(running_totals, point * total), total


def _shuffled(counts: Sequence[int], draw_points: Sequence[float], rng: Random) -> list[int]:
    """Shuffle a pile, with its top card last. `draw_points` pick the first draws, which matter most."""
    cards = [card for card, count in enumerate(counts) for _ in range(count)]
    top = [cards.pop(int(point * len(cards))) for point in draw_points[: len(cards)]]
    random = rng.random
    cards.sort(key=lambda _: random())
    return [*cards, *reversed(top)]
