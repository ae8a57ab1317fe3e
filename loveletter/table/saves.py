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
# Marks a match that was ended on purpose. Without it, no match means that the storage was emptied.
_ENDED = "match.ended"
_EMPTIED: Entries = {_MATCH: None, _ENDED: None}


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
        """Whether another tab has moved on or ended the match. An emptied storage gets the match back."""
        if self._blind or (found := await self._storage.read(_MATCH)) == self._stored:
            return False
        if found is not None:
            return True
        try:
            await self._squeeze_in({_MATCH: self._stored, _SPARE: self._stored}, _EMPTIED)
        except Conflict:
            return True
        return False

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
        changes = {**aside, _MATCH: text, _SPARE: text, _ENDED: None if text else "true"}
        try:
            await self._squeeze_in(changes, {_MATCH: self._stored})
        except Conflict:
            await self._squeeze_in(changes, _EMPTIED)

    async def _squeeze_in(self, changes: Entries, expect: Entries) -> None:
        """The running match matters more than its spare, and than the oldest replays."""
        without_spare = {**changes, _SPARE: None}
        for attempt in (changes, without_spare):
            with suppress(StorageError):
                await self._storage.write(attempt, expect)
                return
        await self.history.make_room_for(without_spare, expect)

    def _read(self, text: str) -> Loaded:
        try:
            return Loaded(self._reader.saved(text))
        except LoveLetterError as problem:
            return Loaded(None, problem)
