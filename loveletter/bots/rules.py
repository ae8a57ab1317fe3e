"""An edition as tables of numbers. From here on a card is its index in `edition.cards`."""

from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from ..engine import Edition, Play
from ..engine.clues import kept_beside
from .effects import I_GO_OUT, THEY_GO_OUT, on_nobody, on_oneself, on_opponent, swaps_two_opponents

PerCard = Sequence[float]
"""One number for each kind of card."""


class Action(NamedTuple):
    """A play as the bots think of it."""

    card: int
    targets: tuple[int, ...]
    """It has the player's own seat only if that is the sole target. A seat that is looked at is first."""
    guess: int | None = None
    """The value that is guessed."""


class RuleTables:
    def __init__(self, edition: Edition) -> None:
        cards = edition.cards
        self.edition = edition
        self.kinds = range(len(cards))
        self.index = {card: kind for kind, card in enumerate(cards)}
        self.values = [edition.values[card] for card in cards]
        self.copies = [edition.deck.count(card) for card in cards]
        self.deck_shares = [copies / len(edition.deck) for copies in self.copies]
        self.fatal = [card.fatal for card in cards]
        self.bonus = [card.showdown_bonus for card in cards]
        self.token_when_out = [card.token_when_out for card in cards]
        self.yields_to = [self.index.get(card.yields_to) if card.yields_to else None for card in cards]
        self.allowed = [[kept in kept_beside(edition, card) for kept in cards] for card in cards]
        """`[card][kept]` is whether `card` may be played with `kept` in hand."""
        self.falls = [[(held, drawn) in edition.falls for drawn in cards] for held in cards]
        """`[held][drawn]` is whether that draw puts the holder out."""
        self.even_odds = [
            [self.allowed[card][kept] / (1 + self.allowed[kept][card]) for kept in self.kinds]
            for card in self.kinds
        ]
        """`[card][kept]` is how often `card` is played by somebody who picks a legal card at random."""

        choices = [card.chooses for card in cards]
        self.most_targets = [max(chooses.counts) if chooses else 0 for chooses in choices]
        self.takes_guess = [bool(chooses and chooses.guess) for chooses in choices]
        self.guessable = [(kind, value) for kind, value in enumerate(self.values) if value in edition.guesses]
        self.pairs_with_oneself = [bool(chooses and 1 not in chooses.counts) for chooses in choices]
        """Whether the card, played on one opponent, takes its own player as the second target."""
        self.swaps = [swaps_two_opponents(edition, card) for card in cards]
        self.on_nobody = [on_nobody(edition, card) for card in cards]
        self.on_oneself = [
            [on_oneself(edition, card, kept) for kept in cards]
            if card.chooses and card.chooses.oneself and 1 in card.chooses.counts
            else []
            for card in cards
        ]
        """`[card][kept]` is the effect on oneself. It is empty if the card cannot choose only its player."""
        self.on_miss = [self._on_opponent(card, hit=False) for card in self.kinds]
        """`[card][kept][theirs]` is the effect on an opponent, after a wrong guess or none."""
        self.on_hit = [
            self._on_opponent(card, hit=True) if self.takes_guess[card] else self.on_miss[card]
            for card in self.kinds
        ]
        self.knockouts = [
            [self._knockout_chance(card, theirs) for card in self.kinds] for theirs in self.kinds
        ]
        """[theirs][card]: how often `card` puts out a player who is known to hold `theirs`."""
        self.ranks = [dot(self.deck_shares, row) for row in showdown_shares(self, 0)]
        """The share of the deck that each card beats."""

    def action(self, play: Play, seat: int) -> Action:
        opponents = [target for target in play.targets if target != seat]
        opponents.sort(key=lambda target: target != play.look)
        return Action(self.index[play.card], tuple(opponents) or play.targets, play.guess)

    def _on_opponent(self, kind: int, *, hit: bool) -> list[list[int]]:
        edition, cards = self.edition, self.edition.cards
        if not cards[kind].chooses:
            return []
        return [
            [on_opponent(edition, cards[kind], kept, theirs, hit=hit) for theirs in cards] for kept in cards
        ]

    def _knockout_chance(self, card: int, theirs: int) -> float:
        by_kept = [row[theirs] for row in self.on_hit[card]]
        only_they_go_out = [bool(effect & THEY_GO_OUT and not effect & I_GO_OUT) for effect in by_kept]
        return dot(self.deck_shares, only_they_go_out)


@cache
def rules_of(edition: Edition) -> RuleTables:
    return RuleTables(edition)


@cache
def showdown_shares(rules: RuleTables, lead: float) -> list[list[float]]:
    """[mine][theirs]: my share of a showdown between two, when my card counts for `lead` more."""

    def share(mine: int, theirs: int) -> float:
        if rules.yields_to[mine] == theirs or rules.yields_to[theirs] == mine:
            return float(rules.yields_to[theirs] == mine)
        margin = rules.values[mine] + lead - rules.values[theirs]
        return 0.5 if margin == 0 else float(margin > 0)

    return [[share(mine, theirs) for theirs in rules.kinds] for mine in rules.kinds]


def dot(left: PerCard, right: PerCard) -> float:
    total: float = sum(map(mul, left, right))
    return total


def times(left: PerCard, right: PerCard) -> list[float]:
    return list(map(mul, left, right))


def chances(weights: PerCard) -> list[float]:
    total = sum(weights) or 1.0
    return [weight / total for weight in weights]
