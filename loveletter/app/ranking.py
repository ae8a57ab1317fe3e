"""The history, as standings and as each player's page."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from loveletter.table.history.standings import Group, Standings

from . import actions as do
from .sheets import HistorySheet, PlayerPage

if TYPE_CHECKING:
    from .session import Session

_PAGE = 6


class Ranking:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._standings: Standings | None = None

    def handle(self, action: do.Ranking) -> None:
        session = self._session
        match action:
            case do.OpenHistory():
                session.spawn(self._open())
            case do.ShowStandings(against_bots, group):
                if session.sheet(HistorySheet):
                    self._show(against_bots, group)
            case do.ShowMore():
                if sheet := session.sheet(HistorySheet):
                    session.open(replace(sheet, listed=sheet.listed + 4 * _PAGE))
            case do.OpenPage(player):
                if self._standings:
                    session.open(PlayerPage(self._standings.page(player)))
            case do.ClearHistory():
                session.spawn(self._clear())
            case _:
                assert_never(action)

    async def refresh(self) -> None:
        session = self._session
        if session.sheet(HistorySheet):
            await self._open()
        if shown := session.sheet(PlayerPage):
            if player := session.evening.players.get(shown.page.player.id):
                self.handle(do.OpenPage(player.id))
            else:
                session.close(PlayerPage)

    async def _open(self) -> None:
        self._standings = standings = await self._session.evening.standings()
        self._show(against_bots=bool(standings.against_bots) and not standings.friends, at=0)

    def _show(self, against_bots: bool, at: int) -> None:
        """The last group to play comes first, and everyone together last."""
        assert self._standings
        standings, today = self._standings, self._session.clock.today()
        groups = list(standings.groups)
        whole = len(groups) == 1 and len(groups[0].matches) == len(standings.friends)
        if not whole:
            groups.append(Group(standings.everyone, standings.friends))
        if against_bots:
            groups = [Group((), standings.against_bots)]
        at %= len(groups)
        everyone = not whole and at == len(groups) - 1
        levels, empty = (
            standings.levels if against_bots else {},
            not (standings.friends or standings.against_bots),
        )
        self._session.open(
            HistorySheet(against_bots, groups[at], at, len(groups), everyone, levels, empty, _PAGE, today)
        )

    async def _clear(self) -> None:
        await self._session.evening.history.clear()
        await self.refresh()
