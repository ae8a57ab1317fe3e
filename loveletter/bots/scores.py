"""Every legal move's score by the evaluator, from a perfect memory or from none."""

from typing import assert_never

from ..engine import Keep, Move, Play, Redraw, SeatView, TableView
from ..engine.legal import other_card
from .evaluator import GIVING_UP, Evaluator
from .memory import Memory
from .rules import RuleTables, chances, rules_of
from .stakes import stakes_of
from .weights import TUNED, Weights

TIE_BREAK = 1e-6
"""Noise of this size picks among equal moves, and changes no other choice."""
_TYPICAL_PLAY = 1.5
"""The value of the card about to be played, which will count among the discards."""


def scores_with_memory(memory: Memory, weights: Weights = TUNED) -> list[float]:
    view, rules, odds = memory.view, memory.rules, memory.odds()
    draw = [float(count) for count in memory.unseen()]
    for held in odds.values():
        draw = [max(0.0, count - p) for count, p in zip(draw, held, strict=True)]
    if memory.pile and (top := memory.pile[0]):
        draw = [float(card is top) for card in rules.edition.cards]
    table, stakes = view.table, stakes_of(view).wins
    evaluator = Evaluator(
        rules, odds, chances(draw), table.pile, leads(rules, table, view.seat), weights, stakes
    )
    return _scores(evaluator, view, memory.hands[view.seat][0].seen_by)


def scores_without_memory(view: SeatView) -> list[float]:
    """Score the moves as if every card but one's own were still to come."""
    rules, table = rules_of(view.table.edition), view.table
    deck = chances([rules.copies[kind] - view.hand.count(card) for card, kind in rules.index.items()])
    odds = {seat: deck for seat in table.still_in if seat != view.seat}
    return _scores(Evaluator(rules, odds, deck, table.pile), view, watchers=0)


def leads(rules: RuleTables, table: TableView, me: int) -> dict[int, float]:
    """What the discards add to my card against each seat's. Half a point settles a tie."""
    rows = [[rules.index[card] for card in row] for row in table.discards]
    bonuses = [sum(rules.bonus[card] for card in row) for row in rows]
    totals = [float(sum(rules.values[card] for card in row)) for row in rows]
    totals[me] += _TYPICAL_PLAY
    half = 0.5 if table.edition.discards_break_ties else 0.0
    return {
        seat: bonuses[me] - bonuses[seat] + (half if totals[me] > totals[seat] else -half)
        for seat in table.still_in
    }


def _scores(evaluator: Evaluator, view: SeatView, watchers: int) -> list[float]:
    rules = evaluator.rules
    hand = [rules.index[card] for card in view.hand]
    old = hand[0]
    guesses: dict[tuple[int, int], dict[int, float]] = {}

    def score_of_play(play: Play) -> float:
        action = rules.action(play, view.seat)
        card, targets, guess = action
        kept = other_card(hand, card)
        watching = 0 if card == old else watchers  # they knew the old card, not the one just drawn
        if guess is None or len(targets) > 1 or targets[0] == view.seat:
            return evaluator.score(action, kept, watching)
        (target,) = targets
        if (card, target) not in guesses:  # all the guesses at one target are worked out together
            guesses[card, target] = evaluator.guesses(card, kept, target, watching)
        return guesses[card, target][guess]

    def score_of(move: Move) -> float:
        match move:
            case Play():
                return score_of_play(move)
            case Keep():
                return evaluator.holding(rules.index[move.keep])
            case Redraw():
                if not move.redraw:
                    return evaluator.holding(old, watchers)
                return GIVING_UP if rules.fatal[old] else evaluator.redrawing()
            case _:
                assert_never(move)

    return [score_of(move) for move in view.legal_moves]
