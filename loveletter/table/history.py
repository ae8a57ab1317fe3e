"""Finished matches. A small index is read for the list; a match itself only when it is opened."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from loveletter.engine import EDITIONS, Edition, LoveLetterError
from loveletter.formats.fields import Fields, as_number

from . import document, kept
from .saved_match import SavedMatch
from .setup import Seat
from .storage import Conflict, Entries, Storage

KEPT = 50
_INDEX, _VERSION = "history", 1
_NAMED = re.compile(f'"id": ?"({document.ID})"')


class Summary(NamedTuple):
    id: str
    date: str
    edition: Edition
    seats: tuple[Seat, ...]
    tokens: tuple[int, ...]
    goal: int

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, tokens in enumerate(self.tokens) if tokens >= self.goal)


class Tally(NamedTuple):
    name: str
    won: int
    played: int


class _Index(NamedTuple):
    text: str | None
    summaries: list[Summary]
    whole: bool
    """All of the text was understood, so that writing it anew loses nothing."""


class History:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage, reader: document.Reader) -> None:
        self._storage, self._reader = storage, reader

    async def summaries(self) -> list[Summary]:
        """Newest first."""
        return (await self._index()).summaries

    async def open(self, summary: Summary) -> SavedMatch:
        """Raises LoveLetterError if the match is damaged or gone."""
        return self._reader.saved(await self._storage.read(_key(summary.id)) or "")

    async def add(self, saved: SavedMatch) -> None:
        new, match = _summary_of(saved), {_key(saved.id): document.write(saved)}
        while True:
            index = await self._index()
            others = (summary for summary in index.summaries if summary.id != new.id)
            changes = await self._keeping(index, _newest_first([new, *others]), KEPT)
            with suppress(Conflict):  # another tab added a match meanwhile
                return await self._storage.write({**match, **changes}, {_INDEX: index.text})

    async def clear(self) -> None:
        while True:
            text = await self._storage.read(_INDEX)
            keys = [_INDEX, *map(_key, _NAMED.findall(text or ""))]
            with suppress(Conflict):
                return await self._storage.write(dict.fromkeys(keys), {_INDEX: text})

    async def export(self) -> str:
        """One match a line. A damaged one is left out, or the whole file would be refused."""
        lines = []
        for summary in await self.summaries():
            with suppress(LoveLetterError):
                lines.append(f"{document.write(await self.open(summary))}\n")
        return "".join(lines)

    async def evictions(self) -> list[Entries]:
        """Ever larger changes that would make room, by forgetting the oldest matches."""
        index = await self._index()
        old = index.summaries
        counts = sorted({min(2**power, len(old)) for power in range(KEPT.bit_length() + 1)} - {0})
        return [await self._keeping(index, old, len(old) - count) for count in counts]

    async def _index(self) -> _Index:
        """A damaged or newer one gives the matches that it still names, as far as they can be read."""
        text = await self._storage.read(_INDEX)
        if (summaries := [] if text is None else _read_index(text)) is not None:
            return _Index(text, summaries, whole=True)
        found = []
        for identity in dict.fromkeys(_NAMED.findall(text or "")):
            with suppress(LoveLetterError):
                saved = self._reader.saved(await self._storage.read(_key(identity)) or "")
                if saved.id == identity and saved.match.winners:
                    found.append(_summary_of(saved))
        return _Index(text, _newest_first(found), whole=False)

    async def _keeping(self, index: _Index, summaries: Sequence[Summary], count: int) -> Entries:
        """The changes that leave the first `count` of `summaries` as the history."""
        unreadable = [index.text] if index.text and not index.whole else []
        return {
            **await kept.adding(self._storage, kept.INDEXES, unreadable),
            **{_key(summary.id): None for summary in summaries[count:]},
            _INDEX: _write_index(summaries[:count]) if count else None,
        }


def tallies(summaries: Sequence[Summary], shown: Callable[[str, int], str]) -> list[Tally]:
    played, won = Counter[str](), Counter[str]()
    for summary in summaries:
        names = [shown(seat.name, number) for number, seat in enumerate(summary.seats)]
        played.update(names)
        won.update(names[seat] for seat in summary.winners)
    return sorted((Tally(name, won[name], played[name]) for name in played), key=lambda t: (-t.won, t.played))


def _key(identity: str) -> str:
    return f"{_INDEX}.{identity}"


def _summary_of(saved: SavedMatch) -> Summary:
    match = saved.match
    return Summary(saved.id, saved.date, match.edition, saved.seats, match.tokens, match.goal)


def _newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: summary.date, reverse=True)


def _write_index(summaries: Sequence[Summary]) -> str:
    matches = [
        summary._asdict()
        | {"edition": summary.edition.name, "seats": [seat._asdict() for seat in summary.seats]}
        for summary in summaries
    ]
    return json.dumps({"version": _VERSION, "matches": matches}, ensure_ascii=False)


def _read_index(text: str) -> list[Summary] | None:
    """None unless all of it is understood."""
    try:
        fields = Fields(json.loads(text))
        if fields.number("version") != _VERSION:
            return None
        summaries = [_read_summary(Fields(entry)) for entry in fields.items("matches")]
    except (ValueError, KeyError, RecursionError):
        return None
    sound = all(len(summary.seats) == len(summary.tokens) and summary.winners for summary in summaries)
    return summaries if sound else None


def _read_summary(fields: Fields) -> Summary:
    return Summary(
        fields.text("id"),
        fields.text("date"),
        EDITIONS[fields.text("edition")],
        tuple(map(Seat.read, fields.items("seats"))),
        tuple(as_number(tokens, "tokens") for tokens in fields.items("tokens")),
        fields.number("goal"),
    )
