"""Import and export of files, a little at a time, so that the screen goes on drawing."""

import datetime
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from loveletter.engine import LoveLetterError, Malformed
from loveletter.formats.documents import MEGABYTE
from loveletter.table.evening import Evening
from loveletter.table.history.store import Filing, History, entry_of
from loveletter.table.history.summary import Summary
from loveletter.table.people.players import Players, joined_letters
from loveletter.table.people.roster import write_players
from loveletter.table.people.who_is_who import Answers, WhoIsWho
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.storage import document
from loveletter.table.storage.document import Reader
from loveletter.table.storage.match_file import read_file
from loveletter.table.storage.texts import StorageError

from ..effects import ReportProgress

LIMIT = 8 * MEGABYTE
"""The most bytes that the app reads from a file, or writes to one."""
BATCH = 2000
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


class Parcel(NamedTuple):
    """All that a file holds, checked, before anything of it is stored."""

    players: Players
    entries: list[Filing]
    running: SavedMatch | None
    """A lone unfinished match, which is taken up. Finished ones join the history."""
    refused: int
    problem: LoveLetterError | None
    stopped: bool

    @property
    def companies(self) -> list[tuple[Seat, ...]]:
        if self.running:
            return [self.running.everyone, *((one.sitter,) for one in self.running.left)]
        return [entry.summary.seats for entry in self.entries]


async def read_parcel(data: bytes, reader: Reader, progress: ReportProgress) -> Parcel:
    """Raises LoveLetterError if nothing can be read."""
    lists, entries, problems, unfinished = list[Players](), list[Filing](), list[LoveLetterError](), None
    reporter, stopped = _Reporter(progress), False
    for line, read, done in read_file(data, LIMIT, reader):
        if isinstance(read, LoveLetterError):
            problems.append(read)
        elif isinstance(read, Players):
            lists.append(read)
        elif isinstance(read, Summary):
            entries.append(Filing(read, None))
        elif read.match.winners:
            entries.append(entry_of(read))
        else:
            unfinished = read
            problems.append(Malformed("several_matches"))
            problems[-1].place["line"] = line
        if stopped := not await reporter.goes_on(done):
            break
    if entries or lists or stopped:
        return Parcel(_together(lists), entries, None, len(problems), next(iter(problems), None), stopped)
    if unfinished and len(problems) == 1:
        return Parcel(Players(), [], unfinished, 0, None, False)
    # Beside one unfinished match, a broken line is the fault to name.
    raise next((one for one in problems if one.cause != "several_matches"), problems[0])


async def who_is_who(parcel: Parcel, evening: Evening) -> WhoIsWho:
    """A running match needs no storage to be played, and so none to be imported."""
    ours: list[Sequence[Seat]] = []
    with suppress(*([StorageError] if parcel.running else [])):
        await evening.read_history()
        ours = await evening.people.companies()
    return WhoIsWho(evening.players, parcel.players, parcel.companies, ours)


async def unpack(parcel: Parcel, answers: Answers, evening: Evening, rng: Random) -> SavedMatch | Imported:
    """Store the players and the finished matches. Raises StorageError if nothing could be added."""
    players, ids = (await who_is_who(parcel, evening)).applied(answers, rng)

    def here(seat: Seat) -> Seat:
        return (
            seat._replace(player=ids[seat.identity])
            if ids.get(seat.identity, seat.identity) != seat.identity
            else seat
        )

    if saved := parcel.running:
        with suppress(StorageError):
            await evening.people.change(lambda _: players)
        left = tuple(one._replace(sitter=here(one.sitter)) for one in saved.left)
        return saved.with_everyone(tuple(players.today(here(seat)) for seat in saved.everyone))._replace(
            left=left
        )
    await evening.people.change(lambda _: players)
    entries = [Filing(one._replace(seats=tuple(map(here, one.seats))), text) for one, text in parcel.entries]
    new, present, full = await _store(await evening.history.in_order(entries), evening.history)
    return Imported(new, present, parcel.refused, parcel.problem, parcel.stopped, full)


async def export_history(history: History, progress: ReportProgress) -> list[str] | None:
    """The files' texts, each small enough to be imported; None if cancelled. Raises StorageError."""
    summaries, reporter = await history.summaries(), _Reporter(progress)
    players = (await history.roster.load()).knowing(seat for one in summaries for seat in one.seats)
    players = replace(players, answers={})  # they are this device's own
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


def _together(lists: Sequence[Players]) -> Players:
    """An export in several files has the players in each, and the files may have been joined."""
    listed = {player.id: player for players in lists for player in players.listed}
    former = {one: old for players in lists for one, old in players.former.items()}
    letters = joined_letters(*(pair for players in lists for pair in players.letters.items()))
    return Players((), former, {}, letters).adding(listed.values())


async def _store(waiting: list[Filing], history: History) -> tuple[int, int, bool]:
    """How many were new and how many there already, and whether the storage is full.

    A batch that does not fit is halved, so that the storage takes all that it has room for.
    """
    size, new, present = min(BATCH, len(waiting)), 0, 0
    while waiting and size:
        try:
            added = await history.add_all(part := waiting[:size])
        except StorageError:
            if size == 1 and not new:
                raise
            size //= 2
        else:
            new, present, waiting = new + added, present + len(part) - added, waiting[size:]
    return new, present, bool(waiting)
