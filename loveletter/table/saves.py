"""Keeps the running match in storage, and keeps whatever cannot be read out of harm's way."""

from contextlib import suppress
from typing import NamedTuple

from loveletter.engine import LoveLetterError

from . import document, kept
from .history import History
from .saved_match import SavedMatch
from .storage import Conflict, Entries, Storage, StorageError

# The spare is written with the match, not a move behind it: falling back on it must not be an undo.
_MATCH, _SPARE = "match", "match.spare"


class Loaded(NamedTuple):
    saved: SavedMatch | None
    problem: LoveLetterError | None = None
    """Why the save was kept aside; `saved` is then the last good one."""


class Saves:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage, reader: document.Reader) -> None:
        self._storage, self._reader = storage, reader
        self.history = History(storage, reader)
        self._stored: str | None = None
        self._unreadable: list[str] = []
        """Still under the match's keys. The next save moves them aside."""
        self._loaded = False
        self._blind = False
        """A match is being played although the storage has never answered."""

    async def load(self) -> Loaded:
        text = await self._storage.read(_MATCH)
        loaded = Loaded(None) if text is None else self._read(text)
        unreadable = []
        if text is not None and loaded.problem:
            unreadable = [text]
            if (spare := await self._storage.read(_SPARE)) and spare != text:
                loaded = loaded._replace(saved=self._read(spare).saved)
                unreadable = [text] if loaded.saved else [spare, text]
        # Only now: had a read failed, the next save would have overwritten what was not yet kept.
        self._stored, self._unreadable, self._loaded, self._blind = text, unreadable, True, False
        # A newer version's match stays in place while it can: that version may be open in another tab.
        if loaded.problem and (loaded.saved or loaded.problem.cause != "newer_version"):
            with suppress(StorageError, Conflict):  # then it stays where it is, until a save can move it
                await self.save(loaded.saved)
        return loaded

    async def changed_elsewhere(self) -> bool:
        return not self._blind and await self._storage.read(_MATCH) != self._stored

    async def save(self, saved: SavedMatch | None) -> None:
        """Raises Conflict if another tab has saved since this one last read or wrote."""
        text = saved and document.write(saved)
        try:
            await self._write(text)
        except StorageError:
            self._blind = not self._loaded
            raise
        self._stored, self._unreadable, self._loaded, self._blind = text, [], True, False

    async def kept_aside(self) -> list[str]:
        """Whatever could not be read, exactly as it was found. The newest save comes last."""
        indexes, matches = [await kept.texts(self._storage, shelf) for shelf in (kept.INDEXES, kept.MATCHES)]
        return [*indexes, *matches, *(text for text in self._unreadable if text not in matches)]

    async def _write(self, text: str | None) -> None:
        if self._blind:  # neither the match on the table nor one that was there before may be lost
            self._stored = await self._storage.read(_MATCH)
            self._unreadable = [self._stored] if self._stored else []
        aside = await kept.adding(self._storage, kept.MATCHES, self._unreadable)
        changes = {**aside, _MATCH: text, _SPARE: text}
        try:
            await self._storage.write(changes, {_MATCH: self._stored})
        except StorageError:
            await self._squeeze_in(changes)

    async def _squeeze_in(self, changes: Entries) -> None:
        """The running match matters more than its spare, and than the history."""
        for room in [{}, *await self.history.evictions()]:
            with suppress(StorageError):
                return await self._storage.write({**room, **changes, _SPARE: None}, {_MATCH: self._stored})
        raise StorageError

    def _read(self, text: str) -> Loaded:
        try:
            return Loaded(self._reader.saved(text))
        except LoveLetterError as problem:
            return Loaded(None, problem)
