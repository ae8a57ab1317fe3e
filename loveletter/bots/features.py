"""A Classic position as the numbers that Hard's network is given. `tools/train_hard/rounds.py` mirrors it."""

from collections.abc import Sequence

from ..engine import SeatView
from .memory import Held, Memory
from .rules import PerCard, RuleTables, chances, times
from .stakes import stakes_of

KINDS = 8
OPPONENTS = 3
LONGEST_PILE = 10
PER_OPPONENT = 5 * KINDS + 11


def opponents_of(view: SeatView) -> list[int]:
    """The opponents who are still in, in the order of their turns."""
    table = view.table
    return sorted(set(table.still_in) - {view.seat}, key=lambda seat: (seat - view.seat) % table.players)


def counted_odds(memory: Memory) -> list[PerCard]:
    """The odds of each opponent's card, from what was seen and not from how they played."""
    unseen = memory.unseen()
    return [chances(times(memory.hands[seat][0].likelihoods, unseen)) for seat in opponents_of(memory.view)]


def features(memory: Memory) -> list[float]:
    view, table, rules = memory.view, memory.view.table, memory.rules
    hand, mine = [rules.index[card] for card in view.hand], memory.hands[view.seat][0]
    (low, high), players, stakes = sorted(hand), len(table.still_in), stakes_of(view).wins
    totals = [sum(rules.edition.values[card] for card in row) for row in table.discards]
    numbers: list[float] = [
        *_one_hot(hand[0]),
        *_one_hot(low),
        *_one_hot(high),
        *chances(times(mine.public, memory.hidden)),
        *_last_two_plays(rules, mine),
        *(count / 2 for count in memory.unseen()),
        *_one_hot(min(table.pile, LONGEST_PILE), LONGEST_PILE + 1),
        table.pile % players == 0,
        table.pile // players / 4,
        table.aside > 1,
    ]
    for seat, odds in zip(opponents_of(view), counted_odds(memory), strict=True):
        lead = totals[view.seat] - totals[seat]
        numbers += [
            *odds,
            *_last_two_plays(rules, memory.hands[seat][0]),
            1,
            seat in table.protected,
            mine.seen_by >> seat & 1,
            2 * stakes[seat],
            lead / 10,
            lead >= 0,
            *_below_and_above(odds, low),
            *_below_and_above(odds, high),
            max(odds[1:]),
        ]
    return numbers + [0.0] * PER_OPPONENT * (OPPONENTS + 1 - players)


def _below_and_above(odds: Sequence[float], card: int) -> tuple[float, float]:
    return sum(odds[:card]), sum(odds[card + 1 :])


def _last_two_plays(rules: RuleTables, held: Held) -> list[float]:
    """The card and the guess of each of the holder's last two plays, the latest first."""
    numbers: list[float] = []
    for play in [*reversed(held.plays), None, None][:2]:
        numbers += _one_hot(rules.index[play.card] if play else None)
        numbers += _one_hot(rules.values.index(play.guess) if play and play.guess else None)
    return numbers


def _one_hot(index: int | None, size: int = KINDS) -> list[float]:
    return [float(place == index) for place in range(size)]
