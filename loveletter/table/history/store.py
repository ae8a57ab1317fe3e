"""Finished matches. Each has a result and a replay under keys of its own, so filing one reads no other."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from loveletter.engine import LoveLetterError, Malformed
from loveletter.formats.record import to_record

from ..people.roster import Roster
from ..saved_match import SavedMatch
from ..storage import document
from ..storage.texts import Conflict, Entries, Storage
from . import old_index
from .export import exported
from .order import newest_first, timed
from .summary import Summary, digest, read_summary, summary_of, write_result, write_summary

_RESULTS = "result."
"""A result's key goes on with the time that the match finished, so the keys are in the order of play."""
_STAMP, _CLEARED = "results.stamp", "cleared"
"""It changes with every write. Clearing leaves a mark there, which tells that from an emptied storage."""


class Filing(NamedTuple):
    summary: Summary
    text: str | None
    """Its match document; None for a result alone."""


class History:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage, reader: document.Reader) -> None:
        self._storage, self._reader = storage, reader
        self._read: tuple[str | None, list[Summary]] | None = None
        """The stamp and the results as they were last read."""
        self._old: list[Summary] | None = None
        self.roster = Roster(storage)
        self.waiting: list[SavedMatch] = []
        """Won matches that the storage has not taken yet, oldest first."""
        self.exists = False
        """Whether there were any matches at the last look."""
        self.vanished = False
        """There were, and they have gone although nobody cleared them."""

    async def check(self) -> str | None:
        """Notice whether the history has vanished, without reading it. Gives the stamp."""
        stamp = await self._storage.read(_STAMP)
        has_old = any([await self._storage.has(key) for key in old_index.KEYS])
        existed, self.exists = self.exists, has_old or stamp not in (None, _CLEARED)
        self.vanished |= existed and not self.exists and stamp is None
        if not has_old and self._old != []:
            self._old, self._read = [], None
        elif has_old and self._old == []:
            self._old = self._read = None
        return stamp

    async def summaries(self) -> list[Summary]:
        """Newest first. It is the very same list for as long as nothing has changed."""
        stamp = await self.check()
        if not self._read or self._read[0] != stamp:
            self._read = stamp, await self._listed(await self._storage.read_under(_RESULTS))
        return self._read[1]

    async def latest(self, count: int) -> list[Summary]:
        """The newest so many, without reading the others."""
        await self.check()
        return (await self._listed(await self._storage.read_under(_RESULTS, count)))[:count]

    async def open(self, summary: Summary) -> SavedMatch:
        """Raises LoveLetterError if the match is damaged or its moves are gone."""
        for saved in self.waiting:
            if summary_of(saved).ending == summary.ending:
                return saved
        if not summary.replay or (text := await self._storage.read(_replay_key(summary.id))) is None:
            raise Malformed("replay_gone")
        return self._reader.saved(text)

    async def add(self, saved: SavedMatch) -> None:
        """List a match that was just won. If the storage refuses it, it joins those that are `waiting`."""
        if all((saved.id, saved.match) != (other.id, other.match) for other in self.waiting):
            self.waiting = [*self.waiting, saved._replace(unfiled=False)]
        await self.add_waiting()

    async def add_waiting(self) -> None:
        while self.waiting:
            entry = entry_of(oldest := self.waiting[0])
            if not (oldest.finished_at and await self._added_alone(entry)):
                await self.add_all([entry])
            self.waiting = [saved for saved in self.waiting if saved is not oldest]

    async def add_all(self, entries: Sequence[Filing]) -> int:
        """List all of these or none. Gives how many were new."""
        while True:
            stamp, here = await self.check(), await self._with_endings(entries)
            by_id, by_ending = {one.id: one for one in here}, {one.ending: one for one in here if one.ending}
            changes, new = dict[str, str | None](), 0
            for summary, text in await self.in_order(entries):
                known = by_ending.get(summary.ending) or by_id.get(place := _place_for(summary, by_id))
                new += not known
                listed = _updated(known, summary, text) if known else summary._replace(id=place)
                if listed != known:
                    changes |= _entries(listed, None if known and known.replay else text)
                    by_id[listed.id] = by_ending[listed.ending or "none"] = listed
            with suppress(Conflict):  # another tab changed the history meanwhile
                await self._write(changes, {_STAMP: stamp})
                return new

    async def in_order(self, entries: Sequence[Filing]) -> list[Filing]:
        """Each with a time. A match that is here already keeps its own, and the others go by that."""
        if all(entry.summary.finished for entry in entries):
            return list(entries)
        here = await self._with_endings(entries)
        times = {one.ending: one.finished for one in here if one.ending}
        known = [one._replace(finished=one.finished or times.get(one.ending, "")) for one, _ in entries]
        return [Filing(one, entry.text) for one, entry in zip(timed(known, here), entries, strict=True)]

    async def amend(self, summary: Summary) -> None:
        """Store a result whose seats have changed. Its replay keeps the names that it was played under."""
        await self._write(_entries(summary, None), {})

    async def clear(self) -> None:
        while True:
            stamp, results = await self.check(), await self._storage.read_under(_RESULTS)
            old = await self._storage.read_many(old_index.KEYS)
            ids = [*map(_id_in, results), *(one for text in old for one in old_index.named_in(text or ""))]
            gone = dict.fromkeys([*results, *old_index.KEYS, *map(_replay_key, ids)])
            with suppress(Conflict):
                return await self._storage.write({**gone, _STAMP: _CLEARED}, {_STAMP: stamp})

    async def lines(self, summaries: Sequence[Summary]) -> Iterator[str]:
        """Each as an export holds it: the match, or its result where the moves are gone or damaged."""
        texts = await self._storage.read_many([_replay_key(summary.id) for summary in summaries])
        return (
            exported(text if one.replay else None, one) for one, text in zip(summaries, texts, strict=True)
        )

    async def _added_alone(self, entry: Filing) -> bool:
        """False if it is there already, or another ending of it is."""
        await self.check()
        try:
            await self._write(_entries(*entry), {_replay_key(entry.summary.id): None})
        except Conflict:
            return False
        return True

    async def _write(self, changes: Entries, expect: Entries) -> None:
        if changes:
            await self._storage.write({**changes, _STAMP: digest(sorted(changes.items()))}, expect)
            self.exists = True

    async def _listed(self, texts: dict[str, str]) -> list[Summary]:
        """These results and the old index's. One that was amended is in both, and its own key wins."""
        own = []
        for key, text in texts.items():
            finished, _, identity = key.removeprefix(_RESULTS).rpartition(".")
            if summary := _legible(text) or await self._from_its_replay(identity, finished):
                own.append(summary)
        ids = {summary.id for summary in own}
        listed = [*own, *(summary for summary in await self._old_index() if summary.id not in ids)]
        # Two tabs may each have filed one ending, at different times.
        return newest_first({one.ending or one.id: one for one in reversed(listed)}.values())

    async def _old_index(self) -> list[Summary]:
        if self._old is None:
            listed: dict[str, Summary] = {}
            for text in filter(None, await self._storage.read_many(old_index.KEYS)):
                legible = {summary.id: summary for summary in old_index.legible_in(text)}
                for identity in old_index.named_in(text):
                    if summary := legible.get(identity) or await self._from_its_replay(identity, ""):
                        place = _place_for(summary, listed)
                        listed.setdefault(
                            place, summary._replace(id=place, replay=summary.replay and place == identity)
                        )
            self._old = timed(list(listed.values()))
        return self._old

    async def _from_its_replay(self, identity: str, finished: str) -> Summary | None:
        """For a result that is damaged or has no digest of its ending."""
        with suppress(LoveLetterError):
            if (text := await self._storage.read(_replay_key(identity))) and (
                saved := self._reader.saved(text)
            ).match.winners:
                return summary_of(saved)._replace(id=identity, finished=finished)
        return None

    async def _with_endings(self, arriving: Sequence[Filing]) -> list[Summary]:
        """The results here. The first format's lack a digest, so it is worked out if their id comes again."""
        ids, here = {entry.summary.id for entry in arriving}, list(await self.summaries())
        for at, one in enumerate(here):
            if one.id in ids and not one.ending and (whole := await self._from_its_replay(one.id, "")):
                here[at] = one._replace(ending=whole.ending)
        return here


