"""An edition is data: a deck and a few numbers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .card import Card
from .draft import Draft


class Printing(NamedTuple):
    card: Card
    value: int
    copies: int


class Aside(NamedTuple):
    face_down: int
    face_up: int = 0


_ONE_FACE_DOWN = Aside(1)


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    printings: tuple[Printing, ...]
    goals: Mapping[int, int]
    """Tokens to win, for each number of players that the edition takes."""
    aside_with_two: Aside = _ONE_FACE_DOWN
    face_up_house_rule: bool = False
    """Two players may choose one card face down and three face up instead."""
    discards_break_ties: bool = True
    random_next_starter: bool = False
    """Of several winners; otherwise it is the first clockwise from the round's starter."""
    guess_by_number: bool = False

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Each kind of card once, lowest first."""
        return tuple(printing.card for printing in self.printings)

    @cached_property
    def values(self) -> Mapping[Card, int]:
        return {card: value for card, value, _ in self.printings}

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card, _, copies in self.printings for _ in range(copies))

    @cached_property
    def round_end_effects(self) -> tuple[Callable[[Draft], None], ...]:
        return tuple(card.at_round_end for card in self.cards if card.at_round_end)

    @cached_property
    def guesses(self) -> tuple[int, ...]:
        """Any value but the Guard's own, which is 1 in every edition."""
        return tuple(sorted(set(self.values.values()) - {1}))

    def valued(self, value: int) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if self.values[card] == value)

    def aside(self, players: int, face_up: bool = False) -> Aside:
        if players != 2:
            return _ONE_FACE_DOWN
        return Aside(1, 3) if face_up else self.aside_with_two

    def __repr__(self) -> str:
        return f"<edition {self.name}>"

    def __deepcopy__(self, memo: object) -> "Edition":
        return self  # editions compare by identity
