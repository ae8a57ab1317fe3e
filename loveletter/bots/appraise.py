"""Every legal move's worth by the rules of thumb, from a perfect memory or from none."""

from typing import assert_never

from ..engine import Keep, Play, Redraw, SeatView, TableView
from .judge import Judge
from .memory import Memory
from .rules import Rules, chances, rules_of
from .thumb import TUNED, Thumb


def remembering(memory: Memory, thumb: Thumb = TUNED) -> list[float]:
    view, rules, odds = memory.view, memory.rules, memory.odds()
    draw = [float(count) for count in memory.unseen()]
    for held in odds.values():
        draw = [max(0.0, count - p) for count, p in zip(draw, held, strict=True)]
    if memory.pile and (top := memory.pile[0]):
        draw = [float(card is top) for card in rules.edition.cards]
    judge = Judge(rules, odds, chances(draw), view.table.pile, _leads(rules, view.table, view.seat), thumb)
    return _worths(judge, view, memory.hands[view.seat][0].seen_by)


def forgetting(view: SeatView) -> list[float]:
    """As if every card but one's own were still to come."""
    rules, table = rules_of(view.table.edition), view.table
    deck = chances([rules.copies[kind] - view.hand.count(card) for card, kind in rules.index.items()])
    odds = {seat: deck for seat in table.still_in if seat != view.seat}
    return _worths(Judge(rules, odds, deck, table.pile), view, watchers=0)


def _leads(rules: Rules, table: TableView, me: int) -> dict[int, float]:
    """What the discards add to my card against each seat's. Half a point settles a tie."""
    rows = [[rules.index[card] for card in row] for row in table.discards]
    bonuses = [sum(rules.bonus[card] for card in row) for row in rows]
    totals = [sum(rules.values[card] for card in row) + 0.0 for row in rows]
    totals[me] += 1.5  # the card about to be played
    half = 0.5 if table.edition.discards_break_ties else 0.0
    return {
        seat: bonuses[me] - bonuses[seat] + (half if totals[me] > totals[seat] else -half)
        for seat in table.still_in
    }


def _worths(judge: Judge, view: SeatView, watchers: int) -> list[float]:
    rules = judge.rules
    hand = [rules.index[card] for card in view.hand]
    guesses: dict[tuple[int, int], dict[int, float]] = {}
    worths = []
    for move in view.legal_moves:
        if isinstance(move, Play):
            action = rules.action(move, view.seat)
            card, targets, guess = action
            kept = hand[hand[0] == card]
            watching = 0 if hand[0] == card else watchers
            if guess >= 0 and len(targets) == 1 and targets[0] != view.seat:
                if (card, targets[0]) not in guesses:
                    guesses[card, targets[0]] = judge.guesses(card, kept, targets[0], watching)
                worths.append(guesses[card, targets[0]][guess])
            else:
                worths.append(judge.worth(action, kept, watching))
        elif isinstance(move, Keep):
            worths.append(judge.holding(rules.index[move.keep]))
        elif isinstance(move, Redraw):
            if move.redraw:
                worths.append(-1.0 if rules.fatal[hand[0]] else judge.redrawing())
            else:
                worths.append(judge.holding(hand[0], watchers))
        else:
            assert_never(move)
    return worths
