"""Import and export of files, a little at a time, so that the screen goes on drawing."""

import datetime
import time
from contextlib import suppress
from typing import NamedTuple

from loveletter.engine import LoveLetterError, Malformed
from loveletter.formats.documents import MEGABYTE
from loveletter.table.history.store import Entry, History, entry_of
from loveletter.table.history.summary import Summary
from loveletter.table.people.players import Players
from loveletter.table.people.roster import write_players
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.storage import document
from loveletter.table.storage.document import Reader
from loveletter.table.storage.match_file import read_file
from loveletter.table.storage.texts import StorageError

from ..effects import ReportProgress

LIMIT = 8 * MEGABYTE
"""The most bytes that the app reads from a file, or writes to one."""
BATCH = 500
"""Matches to a transaction."""
REPORT_EVERY = 0.05
"""Seconds of work."""


class Imported(NamedTuple):
    new: int
    present: int
    refused: int
    problem: LoveLetterError | None
    """The first refusal."""
    stopped: bool
    """The player cancelled. What had been read by then is added."""
    full: bool = False
    """The storage took some of the matches, and no more."""


async def import_file(
    data: bytes, reader: Reader, history: History, progress: ReportProgress
) -> SavedMatch | Imported:
    """A lone unfinished match is given back, to be taken up. Finished ones join the history.

    Raises LoveLetterError if nothing can be read, and StorageError if nothing could be added.
    """
    job, reporter = _Import(history), _Reporter(progress)
    unfinished = None
    for line, read, done in read_file(data, LIMIT, reader):
        if isinstance(read, LoveLetterError):
            job.refuse(read)
        elif isinstance(read, Players):
            await job.meet(read)
        elif isinstance(read, Summary):
            await job.take(Entry(read, None))
        elif read.match.winners:
            await job.take(entry_of(read))
        else:
            unfinished = read
            job.refuse_unfinished(line)
        if job.full or not await reporter.goes_on(done):
            return await job.finish(stopped=not job.full)
    imported = await job.finish(stopped=False)
    if imported.new or imported.present or job.met:
        return imported
    if unfinished and imported.refused == 1:
        return unfinished
    assert imported.problem
    # Beside one unfinished match, a broken line is the fault to name.
    raise job.damage or imported.problem


async def export_history(history: History, progress: ReportProgress) -> list[str] | None:
    """The files' texts, each small enough to be imported; None if cancelled. Raises StorageError."""
    summaries, reporter = await history.summaries(), _Reporter(progress)
    players = (await history.roster.load()).knowing(seat for one in summaries for seat in one.seats)
    # Each file begins with the players, so that the files can be imported in any order.
    heading = f"{write_players(players)}\n" if players != Players() else ""
    files, whole = [[heading]], LIMIT - len(heading.encode())
    room = whole

    def add(line: str) -> None:
        nonlocal room
        if (size := len(line.encode())) > room:
            files.append([heading])
            room = whole
        files[-1].append(line)
        room -= size

    for line in waiting_lines(history):
        add(line)
    for start in range(0, len(summaries), BATCH):
        for count, line in enumerate(await history.lines(summaries[start : start + BATCH]), start + 1):
            add(f"{line}\n")
            if not await reporter.goes_on(count / len(summaries)):
                return None
    return [text for lines in files if (text := "".join(lines))]


def waiting_lines(history: History) -> list[str]:
    """The won matches that the storage has refused, newest first. They need no storage to be exported."""
    return [f"{document.write(saved)}\n" for saved in reversed(history.waiting)]


def file_name(kind: str, now: datetime.datetime, part: int | None = None) -> str:
    """For a "match", the "history", a save that was "kept" aside, or the picture of a "result"."""
    suffix = {"history": "jsonl", "result": "png"}.get(kind, "json")
    number = "" if part is None else f"-{part}"
    return f"love-letter-{kind}-{now:%Y-%m-%d-%H%M%S}{number}.{suffix}"


class _Reporter:
    def __init__(self, progress: ReportProgress) -> None:
        self._progress, self._last = progress, time.monotonic()

    async def goes_on(self, done: float) -> bool:
        if time.monotonic() - self._last < REPORT_EVERY:
            return True
        wanted = await self._progress(done)
        self._last = time.monotonic()
        return wanted


class _Import:
    """Gathers entries into transactions, and counts."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._batch: list[Entry] = []
        self._new = self._present = self._refused = 0
        self._problem: LoveLetterError | None = None
        self.damage: LoveLetterError | None = None
        """The first refusal of something that could not be read."""
        self.full = False
        self.met = False
        """The file has told who its players are."""
        self._seats: dict[Seat, None] = {}

    def refuse(self, error: LoveLetterError) -> None:
        self._refused += 1
        self._problem, self.damage = self._problem or error, self.damage or error

    def refuse_unfinished(self, line: int) -> None:
        self._refused += 1
        if self._problem is None:
            self._problem = Malformed("several_matches")
            self._problem.place["line"] = line

    async def meet(self, players: Players) -> None:
        await self._history.roster.change(lambda old: old.joined_by(players))
        self.met = True

    async def take(self, entry: Entry) -> None:
        self._batch.append(entry)
        if len(self._batch) == BATCH:
            await self._store()

    async def finish(self, stopped: bool) -> Imported:
        await self._store()
        if self._seats:
            with suppress(StorageError):  # the standings find them in the history all the same
                await self._history.roster.change(lambda old: old.knowing(self._seats, revive=not self.met))
        return Imported(self._new, self._present, self._refused, self._problem, stopped, self.full)

    async def _store(self) -> None:
        """Halves a batch that does not fit, so that the storage takes all that it has room for."""
        waiting, size, self._batch = self._batch, len(self._batch), []
        while waiting and not self.full:
            try:
                new = await self._history.add_all(part := waiting[:size])
            except StorageError:
                if size == 1 and not self._new:
                    raise
                size, self.full = size // 2, size == 1
            else:
                self._new, self._present = self._new + new, self._present + len(part) - new
                self._seats |= dict.fromkeys(seat for entry in part for seat in entry.summary.seats)
                waiting = waiting[size:]
