"""Keeps the settings stored, offers the storage again whatever it has refused, and asks it to last."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from loveletter.table.storage.settings import load_settings, save_settings
from loveletter.table.storage.texts import StorageError

if TYPE_CHECKING:
    from .session import Session

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5, 30


class Keeping:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._settings_read = self._settings_unsaved = False
        self._retrying: asyncio.Task[None] | None = None
        self.may_be_evicted = False
        """The browser has refused to promise that the storage will last."""

    @property
    def unsaved(self) -> bool:
        return self._settings_unsaved or any(table.unsaved for table in self._session.evening.tables)

    async def load_settings(self) -> None:
        with suppress(StorageError):
            await self._read_settings()

    async def save(self) -> None:
        """The settings, and then all that was refused earlier."""
        session = self._session
        try:
            await self._read_settings()
            await save_settings(session.device.storage, session.settings)
            self._settings_unsaved = False
        except StorageError:
            self._settings_unsaved = True
        await session.evening.save_again()

    def keep_trying(self) -> None:
        if self._refused and not self._retrying:
            self._retrying = self._session.spawn(self._retry())

    async def ask_to_persist(self) -> None:
        if self._session.evening.has_something_to_lose:
            self.may_be_evicted = not await self._session.device.persist()

    @property
    def _refused(self) -> bool:
        return self.unsaved or bool(self._session.evening.history.waiting)

    async def _read_settings(self) -> None:
        """Once. Until that has worked, a save would put the defaults over what is stored."""
        if not self._settings_read:
            stored = await load_settings(self._session.device.storage)
            self._session.settings, self._settings_read = self._session.settings.over(stored), True

    async def _retry(self) -> None:
        session, seconds = self._session, _FIRST_RETRY_SECONDS
        while self._refused:
            await session.clock.sleep(seconds)
            await (self.save() if self._settings_unsaved else session.evening.save_again())
            session.publish()
            seconds = min(2 * seconds, _LONGEST_RETRY_SECONDS)
        self._retrying = None
