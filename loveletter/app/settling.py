"""Times how long the same things have been on the screen, for the guard against clumsy touches."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from loveletter.table.scenes import Cover

from .guard import SECONDS_UNTIL, Readiness
from .sheets import Question, Sheet
from .state import Screen, SecretScreen, ShowdownScreen, TableScreen, TurnScreen

if TYPE_CHECKING:
    from .session import Session


class Settling:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._shown: object = None
        self._timer: asyncio.Task[None] | None = None
        self.readiness = Readiness.SETTLED

    def follow(self, screen: Screen, sheets: Sequence[Sheet]) -> None:
        """The first screen of a start is ready at once: no finger has pressed anything yet."""
        before, self._shown = self._shown, (type(screen), _step(screen), *map(_kind, sheets))
        if before and before != self._shown:
            self.restart(Readiness.NEW)

    def restart(self, readiness: Readiness) -> None:
        if self._timer:
            self._timer.cancel()
        self.readiness = readiness
        self._timer = self._session.spawn(self._settle())

    async def _settle(self) -> None:
        session = self._session
        await session.drawn()
        start = session.clock.now()
        for readiness, seconds in SECONDS_UNTIL.items():
            if readiness > self.readiness:
                await session.clock.sleep(start + seconds - session.clock.now())
                self.readiness = readiness
                session.publish()


def _step(screen: Screen) -> object:
    """What brings other buttons to one kind of screen."""
    if isinstance(screen, TableScreen):
        return screen.waiting if isinstance(screen.waiting, Cover) else None
    if isinstance(screen, ShowdownScreen):
        return bool(screen.end)
    if isinstance(screen, TurnScreen):
        return screen.choice.turn
    return screen.scene if isinstance(screen, SecretScreen) else None


def _kind(sheet: Sheet) -> object:
    return sheet.key if isinstance(sheet, Question) else type(sheet)
