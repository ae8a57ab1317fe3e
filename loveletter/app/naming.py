"""The players that the device knows: their names, crests and preferences."""

from __future__ import annotations

from collections.abc import Awaitable
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from loveletter.engine import Malformed
from loveletter.table.people.players import Player
from loveletter.table.seat import Seat
from loveletter.text.errors import cause_of

from . import actions as do
from .sheets import Message, NameSheet, PlayerList, PlayerSheet, SeatingSheet, WhichTwin

if TYPE_CHECKING:
    from .session import Session


class Naming:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._typed: dict[do.AskName, str] = {}
        """Kept when the sheet closes, so that Back loses nothing."""

    def handle(self, action: do.Naming) -> None:
        session, evening = self._session, self._session.evening
        match action:
            case do.OpenPlayers():
                session.open(PlayerList(evening.players.listed))
            case do.EditPlayer(name, crest):
                session.spawn(self._edit(name, crest))
            case do.AskName():
                session.open(NameSheet(action, self._typed.get(action, action.name), self._offered(action)))
            case do.TypeName(typed):
                if sheet := session.sheet(NameSheet):
                    self._typed[sheet.asked] = typed
                    session.open(replace(sheet, typed=typed, problem=""))
            case do.GiveName(name):
                if sheet := session.sheet(NameSheet):
                    session.spawn(self._give(sheet, sheet.typed if name is None else name))
            case do.SetCrest(player, crest):
                session.spawn(self._telling(player, evening.set_crest(player, crest)))
            case do.Prefer(player, preferences):
                session.spawn(self._telling(player, evening.prefer(player, preferences)))
            case do.MergePlayer(player, into):
                session.close(WhichTwin)
                session.spawn(self._telling(player, evening.merge(player, into)))
            case do.RemovePlayer(player):
                session.spawn(self._telling(player, evening.remove(player)))
            case _:
                assert_never(action)

    def _offered(self, asked: do.AskName) -> tuple[Player, ...]:
        players, table = self._session.evening.players, self._session.real_table
        seated = [players.get(seat.identity) for seat in table.everyone] if asked.purpose != "alone" else []
        others = (player for player in reversed(players.listed) if player not in seated)
        return () if asked.purpose == "player" else tuple(others)

    async def _edit(self, name: str, crest: int | None) -> None:
        try:
            if player := await self._session.evening.meet(name, crest):
                self._show(player)
        except Malformed as problem:
            self._refuse(problem)

    def _refuse(self, problem: Malformed) -> None:
        say = self._session.say
        self._session.open(Message(say("players"), cause_of(problem, say)))

    def _show(self, player: Player) -> None:
        others = tuple(other for other in self._session.evening.players.listed if other != player)
        self._session.open(PlayerSheet(player, others))

    async def _give(self, sheet: NameSheet, name: str) -> None:
        session, evening, subject = self._session, self._session.evening, sheet.asked.subject
        try:
            match sheet.asked.purpose:
                case "join":
                    await session.hosting.join(Seat(name))
                case "seat":
                    await session.hosting.changing(
                        evening.rename_seat(session.real_table, int(subject), name)
                    )
                case "player":
                    await self._changing(subject, evening.rename(subject, name))
                case "alone":
                    player = await evening.meet(name)
                    session.challenging.play_as(player.seat if player else Seat())
                    await session.challenging.show()
        except Malformed as problem:
            session.open(replace(sheet, problem=cause_of(problem, session.say)))
        else:
            self._typed.pop(sheet.asked, None)
            session.close(NameSheet)

    async def _telling(self, identity: str, change: Awaitable[None]) -> None:
        try:
            await self._changing(identity, change)
        except Malformed as problem:
            self._refuse(problem)

    async def _changing(self, identity: str, change: Awaitable[None]) -> None:
        """Whatever sheet shows the player shows the change."""
        session, evening = self._session, self._session.evening
        before, seating = evening.players.get(identity), session.sheet(SeatingSheet)
        await change
        session.publish()
        after = evening.players.get(identity)
        if before:
            session.setting_up.follow(before.name, after.name if after else "")
        if seating:
            session.hosting.show()
        if session.sheet(PlayerList):
            self.handle(do.OpenPlayers())
        await session.ranking.refresh()
        if after:
            self._show(after)
        else:
            session.close(PlayerSheet)
