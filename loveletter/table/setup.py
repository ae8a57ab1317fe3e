"""What is chosen before a match: who sits where, the edition and the house rules."""

from __future__ import annotations

from typing import NamedTuple

from loveletter.engine import EDITIONS, Edition, Malformed
from loveletter.engine.deal import MOST_SEATS
from loveletter.formats.fields import quoted

from .people import names
from .seat import RIVALS, Seat, against_bots, crests_of

__all__ = ["FEWEST_SEATS", "MOST_SEATS", "Setup", "check_seats", "editions_for", "next_bot"]

FEWEST_SEATS = min(min(edition.goals) for edition in EDITIONS.values())


def check_seats(seats: tuple[Seat, ...], defaults: names.DefaultNames) -> None:
    names.check([seat.name for seat in seats], defaults)
    if all(seat.bot for seat in seats):
        raise Malformed("no_person")
    rivals = [seat.rival for seat in seats if seat.rival]
    if twice := [rival for rival in rivals if rivals.count(rival) > 1]:
        raise Malformed("wrong_value", field="rival", value=quoted(twice[0]))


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

    @property
    def against_bots(self) -> bool:
        return against_bots(self.seats)

    @property
    def crests(self) -> tuple[int, ...]:
        return crests_of(self.seats)

    def seated(self, seats: tuple[Seat, ...]) -> Setup:
        """With these seats, in the same edition if it takes that many."""
        fitting = editions_for(len(seats))
        return self._replace(seats=seats, edition=self.edition if self.edition in fitting else fitting[0])

    def tidied(self) -> Setup:
        return self._replace(seats=tuple(seat._replace(name=names.clean(seat.name)) for seat in self.seats))


def next_bot(seats: tuple[Seat, ...]) -> Seat:
    """The rival after the strongest who is seated, or a bot with no name once the whole cast is."""
    cast, seated = list(RIVALS), {seat.rival for seat in seats}
    after = max((at + 1 for at, rival in enumerate(cast) if rival in seated), default=0)
    free = [rival for rival in cast[after:] + cast[:after][::-1] if rival not in seated]
    return Seat.of_rival(free[0]) if free else Seat(bot="normal")
