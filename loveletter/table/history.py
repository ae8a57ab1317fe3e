"""Finished matches. A small index is read for the list; a match itself only when it is opened."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from loveletter.engine import EDITIONS, Edition, LoveLetterError
from loveletter.engine.fields import Fields, as_number

from . import document
from .setup import Seat
from .sitting import Sitting
from .storage import Conflict, Entries, Storage

KEPT = 50
_INDEX = "history"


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


class History:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage, reader: document.Reader) -> None:
        self._storage, self._reader = storage, reader

    async def summaries(self) -> list[Summary]:
        """Newest first."""
        return _read_index(await self._storage.read(_INDEX))

    async def open(self, summary: Summary) -> Sitting:
        """Raises LoveLetterError if the match is damaged or gone."""
        return self._reader.saved(await self._storage.read(_key(summary)) or "")

    async def add(self, sitting: Sitting) -> None:
        match = sitting.match
        new = Summary(sitting.id, sitting.date, match.edition, sitting.seats, match.tokens, match.goal)

        def with_new(old: list[Summary]) -> list[Summary]:
            others = [summary for summary in old if summary.id != new.id]
            return sorted([new, *others], key=lambda summary: summary.date, reverse=True)[:KEPT]

        await self._rewrite(with_new, {_key(new): document.write(sitting)}, new)

    async def clear(self) -> None:
        await self._rewrite(lambda _: [], {})

    async def export(self) -> str:
        """One match a line."""
        texts = [await self._storage.read(_key(summary)) for summary in await self.summaries()]
        return "".join(f"{text}\n" for text in texts if text)

    async def evictions(self) -> list[Entries]:
        """Ever larger changes that would make room, by forgetting the oldest matches."""
        old = await self.summaries()
        counts = sorted({min(2**power, len(old)) for power in range(KEPT.bit_length() + 1)} - {0})
        return [_changes(old, old[:-count]) for count in counts]

    async def _rewrite(
        self, change: Callable[[list[Summary]], list[Summary]], matches: Entries, *added: Summary
    ) -> None:
        while True:
            index = await self._storage.read(_INDEX)
            old = _read_index(index)
            try:
                return await self._storage.write(
                    {**matches, **_changes([*old, *added], change(old))}, {_INDEX: index}
                )
            except Conflict:  # another tab added a match meanwhile
                continue


def tallies(summaries: Sequence[Summary], shown: Callable[[str, int], str]) -> list[Tally]:
    played, won = Counter[str](), Counter[str]()
    for summary in summaries:
        names = [shown(seat.name, number) for number, seat in enumerate(summary.seats)]
        played.update(names)
        won.update(names[seat] for seat in summary.winners)
    return sorted((Tally(name, won[name], played[name]) for name in played), key=lambda t: (-t.won, t.played))


def _key(summary: Summary) -> str:
    return f"{_INDEX}.{summary.id}"


def _changes(old: Sequence[Summary], kept: Sequence[Summary]) -> Entries:
    index = [
        summary._asdict()
        | {"edition": summary.edition.name, "seats": [seat._asdict() for seat in summary.seats]}
        for summary in kept
    ]
    gone = {_key(summary) for summary in old} - {_key(summary) for summary in kept}
    return {**dict.fromkeys(gone), _INDEX: json.dumps(index, ensure_ascii=False) if index else None}


def _read_index(text: str | None) -> list[Summary]:
    try:
        entries = json.loads(text or "[]")
    except ValueError:
        return []
    return [
        summary for entry in (entries if isinstance(entries, list) else []) if (summary := _summary(entry))
    ]


def _summary(entry: object) -> Summary | None:
    try:
        fields = Fields(entry)
        summary = Summary(
            fields.text("id"),
            fields.text("date"),
            EDITIONS[fields.text("edition")],
            tuple(map(Seat.read, fields.items("seats"))),
            tuple(as_number(tokens, "tokens") for tokens in fields.items("tokens")),
            fields.number("goal"),
        )
    except (LoveLetterError, KeyError):
        return None
    return summary if len(summary.seats) == len(summary.tokens) and summary.winners else None
