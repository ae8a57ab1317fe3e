"""What an opponent's choice says about the card that they kept.

The reading is soft: it makes cards less likely but never rules one out, since anybody may bluff or blunder.
"""

from ..engine import Play
from .evaluator import Evaluator
from .habits import chance_of_playing
from .memory import Memory
from .rules import Action, PerCard, chances, times

CAREFUL_GUESS = 0.6
"""The share of guesses that name one of the likeliest cards."""
LOOSE_GUESS = 0.3
"""The share of guesses that name each card in proportion to its odds."""
WILD_GUESS = 0.1
_CARE = 4
"""A careful guess follows the odds raised to this power."""
_LOWEST_KEPT = 0.3
"""A Chancellor mostly keeps the higher card. This is added to each rank, so the lowest has a chance."""


def read(memory: Memory, seat: int, play: Play | None) -> PerCard:
    rules = memory.rules
    if play is None:
        return [(_LOWEST_KEPT + rank) ** 2 for rank in rules.ranks]
    action = rules.action(play, seat)
    card = action.card
    likely = list(rules.even_odds[card])
    if seat not in memory.view.table.still_in:
        return likely  # no longer worth the work

    evaluator = Evaluator(rules, _odds_for(memory, seat), chances(memory.hidden), len(memory.pile))
    exposed = [other for other in evaluator.odds if other not in memory.protected]
    # One stranger is much like another, so the one who was chosen stands for them all.
    known = [other for other in exposed if 1 in evaluator.odds[other]]
    strangers = [other for other in (*action.targets, *exposed) if other in exposed and other not in known]
    targets = known + strangers[:1]
    old = memory.hands[seat][0]
    watchers = old.seen_by & ~(1 << seat)
    for kept in rules.kinds:
        if memory.hidden[kept] and kept != card:
            # Of the two cards, the watchers know the one that was there first.
            first = old.likelihoods[kept] >= old.likelihoods[card]
            played = evaluator.score(Action(card, action.targets), kept, watchers if first else 0)
            instead = _best_score(evaluator, seat, kept, card, targets, 0 if first else watchers)
            likely[kept] = chance_of_playing(rules, card, kept, played - instead, len(evaluator.odds) + 1)
    if action.guess is not None:
        guessed_at = memory.hands[action.targets[0]][0]
        if not guessed_at.seen_by >> seat & 1:
            return times(likely, _chances_of_guess(memory, guessed_at.public, action.guess))
    return likely


def _odds_for(memory: Memory, seat: int) -> dict[int, PerCard]:
    """What `seat` could make of the other hands, as far as this memory can tell."""
    odds: dict[int, PerCard] = {}
    for other, hand in enumerate(memory.hands):
        if hand and other != seat:
            held = hand[0]
            mine = chances(times(held.likelihoods, memory.hidden))
            both_know = held.seen_by >> seat & 1 and 1 in mine
            odds[other] = mine if both_know else chances(times(held.public, memory.hidden))
    return odds


def _best_score(
    evaluator: Evaluator, seat: int, card: int, kept: int, targets: list[int], watchers: int
) -> float:
    rules = evaluator.rules
    uses: list[tuple[int, ...]] = [(target,) for target in targets] if rules.most_targets[card] else []
    if rules.on_oneself[card]:
        uses.append((seat,))
    return max(evaluator.score(Action(card, use), kept, watchers) for use in uses or [()])


def _chances_of_guess(memory: Memory, public: PerCard, guess: int) -> PerCard:
    """A card in the guesser's hand is one fewer that the target can hold, and so is named less often."""
    rules = memory.rules
    totals = dict.fromkeys(rules.edition.guesses, 0.0)
    for card, value in rules.guessable:
        totals[value] += public[card] * memory.hidden[card]
    likely = []
    for kept, value in enumerate(rules.values):
        left = dict(totals)
        if value in left and memory.hidden[kept]:
            left[value] = max(0.0, left[value] - public[kept])
        loose = left[guess] / (sum(left.values()) or 1)
        careful = left[guess] ** _CARE / (sum(total**_CARE for total in left.values()) or 1)
        likely.append(CAREFUL_GUESS * careful + LOOSE_GUESS * loose + WILD_GUESS / len(left))
    return likely
