"""The evening at the table: who sits out, joins or is minded by a bot, and finishing early."""

from __future__ import annotations

from collections.abc import Awaitable
from contextlib import suppress
from typing import TYPE_CHECKING, assert_never

from loveletter.table.scenes import MatchEnd
from loveletter.table.seat import Seat
from loveletter.table.seating import Seating
from loveletter.table.storage.texts import StorageError

from . import actions as do
from .challenging import next_rival
from .sheets import SeatingSheet
from .state import MatchEndScreen

if TYPE_CHECKING:
    from .session import Session

_STAND_IN = "normal"


class Hosting:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._counted: MatchEnd | None = None
        self._streak = 0

    def handle(self, action: do.Hosting) -> None:
        session, table = self._session, self._session.real_table
        match action:
            case do.OpenSeating():
                self.show()
            case do.ChangeSeat(seat, "hand_to_bot"):
                session.spawn(self.changing(table.hand_to_bot(seat, _STAND_IN)))
            case do.ChangeSeat(seat, change):
                ways = {"sit_out": table.sit_out, "come_back": table.come_back, "take_back": table.take_back}
                session.spawn(self.changing(ways[change](seat)))
            case do.Join(newcomer):
                session.spawn(self.join(newcomer))
            case do.FinishNow():
                session.spawn(table.finish_now())
            case do.CallLastRound(on):
                session.spawn(self._call_last_round(on))
            case _:
                assert_never(action)

    def show(self) -> None:
        table = self._session.real_table
        if public := table.running:
            between_rounds = table.seating
            seating = between_rounds or Seating(public.seats, public.away)
            self._session.open(SeatingSheet(public, seating, bool(between_rounds)))

    async def join(self, seat: Seat) -> None:
        """Raises Malformed."""
        session, table = self._session, self._session.real_table
        await self.changing(session.evening.join(table, seat))
        if table is session.evening.friends:
            session.setting_up.remember(session.settings.setup._replace(seats=table.everyone))

    async def changing(self, change: Awaitable[None]) -> None:
        await change
        self._session.publish()  # a new scene closes every sheet, and this one is wanted still
        self.show()

    def ending(self, end: MatchEnd) -> MatchEndScreen:
        if end is not self._counted:
            self._counted, self._streak = end, 0
            self._session.spawn(self._count_streak(end))
        lost = not any(end.public.seats[seat].person for seat in end.winners)
        return MatchEndScreen(end, lost, self._streak, next_rival(end))

    async def _call_last_round(self, on: bool) -> None:
        session = self._session
        await session.real_table.call_last_round(on)
        session.publish()
        session.notices.acknowledge("last_round" if on else "playing_on")

    async def _count_streak(self, end: MatchEnd) -> None:
        session, (winner, *sharing) = self._session, end.winners
        if not (sharing or session.evening.history.waiting or winner in end.uncredited):
            with suppress(StorageError):
                standings = await session.evening.standings()
                self._streak = standings.streak(end.public.seats[winner], end.public.against_bots)
