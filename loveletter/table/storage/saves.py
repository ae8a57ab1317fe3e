"""Keeps a running match in storage, and keeps whatever cannot be read out of harm's way."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from loveletter.engine import LoveLetterError

from ..history.store import History
from ..saved_match import SavedMatch
from . import document, kept
from .texts import Conflict, Entries, Storage, StorageError

LATEST = "match.latest"
"""Present if the game against bots was played last."""


class Slot(NamedTuple):
    """The keys of one save."""

    match: str

    @property
    def spare(self) -> str:
        """Written with the match, not a move behind it: falling back on it must not be an undo."""
        return f"{self.match}.spare"

    @property
    def ended(self) -> str:
        """Marks a match that was ended on purpose. Without it, no match means an emptied storage."""
        return f"{self.match}.ended"

    @property
    def emptied(self) -> Entries:
        return {self.match: None, self.ended: None}

    def holding(self, text: str | None) -> Entries:
        latest = {LATEST: "bots" if self == BOTS else None} if text else {}
        return {self.match: text, self.spare: text, self.ended: None if text else "true", **latest}


FRIENDS, BOTS = Slot("match"), Slot("match.bots")


class Loaded(NamedTuple):
    saved: SavedMatch | None
    problem: LoveLetterError | None = None
    """Why the save was kept aside; `saved` is then the last good one."""


class Saves:
    """Methods raise StorageError."""

    def __init__(
        self,
        storage: Storage,
        reader: document.Reader,
        slot: Slot = FRIENDS,
        history: History | None = None,
        on_save: Callable[[Slot], None] = lambda slot: None,
    ) -> None:
        self._storage, self._reader, self._slot, self._on_save = storage, reader, slot, on_save
        self.history = history or History(storage, reader)
        self._stored: str | None = None
        self._unfiled: SavedMatch | None = None
        """The stored match, if it is won and the history does not have it yet."""
        self._unreadable: list[str] = []
        """Still under the match's keys. The next save moves them aside."""
        self.loaded = False
        self._blind = False
        """A match is being played although the storage has never answered."""

    async def load(self) -> Loaded:
        text = await self._storage.read(self._slot.match)
        loaded = Loaded(None) if text is None else self._read(text)
        unreadable = []
        if text is not None and loaded.problem:
            unreadable = [text]
            if (spare := await self._storage.read(self._slot.spare)) and spare != text:
                loaded = loaded._replace(saved=self._read(spare).saved)
                unreadable = [text] if loaded.saved else [spare, text]
        # Only now: had a read failed, the next save would have overwritten what was not yet kept.
        self._note_stored(text, loaded.saved, unreadable)
        # A newer version's match stays in place while it can: that version may be open in another tab.
        if loaded.problem and (loaded.saved or loaded.problem.cause != "newer_version"):
            with suppress(StorageError, Conflict):  # then it stays where it is, until a save can move it
                await self.save(loaded.saved)
        return loaded

    async def changed_elsewhere(self) -> bool:
        """Whether another tab has moved on or ended the match. An emptied storage gets the match back."""
        if self._blind or (found := await self._storage.read(self._slot.match)) == self._stored:
            return False
        if found is not None:
            return True
        try:
            await self._storage.write(self._slot.holding(self._stored), self._slot.emptied)
        except Conflict:
            return True
        return False

    async def save(self, saved: SavedMatch | None) -> None:
        """Raises Conflict if another tab has saved since this one last read or wrote."""
        if text := saved and document.write(saved):
            self._on_save(self._slot)
        try:
            await self._write(saved, text)
        except StorageError:
            self._blind = not self.loaded
            raise
        self._note_stored(text, saved, [])

    async def kept_aside(self) -> list[str]:
        """Whatever could not be read, exactly as it was found. The newest save comes last."""
        shelves = (kept.PLAYERS, kept.INDEXES, kept.MATCHES)
        texts = [text for shelf in shelves for text in await kept.texts(self._storage, shelf)]
        return [*texts, *(text for text in self._unreadable if text not in texts)]

    async def _write(self, saved: SavedMatch | None, text: str | None) -> None:
        if self._blind:  # neither the match on the table nor one that was there before may be lost
            self._stored = await self._storage.read(self._slot.match)
            self._unreadable = [self._stored] if self._stored else []
            found = self._read(self._stored).saved if self._stored else None
            self._unfiled = found if found and found.unfiled else None
        # A won match is never overwritten before the history has it, whichever tab it was won in.
        if (won := self._unfiled) and not (saved and (saved.id, saved.match) == (won.id, won.match)):
            await self.history.add(won)
        aside = await kept.adding(self._storage, kept.MATCHES, self._unreadable)
        changes = {**aside, **self._slot.holding(text)}
        try:
            await self._storage.write(changes, {self._slot.match: self._stored})
        except Conflict:
            await self._storage.write(changes, self._slot.emptied)

    def _note_stored(self, text: str | None, saved: SavedMatch | None, unreadable: list[str]) -> None:
        self._stored, self._unreadable, self.loaded, self._blind = text, unreadable, True, False
        self._unfiled = saved if saved and saved.unfiled else None

    def _read(self, text: str) -> Loaded:
        try:
            return Loaded(self._reader.saved(text))
        except LoveLetterError as problem:
            return Loaded(None, problem)
