"""What an opponent's choice says about the card that they kept.

The reading is soft: it makes cards less likely but never rules one out, since anybody may bluff or blunder.
"""

from ..engine import Play
from .habits import chance_of_playing
from .judge import Judge
from .memory import Memory
from .rules import Action, Weights, chances, times

CAREFUL_GUESS = 0.6
"""The share of guesses that name one of the likeliest cards."""


def read(memory: Memory, seat: int, play: Play | None) -> Weights:
    rules = memory.rules
    if play is None:
        return [(0.3 + rank) ** 2 for rank in rules.ranks]
    action = rules.action(play, seat)
    card = action.card
    likely = list(rules.fair[card])
    if seat not in memory.view.table.still_in:
        return likely  # no longer worth the work

    judge = Judge(rules, _odds_for(memory, seat), chances(memory.hidden), len(memory.pile))
    exposed = [other for other in judge.odds if other not in memory.protected]
    # One stranger is much like another, so the one who was chosen stands for them all.
    known = [other for other in exposed if 1 in judge.odds[other]]
    strangers = [other for other in (*action.targets, *exposed) if other in exposed and other not in known]
    targets = known + strangers[:1]
    old = memory.hands[seat][0]
    watchers = old.seen_by & ~(1 << seat)
    for kept in rules.kinds:
        if memory.hidden[kept] and kept != card:
            # Of the two cards, the watchers know the one that was there first.
            first = old.weights[kept] >= old.weights[card]
            played = judge.worth(Action(card, action.targets, -1), kept, watchers if first else 0)
            instead = _best_worth(judge, seat, kept, card, targets, 0 if first else watchers)
            likely[kept] = chance_of_playing(rules, card, kept, played - instead, len(judge.odds) + 1)
    if action.guess >= 0 and not memory.hands[action.targets[0]][0].seen_by >> seat & 1:
        return times(likely, _chances_of_guess(memory, action))
    return likely


def _odds_for(memory: Memory, seat: int) -> dict[int, Weights]:
    """What `seat` could make of the other hands, as far as this memory can tell."""
    odds: dict[int, Weights] = {}
    for other, hand in enumerate(memory.hands):
        if hand and other != seat:
            held = hand[0]
            mine = chances(times(held.weights, memory.hidden))
            both_know = held.seen_by >> seat & 1 and 1 in mine
            odds[other] = mine if both_know else chances(times(held.public, memory.hidden))
    return odds


def _best_worth(judge: Judge, seat: int, card: int, kept: int, targets: list[int], watchers: int) -> float:
    rules = judge.rules
    uses: list[tuple[int, ...]] = [(target,) for target in targets] if rules.most_targets[card] else []
    if rules.on_oneself[card]:
        uses.append((seat,))
    return max(judge.worth(Action(card, use, -1), kept, watchers) for use in uses or [()])


def _chances_of_guess(memory: Memory, action: Action) -> Weights:
    """A card in the guesser's hand is one fewer that the target can hold, and so is named less often."""
    rules, public = memory.rules, memory.hands[action.targets[0]][0].public
    totals = dict.fromkeys(rules.edition.guesses, 0.0)
    for card, value in rules.nameable:
        totals[value] += public[card] * memory.hidden[card]
    likely = []
    for kept, value in enumerate(rules.values):
        left = dict(totals)
        if value in left and memory.hidden[kept]:
            left[value] = max(0.0, left[value] - public[kept])
        loose = left[action.guess] / (sum(left.values()) or 1)
        careful = left[action.guess] ** 4 / (sum(total**4 for total in left.values()) or 1)
        likely.append(CAREFUL_GUESS * careful + (0.9 - CAREFUL_GUESS) * loose + 0.1 / len(left))
    return likely
