"""What has been filled in on the New game screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from loveletter.table.setup import FEWEST_SEATS, MOST_SEATS, Seat, Setup


class Form(NamedTuple):
    setup: Setup
    keys: tuple[int, ...]
    """One for each seat, which follows it when it moves, and so does its text field."""
    starter: int | None = None
    """A key; None to draw lots."""
    moved: bool = False
    """The number of seats has just changed the edition."""

    def seated(self, rows: list[tuple[int, Seat]]) -> Form:
        keys = tuple(key for key, _ in rows)
        setup = self.setup.seated(tuple(seat for _, seat in rows))
        moved = setup.edition is not self.setup.edition or (self.moved and len(keys) == len(self.keys))
        return Form(setup, keys, self.starter if self.starter in keys else None, moved)

    @property
    def rows(self) -> list[tuple[int, Seat]]:
        return list(zip(self.keys, self.setup.seats, strict=True))

    def added(self) -> Form:
        """A seat that follows a bot's is the same bot, which spares a lone player most of the touches."""
        seat = Seat(bot=self.setup.seats[-1].bot)
        return self.seated([*self.rows, (max(self.keys) + 1, seat)][:MOST_SEATS])

    def removed(self, key: int) -> Form:
        return (
            self.seated([row for row in self.rows if row[0] != key])
            if len(self.keys) > FEWEST_SEATS
            else self
        )

    def raised(self, key: int) -> Form:
        if key not in self.keys[1:]:  # the second half of a double tap
            return self
        rows, index = self.rows, self.keys.index(key)
        rows[index - 1], rows[index] = rows[index], rows[index - 1]
        return self.seated(rows)

    def edited(self, key: int, edit: Callable[[Seat], Seat]) -> Form:
        return self.seated([(other, edit(seat) if other == key else seat) for other, seat in self.rows])
