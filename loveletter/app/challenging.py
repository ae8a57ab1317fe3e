"""One person against the rivals."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from loveletter.table.scenes import MatchEnd
from loveletter.table.seat import RIVALS, Seat
from loveletter.table.setup import Setup

from . import actions as do
from .sheets import Rivals

if TYPE_CHECKING:
    from .session import Session

_MOST_RIVALS = 3


class Challenging:
    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def setup(self) -> Setup:
        return self._session.evening.players.current(self._session.settings.bots_setup)

    def handle(self, action: do.Challenging) -> None:
        session = self._session
        match action:
            case do.OpenRivals():
                session.spawn(self.show())
            case do.ToggleRival(rival):
                chosen = [seat.rival for seat in self.setup.seats if seat.rival]
                chosen = [one for one in chosen if one != rival] if rival in chosen else [*chosen, rival]
                session.setting_up.remember(self._against(*chosen[-_MOST_RIVALS:] or [rival]))
                session.spawn(self.show())
            case do.PlayBots():
                session.setting_up.begin(self.setup)
            case do.TakeOnRival(rival):
                session.setting_up.begin(self._against(rival))
            case _:
                assert_never(action)

    def play_as(self, seat: Seat) -> None:
        seats = tuple(seat if old.person else old for old in self.setup.seats)
        self._session.setting_up.remember(self.setup._replace(seats=seats))

    async def show(self) -> None:
        standings = await self._session.evening.standings()
        self._session.open(Rivals(self.setup, {rival: standings.rival(rival) for rival in RIVALS}))

    def _against(self, *rivals: str) -> Setup:
        person = next(seat for seat in self.setup.seats if seat.person)
        return self.setup.seated((person, *map(Seat.of_rival, rivals)))


def next_rival(end: MatchEnd) -> str:
    """The one after the strongest who has just been beaten; empty if there is none."""
    seats, cast = end.public.seats, [*RIVALS, ""]
    beaten = [cast.index(seat.rival) for seat in seats if seat.rival]
    won = end.public.against_bots and all(seats[seat].person for seat in end.winners)
    return cast[max(beaten) + 1] if won and beaten else ""
