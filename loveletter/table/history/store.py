"""Finished matches. An index of results is read for the list; a match itself only when it is opened."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from loveletter.engine import LoveLetterError, Malformed

from ..people.roster import Roster
from ..saved_match import SavedMatch
from ..storage import document, kept
from ..storage.texts import Conflict, Entries, Storage
from .index import legible_in, named_in, newest_first, read_index, write_index
from .summary import Summary, digest, summary_of, write_result, write_summary

_INDEX = "results"
_CLEARED = "results.cleared"
"""Marks a history that was cleared on purpose. Without it, no index means an emptied storage."""
FIRST_INDEX = "history"
"""Where the first format kept its index. Version 2.0.0 could leave one there beside today's."""


class Entry(NamedTuple):
    summary: Summary
    text: str | None
    """Its match document; None for a result alone."""


class _Index(NamedTuple):
    texts: Entries
    """Under both keys. A write takes over what the first format's lists."""
    summaries: list[Summary]
    unreadable: list[str]
    """The texts that were not wholly understood, and must be kept aside before they are replaced."""


class _Merged(NamedTuple):
    old: list[Summary]
    new: list[Summary]
    replays: dict[str, str]
    """The match documents to store, by key."""


class History:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage, reader: document.Reader) -> None:
        self._storage, self._reader = storage, reader
        self._last = _Index({}, [], [])
        """The index as last read or written, so that it is parsed only when another tab has changed it."""
        self.roster = Roster(storage)
        self.waiting: list[SavedMatch] = []
        """Won matches that the storage has not taken yet, oldest first."""
        self.vanished = False
        """The index was there, and has gone although nobody cleared it. For the screen to reset."""
        self.exists = False
        """Whether there was an index when it was last looked for."""

    async def summaries(self) -> list[Summary]:
        """Newest first."""
        return list((await self._index()).summaries)

    async def open(self, summary: Summary) -> SavedMatch:
        """Raises LoveLetterError if the match is damaged or its moves are gone."""
        if not summary.replay or (text := await self._storage.read(_key(summary.id))) is None:
            raise Malformed("replay_gone")
        return self._reader.saved(text)

    async def check(self) -> None:
        """Look for the index without reading it, so as to notice if it has vanished."""
        await self._note_index(await self._storage.has(_INDEX))

    async def add(self, saved: SavedMatch) -> None:
        """List a match that was just won. If the storage refuses it, it joins those that are `waiting`."""
        if all((saved.id, saved.match) != (other.id, other.match) for other in self.waiting):
            self.waiting.append(saved._replace(unfiled=False))
        await self.add_waiting()

    async def add_waiting(self) -> None:
        while self.waiting:
            oldest = self.waiting[0]
            await self._add([entry_of(oldest)], just_won=True)
            self.waiting = [saved for saved in self.waiting if saved is not oldest]

    async def add_all(self, entries: Sequence[Entry]) -> int:
        """List all of these or none. Gives how many were new."""
        return await self._add(entries, just_won=False)

    async def clear(self) -> None:
        while True:
            texts = await self._texts()
            keys = [*texts, *(_key(one) for text in texts.values() for one in named_in(text or ""))]
            with suppress(Conflict):
                return await self._storage.write({**dict.fromkeys(keys), _CLEARED: "true"}, texts)

    async def write_with(self, changes: Entries, expect: Entries) -> None:
        """Write the index in today's format, and these in the same write. Raises Conflict."""
        index = await self._index()
        await self._write(index, index.summaries, changes, expect)

    async def lines(self, summaries: Sequence[Summary]) -> Iterator[str]:
        """Each as an export holds it: the match, or its result where the moves are gone or damaged."""
        texts = await self._storage.read_many([_key(summary.id) for summary in summaries])
        return (
            document.write(saved) if (saved := self._readable(text)) else write_result(summary)
            for summary, text in zip(summaries, texts, strict=True)
        )

    async def _texts(self) -> Entries:
        keys = (_INDEX, FIRST_INDEX)
        return dict(zip(keys, await self._storage.read_many(keys), strict=True))

    async def _index(self) -> _Index:
        texts = await self._texts()
        await self._note_index(texts[_INDEX] is not None)
        if texts != self._last.texts:
            listed, unreadable = dict[str, Summary](), []
            for text in (text for text in texts.values() if text is not None):
                if (summaries := read_index(text)) is None:
                    summaries = await self._salvaged(text)
                    unreadable += [text] if text else []
                for summary in summaries:
                    place = _place_for(summary, listed)
                    if place != summary.id:  # another ending of the match has its id
                        summary = summary._replace(id=place, replay=False)
                    listed.setdefault(place, summary)
            self._last = _Index(texts, newest_first(listed.values()), unreadable)
        return self._last

    async def _note_index(self, exists: bool) -> None:
        existed, self.exists = self.exists, exists
        if existed and not exists and not await self._storage.has(_CLEARED):
            self.vanished = True

    async def _salvaged(self, text: str) -> list[Summary]:
        """What a damaged or newer index still tells, and the readable matches that it only names."""
        found, named = {summary.id: summary for summary in legible_in(text)}, named_in(text)
        for identity, saved in (await self._stored([one for one in named if one not in found])).items():
            found[identity] = summary_of(saved)._replace(id=identity)
        return newest_first(found[identity] for identity in named if identity in found)

    async def _stored(self, identities: Sequence[str]) -> dict[str, SavedMatch]:
        texts = await self._storage.read_many([_key(one) for one in identities]) if identities else []
        found = zip(identities, map(self._readable, texts), strict=True)
        return {identity: saved for identity, saved in found if saved}

    def _readable(self, text: str | None) -> SavedMatch | None:
        with suppress(LoveLetterError):
            if text and (saved := self._reader.saved(text)).match.winners:
                return saved
        return None

    async def _merged(self, index: _Index, entries: Sequence[Entry]) -> _Merged:
        listed = {summary.id: summary for summary in index.summaries}
        arriving = {entry.summary.id for entry in entries}
        unmarked = [one for one in arriving if one in listed and not listed[one].ending]
        for identity, saved in (await self._stored(unmarked)).items():
            listed[identity] = listed[identity]._replace(ending=summary_of(saved).ending)
        endings = {summary.ending: summary.id for summary in listed.values() if summary.ending}
        replays = {}
        for summary, text in entries:
            identity = endings.get(summary.ending) or _place_for(summary, listed)
            if (known := listed.get(identity)) is None or (text and not known.replay):
                listed[identity] = summary._replace(id=identity)
                if summary.ending:
                    endings[summary.ending] = identity
                if text:
                    replays[_key(identity)] = text
        summaries, old = list(listed.values()), len({summary.id for summary in index.summaries})
        return _Merged(summaries[:old], summaries[old:], replays)

    async def _add(self, entries: Sequence[Entry], just_won: bool) -> int:
        while True:
            index = await self._index()
            old, new, replays = await self._merged(index, entries)
            with suppress(Conflict):  # another tab changed the history meanwhile
                if new or replays:
                    listed = [*new, *old] if just_won else [*old, *new]
                    await self._write(index, newest_first(listed), replays, {})
                return len(new)

    async def _write(
        self, index: _Index, summaries: list[Summary], changes: Entries, expect: Entries
    ) -> None:
        aside = await kept.adding(self._storage, kept.INDEXES, index.unreadable)
        texts = {_INDEX: write_index(summaries) if summaries else None, FIRST_INDEX: None}
        await self._storage.write({**aside, **changes, **texts, _CLEARED: None}, {**index.texts, **expect})
        self._last, self.exists = _Index(texts, summaries, []), bool(summaries)


def entry_of(saved: SavedMatch) -> Entry:
    return Entry(summary_of(saved), document.write(saved))


def _key(identity: str) -> str:
    return f"history.{identity}"


def _place_for(summary: Summary, listed: dict[str, Summary]) -> str:
    """The match's own id, unless another ending has it. Without both digests, the results must tell."""
    known = listed.get(summary.id)
    if known is None or (not (known.ending and summary.ending) and known.tokens == summary.tokens):
        return summary.id
    return summary.ending or digest(write_summary(summary))
