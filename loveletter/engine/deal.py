"""Everything that is settled before a round's first move."""

from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from .card import Card
from .edition import Edition
from .errors import Malformed

MOST_SEATS = 8


class Deal(NamedTuple):
    edition: Edition
    players: int
    """The number of seats, with those that are absent."""
    deck: tuple[Card, ...]
    """Top first: the set-aside cards (face down, then face up), one for each seat present, then the pile."""
    starter: int = 0
    face_up: bool = False
    absent: tuple[int, ...] = ()
    """The seats that sit this round out, ascending."""

    @classmethod
    def shuffled(
        cls,
        edition: Edition,
        players: int,
        rng: Random,
        starter: int = 0,
        face_up: bool = False,
        absent: tuple[int, ...] = (),
    ) -> "Deal":
        random = rng.random  # sorting by random keys is as fair as `shuffle`, and three times as fast
        deck = tuple(sorted(edition.deck, key=lambda _: random()))
        return cls(edition, players, deck, starter, face_up, absent)

    @property
    def present(self) -> tuple[int, ...]:
        return _present(self.players, tuple(self.absent))

    @property
    def shown(self) -> tuple[Card, ...]:
        """The cards set aside face up."""
        down, up = self.edition.aside(self.players - len(self.absent), self.face_up)
        return self.deck[down : down + up]

    def check(self) -> None:
        edition, players, deck, starter, face_up, absent = self
        present = players - len(absent)
        if absent:
            check_absent(players, absent)
        if not (absent and edition.plays_off and present >= 2):
            check_players(edition, present)
        if not 0 <= starter < players:
            raise Malformed("wrong_starter", seat=starter, last=players - 1)
        if starter in absent:
            raise Malformed("wrong_value", field="starter", value=starter)
        if face_up and present != 2:
            raise Malformed("face_up_needs_two")
        if sorted(deck, key=id) != _in_any_fixed_order(edition):
            found, wanted = Counter(deck), Counter(edition.deck)
            card = next(card for card in [*found, *wanted] if found[card] != wanted[card])
            raise Malformed("wrong_deck", card=card, found=found[card], wanted=wanted[card])


def check_players(edition: Edition, present: int) -> None:
    if present not in edition.goals:
        least, most = min(edition.goals), max(edition.goals)
        raise Malformed("wrong_players", edition=edition, players=present, least=least, most=most)


def check_absent(players: int, absent: tuple[int, ...]) -> None:
    if players > MOST_SEATS:
        raise Malformed("wrong_value", field="players", value=players)
    for seat in absent:
        if not 0 <= seat < players:
            raise Malformed("no_such_seat", seat=seat, last=players - 1)
        if absent.count(seat) > 1:
            raise Malformed("wrong_value", field="absent", value=[seat, seat])


@cache
def _present(players: int, absent: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in range(players) if seat not in absent)


@cache
def _in_any_fixed_order(edition: Edition) -> list[Card]:
    return sorted(edition.deck, key=id)