def entry_of(saved: SavedMatch) -> Filing:
    records = [to_record(round_) for round_ in saved.match.rounds]
    return Filing(summary_of(saved, records), document.write(saved, records))


def _replay_key(identity: str) -> str:
    return f"history.{identity}"


def _id_in(key: str) -> str:
    return key.rpartition(".")[2]


def _entries(summary: Summary, text: str | None) -> dict[str, str | None]:
    replay: dict[str, str | None] = {_replay_key(summary.id): text} if text else {}
    return {f"{_RESULTS}{summary.finished}.{summary.id}": write_result(summary), **replay}


@lru_cache(maxsize=4096)
def _legible(text: str) -> Summary | None:
    try:
        return read_summary(json.loads(text))
    except (ValueError, RecursionError):
        return None


def _updated(known: Summary, arriving: Summary, text: str | None) -> Summary:
    """A match that comes again may bring its replay, or a seat that was given to someone else since."""
    if arriving.amended > known.amended and len(arriving.seats) == len(known.seats):
        known = known._replace(seats=arriving.seats, amended=arriving.amended)
    return known._replace(replay=known.replay or bool(text))


def _place_for(summary: Summary, listed: dict[str, Summary]) -> str:
    """The match's own id, unless another ending has it. Without both digests, the results must tell."""
    known = listed.get(summary.id)
    if known is None or (not (known.ending and summary.ending) and known.tokens == summary.tokens):
        return summary.id
    return summary.ending or digest(write_summary(summary))
