"""Keeps the running match in storage, and keeps whatever cannot be read out of harm's way."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from loveletter.engine import LoveLetterError

from . import document
from .history import History
from .sitting import Sitting
from .storage import Conflict, Entries, Storage, StorageError

# The spare is written with the match, not a move behind it: falling back on it must not be an undo.
_MATCH, _SPARE = "match", "match.spare"


class Loaded(NamedTuple):
    sitting: Sitting | None
    problem: LoveLetterError | None = None
    """Why the save was kept aside; `sitting` is then the last good one."""


class Saves:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage, reader: document.Reader) -> None:
        self._storage, self._reader = storage, reader
        self.history = History(storage, reader)
        self._stored: str | None = None
        self._unwritten: dict[str, str] = {}

    async def load(self) -> Loaded:
        text = self._stored = await self._storage.read(_MATCH)
        if text is None:
            return Loaded(None)
        try:
            return Loaded(self._reader.saved(text))
        except LoveLetterError as problem:
            await self._keep_aside(text)
            sitting = await self._spare()
            with suppress(StorageError, Conflict):  # then it stays where it is, until a save can move it
                await self.save(sitting)
            return Loaded(sitting, problem)

    async def changed_elsewhere(self) -> bool:
        return await self._storage.read(_MATCH) != self._stored

    async def save(self, sitting: Sitting | None) -> None:
        """Raises Conflict if another tab has saved since this one last read or wrote."""
        text = sitting and document.write(sitting)
        changes = {**self._unwritten, _MATCH: text, _SPARE: text}
        try:
            await self._storage.write(changes, {_MATCH: self._stored})
        except StorageError:
            await self._squeeze_in(changes)
        self._stored, self._unwritten = text, {}

    async def kept_aside(self) -> list[str]:
        """Every save that could not be read, exactly as it was found, oldest first."""
        texts = []
        for number in count():
            key = f"kept.{number}"
            if (text := self._unwritten.get(key, await self._storage.read(key))) is None:
                break
            texts.append(text)
        return texts

    async def _squeeze_in(self, changes: Entries) -> None:
        """The running match matters more than its spare, and than the history."""
        for room in [{}, *await self.history.evictions()]:
            with suppress(StorageError):
                return await self._storage.write({**room, **changes, _SPARE: None}, {_MATCH: self._stored})
        raise StorageError

    async def _spare(self) -> Sitting | None:
        if (text := await self._storage.read(_SPARE)) is None:
            return None
        try:
            return self._reader.saved(text)
        except LoveLetterError:
            await self._keep_aside(text)
            return None

    async def _keep_aside(self, text: str) -> None:
        if text not in (kept := await self.kept_aside()):
            self._unwritten[f"kept.{len(kept)}"] = text
