"""Which one thing the banner says, if any."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state import Notice, Screen, TableScreen

if TYPE_CHECKING:
    from .session import Session


class Notices:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._drops_told = 0

    def current(self, screen: Screen) -> Notice | None:
        session, tables = self._session, self._session.evening.tables
        if session.settings_unsaved or any(table.unsaved for table in tables):
            return "unsaved"
        if any(table.overtaken for table in tables):
            return "overtaken"
        if session.evening.history.replays_dropped > self._drops_told:
            return "replays_dropped"
        if any(table.unfiled for table in tables):
            return "unfiled"
        running = (
            session.real_table.running if session.page == "match" and not session.practice.kind else None
        )
        offered = session.settings.sound_offered or session.settings.sound
        in_sight = running and (isinstance(screen, TableScreen) or not running.covers)
        return "sound" if in_sight and not offered else None

    def dismiss(self) -> None:
        evening = self._session.evening
        if self._session.state.notice == "sound":
            self.sound_was_offered()
        self._drops_told = evening.history.replays_dropped
        for table in evening.tables:
            table.overtaken = False

    def sound_was_offered(self) -> None:
        session = self._session
        if not session.settings.sound_offered and not session.practice.kind:
            session.change_settings(session.settings._replace(sound_offered=True))
