"""The table as a search starts from it, and the deals that may lie behind it."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from operator import mul
from random import Random
from typing import NamedTuple

from .effects import EARNS_IF_ALONE
from .habits import tells
from .memory import Held, Memory
from .rules import Weights, times

READERS = 0.2
"""The share of deals in which the opponents, too, read something into what others played."""

# Steps of an irrational length spread evenly over an interval: each card then turns up in each hand very
# nearly as often as it should, which random draws need many more deals to achieve.
_STEPS = [prime**0.5 % 1 for prime in (2, 3, 7, 11, 19, 13, 23, 29, 31, 43)]


class Start(NamedTuple):
    """All that is the same in every deal. Lists go by seat, and sets of seats are bits."""

    me: int
    hidden: Sequence[int]
    seen_by: Sequence[int]
    weights: Sequence[Weights]
    """What the table can make of each hand."""
    totals: Sequence[int]
    bonuses: Sequence[int]
    still_in: int
    protected: int
    suspects: int
    """Those whose card the table knows enough about to draw its guesses."""
    claims: int
    insured: int
    bets: tuple[tuple[int, int], ...]


class World(NamedTuple):
    hands: Sequence[int]
    pile: Sequence[int]
    """Top last."""
    aside: int
    luck: Sequence[float]
    """A roll for each turn, so that the moves being compared meet the same whims."""
    readers: bool
    weight: float


def start_of(memory: Memory) -> Start:
    rules, view, table = memory.rules, memory.view, memory.view.table
    rows = [[rules.index[card] for card in row] for row in table.discards]
    seats = range(table.players)
    held = [hand[0] if hand else Held((), ()) for hand in memory.hands]

    def table_reading(seat: int) -> Weights:
        card = held[seat]
        if seat != view.seat and not card.seen_by >> view.seat & 1:
            return card.weights
        return times(card.public, tells(rules)[card.kept_over]) if card.kept_over >= 0 else card.public

    return Start(
        me=view.seat,
        hidden=memory.hidden,
        seen_by=[card.seen_by for card in held],
        weights=[table_reading(seat) for seat in seats],
        totals=[sum(rules.values[card] for card in row) for row in rows],
        bonuses=[sum(rules.bonus[card] for card in row) for row in rows],
        still_in=_bits(table.still_in),
        protected=_bits(table.protected),
        suspects=_bits(seat for seat in table.still_in if not held[seat].public[rules.values.index(1)]),
        claims=_bits(s for s in seats if any(rules.on_nobody[card] & EARNS_IF_ALONE for card in rows[s])),
        insured=_bits(seat for seat in seats if any(rules.insures[card] for card in rows[seat])),
        bets=table.bets,
    )


def worlds(memory: Memory, rng: Random) -> Iterator[World]:
    """Deals without end. Counted by their weights, they come as often as the memory expects them."""
    rules, view, unseen, random = memory.rules, memory.view, memory.unseen(), rng.random
    opponents = [(seat, memory.hands[seat][0].weights) for seat in view.table.still_in if seat != view.seat]
    # The best known hands go first, so that the others seldom take the cards that they need.
    opponents.sort(key=lambda opponent: sum(map(bool, times(opponent[1], unseen))))
    bottom = [(place, rules.index[card]) for place, card in enumerate(reversed(memory.pile)) if card]
    unknown = len(memory.pile) - len(bottom)
    points = [random() for _ in _STEPS]
    while True:
        points = [(point + step) % 1 for point, step in zip(points, _STEPS, strict=True)]
        hands, counts, weight = [rules.index[view.hand[0]]] * view.table.players, list(unseen), 1.0
        for (seat, weights), point in zip(opponents, points[2:], strict=False):
            ladder = list(accumulate(map(mul, weights, counts)))
            weight *= ladder[-1]
            if not weight:
                break
            hands[seat] = bisect(ladder, point * ladder[-1])
            counts[hands[seat]] -= 1
        else:
            rest = [card for card, count in enumerate(counts) for _ in range(count)]
            top = [rest.pop(int(point * len(rest))) for point in points[: min(2, len(rest))]]
            rest.sort(key=lambda _: random())
            rest += reversed(top)
            pile = rest[len(rest) - unknown :]
            for place, card in bottom:
                pile.insert(place, card)
            aside = rest[len(rest) - unknown - 1]
            yield World(
                hands, pile, aside, [random() for _ in range(len(pile) + 2)], random() < READERS, weight
            )


def _bits(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)
