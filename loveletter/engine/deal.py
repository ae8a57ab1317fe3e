"""Everything that is settled before a round's first move."""

from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from .card import Card
from .edition import Edition
from .errors import Malformed


class Deal(NamedTuple):
    edition: Edition
    players: int
    deck: tuple[Card, ...]
    """Top first: the set-aside cards (face down, then face up), one card for each seat, then the pile."""
    starter: int = 0
    face_up: bool = False

    @classmethod
    def shuffled(
        cls, edition: Edition, players: int, rng: Random, starter: int = 0, face_up: bool = False
    ) -> "Deal":
        random = rng.random  # sorting by random keys is as fair as `shuffle`, and three times as fast
        return cls(edition, players, tuple(sorted(edition.deck, key=lambda _: random())), starter, face_up)

    @property
    def shown(self) -> tuple[Card, ...]:
        """The cards set aside face up."""
        down, up = self.edition.aside(self.players, self.face_up)
        return self.deck[down : down + up]

    def check(self) -> None:
        edition, players, deck, starter, face_up = self
        if players not in edition.goals:
            least, most = min(edition.goals), max(edition.goals)
            raise Malformed("wrong_players", edition=edition, players=players, least=least, most=most)
        if not 0 <= starter < players:
            raise Malformed("wrong_starter", seat=starter, last=players - 1)
        if face_up and players != 2:
            raise Malformed("face_up_needs_two")
        if sorted(deck, key=id) != _in_any_fixed_order(edition):
            found, wanted = Counter(deck), Counter(edition.deck)
            card = next(card for card in [*found, *wanted] if found[card] != wanted[card])
            raise Malformed("wrong_deck", card=card, found=found[card], wanted=wanted[card])


@cache
def _in_any_fixed_order(edition: Edition) -> list[Card]:
    return sorted(edition.deck, key=id)
