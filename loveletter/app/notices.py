"""Which one thing the banner says, if any."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state import Notice, Screen, TableScreen

if TYPE_CHECKING:
    from .session import Session


class Notices:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._acknowledgement: Notice | None = None

    def current(self, screen: Screen) -> Notice | None:
        session, tables = self._session, self._session.evening.tables
        if self._acknowledgement and session.page == "match":
            return self._acknowledgement
        if session.evening.history.vanished:
            return "vanished"
        if session.keeping.unsaved:
            return "unsaved"
        if any(table.overtaken for table in tables):
            return "overtaken"
        if session.evening.history.waiting:
            return "unfiled"
        running = (
            session.real_table.running if session.page == "match" and not session.practice.kind else None
        )
        offered = session.settings.sound_offered or session.settings.sound
        in_sight = running and (isinstance(screen, TableScreen) or not running.covers)
        return "sound" if in_sight and not offered else None

    def acknowledge(self, notice: Notice) -> None:
        """Say that a touch was heard, until the match moves on."""
        self._acknowledgement = notice

    def new_scene(self) -> None:
        self._acknowledgement = None

    def dismiss(self) -> None:
        evening = self._session.evening
        if self._session.state.notice == "sound":
            self.sound_was_offered()
        self._acknowledgement, evening.history.vanished = None, False
        for table in evening.tables:
            table.overtaken = False

    def sound_was_offered(self) -> None:
        session = self._session
        if not session.settings.sound_offered and not session.practice.kind:
            session.change_settings(session.settings._replace(sound_offered=True))
