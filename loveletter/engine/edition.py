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


GUARD_VALUE = 1
"""The Guard's value is the same in every edition. No guess may name it."""

_ONE_FACE_DOWN = Aside(face_down=1)
_THREE_FACE_UP = Aside(face_down=1, face_up=3)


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
    ties_are_draws: bool = False
    """Whether nobody wins a tied showdown. If not, those who tie share the round."""
    random_next_starter: bool = False
    """Whether one of several winners starts at random, and not the first clockwise from the starter."""
    guess_by_number: bool = False
    plays_off: bool = False
    """Whether the most tokens win when several reach the goal, and a tie plays on. If not, they share."""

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
        return tuple(sorted(set(self.values.values()) - {GUARD_VALUE}))

    @cached_property
    def falls(self) -> Mapping[tuple[Card, ...], Card]:
        """Each hand that puts its holder out as it is drawn, with the card that does it."""
        return {
            hand: card
            for card in self.cards
            for other in self.cards
            if card.falls_at and other is not card and self.values[card] + self.values[other] >= card.falls_at
            for hand in ((card, other), (other, card))
        }

    def valued(self, value: int) -> tuple[Card, ...]:
        return self._by_value.get(value, ())

    @cached_property
    def _by_value(self) -> Mapping[int, tuple[Card, ...]]:
        values = self.values
        return {value: tuple(card for card in values if values[card] == value) for value in values.values()}

    def aside(self, players: int, face_up: bool = False) -> Aside:
        if players != 2:
            return _ONE_FACE_DOWN
        return _THREE_FACE_UP if face_up else self.aside_with_two

    def __repr__(self) -> str:
        return f"<edition {self.name}>"

    def __copy__(self) -> "Edition":
        return self  # editions compare by identity; `editions` pickles them by name

    def __deepcopy__(self, memo: object) -> "Edition":
        return self
