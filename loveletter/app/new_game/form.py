"""What has been filled in on the New game screen."""

from __future__ import annotations

from typing import Literal, NamedTuple

from loveletter.engine import Edition
from loveletter.table.lengths import quick_goal
from loveletter.table.people.names import reading
from loveletter.table.seat import Seat
from loveletter.table.setup import FEWEST_SEATS, MOST_SEATS, Setup

KeyedSeat = tuple[int, Seat]
"""A seat with a key that follows it when it moves, as does its text field."""


class Form(NamedTuple):
    rows: tuple[KeyedSeat, ...]
    edition: Edition
    """As chosen. It gives way to another only while it cannot seat everyone."""
    length: Literal["quick", "standard"] | int = "standard"
    face_up: bool = False
    first_look: bool = False
    starter: int | None = None
    """A key; None to draw lots."""
    next_key: int = MOST_SEATS

    @classmethod
    def of(cls, setup: Setup) -> Form:
        form = cls(tuple(enumerate(setup.seats)), setup.edition, "standard", setup.face_up, setup.first_look)
        if setup.goal in (None, form.setup.tokens_to_win):
            return form
        return form._replace(length="quick" if setup.goal == quick_goal(setup) else setup.tokens_to_win)

    @property
    def keys(self) -> tuple[int, ...]:
        return tuple(key for key, _ in self.rows)

    @property
    def setup(self) -> Setup:
        setup = Setup(edition=self.edition, face_up=self.face_up, first_look=self.first_look)
        setup = setup.seated(tuple(seat for _, seat in self.rows))
        if isinstance(self.length, int):
            return setup._replace(goal=self.length)
        return setup._replace(goal=quick_goal(setup) if self.length == "quick" else None)

    @property
    def has_room(self) -> bool:
        return len(self.rows) < MOST_SEATS or any(seat == Seat() for _, seat in self.rows)

    def added(self, seat: Seat) -> Form:
        return self._replace(
            rows=(*self.rows, (self.next_key, seat))[:MOST_SEATS], next_key=self.next_key + 1
        )

    def with_player(self, seat: Seat) -> Form:
        """In the first seat that has no name yet."""
        empty = next((key for key, other in self.rows if other == Seat()), None)
        if empty is None:
            return self.added(seat)
        rows = tuple((self.next_key, seat) if key == empty else (key, other) for key, other in self.rows)
        starter = self.next_key if self.starter == empty else self.starter
        return self._replace(rows=rows, starter=starter, next_key=self.next_key + 1)

    def removed(self, key: int) -> Form:
        """One of the last two seats is emptied instead."""
        if key not in self.keys:
            return self
        rest = tuple(row for row in self.rows if row[0] != key)
        form = self._replace(rows=rest, starter=None if self.starter == key else self.starter)
        return form if len(rest) >= FEWEST_SEATS else form.added(Seat())

    def raised(self, key: int) -> Form:
        if key not in self.keys[1:]:  # the second half of a double tap
            return self
        rows, index = list(self.rows), self.keys.index(key)
        rows[index - 1], rows[index] = rows[index], rows[index - 1]
        return self._replace(rows=tuple(rows))

    def renamed(self, old: str, new: str) -> Form:
        """The seats get new keys, so that their text fields are made anew."""

        def follows(seat: Seat) -> Seat:
            return Seat(new) if seat.person and reading(seat.name) == reading(old) else seat

        shift = self.next_key
        rows = tuple((key + shift, follows(seat)) for key, seat in self.rows)
        starter = None if self.starter is None else self.starter + shift
        return self._replace(rows=rows, starter=starter, next_key=2 * shift)

    def changed(self, key: int, seat: Seat) -> Form:
        return self._replace(rows=tuple((key, seat) if row[0] == key else row for row in self.rows))
