"""What is chosen before a match: who sits where, the edition and the house rules."""

from __future__ import annotations

from typing import NamedTuple

from loveletter.bots import LEVELS
from loveletter.engine import EDITIONS, Edition, Malformed
from loveletter.formats.fields import Fields, plain, quoted

from . import names

BOT_LEVELS = tuple(level for level in LEVELS if level != "random")
FEWEST_SEATS = min(min(edition.goals) for edition in EDITIONS.values())
MOST_SEATS = max(max(edition.goals) for edition in EDITIONS.values())


class Seat(NamedTuple):
    name: str = ""
    """Empty for the default, which follows the language."""
    bot: str | None = None

    @classmethod
    def read(cls, written: object) -> Seat:
        fields = Fields(written)
        bot = plain(fields.text("bot")) if "bot" in fields else None
        if bot is not None and bot not in BOT_LEVELS:
            raise Malformed("wrong_value", field="bot", value=quoted(bot))
        return cls(names.clean(fields.text("name", "")), bot)


def check_seats(seats: tuple[Seat, ...], defaults: names.DefaultNames) -> None:
    names.check([seat.name for seat in seats], defaults)
    if all(seat.bot for seat in seats):
        raise Malformed("no_person")


def editions_for(players: int) -> list[Edition]:
    return [edition for edition in EDITIONS.values() if players in edition.goals]


class Setup(NamedTuple):
    seats: tuple[Seat, ...] = (Seat(), Seat())
    edition: Edition = EDITIONS["classic"]
    goal: int | None = None
    """None for the edition's own number."""
    face_up: bool = False
    first_look: bool = False
    """The device goes round once before each round's first turn."""

    @property
    def tokens_to_win(self) -> int:
        return self.goal or self.edition.goals[len(self.seats)]

    @property
    def offers_face_up(self) -> bool:
        return self.edition.face_up_house_rule and len(self.seats) == 2

    def seated(self, seats: tuple[Seat, ...]) -> Setup:
        """With these seats, in the same edition if it takes that many."""
        fitting = editions_for(len(seats))
        return self._replace(seats=seats, edition=self.edition if self.edition in fitting else fitting[0])

    def tidied(self) -> Setup:
        return self._replace(seats=tuple(seat._replace(name=names.clean(seat.name)) for seat in self.seats))
