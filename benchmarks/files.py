"""How soon a huge wrong file is refused, and what a long history costs to import, rank and export."""

import asyncio
import platform
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice, pairwise
from pathlib import Path
from random import Random

from loveletter.app.transfer.files import LIMIT, Imported, export_history, import_file
from loveletter.cli import records
from loveletter.engine import LoveLetterError
from loveletter.formats.documents import MEGABYTE
from loveletter.table.evening import Evening
from loveletter.table.history.store import History
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from loveletter.table.storage import document
from loveletter.table.storage.texts import MemoryStorage
from loveletter.text.words import card_names, default_names

READER = document.Reader(card_names(), default_names)


def small_matches(count: int) -> bytes:
    rng, lines = Random(0), list[str]()
    setup = Setup((Seat("Mei"), Seat("Theo")), goal=1)
    while len(lines) < count:
        saved = SavedMatch.begin(setup, 0, "2026-02-14", rng)
        while not saved.match.winners:
            saved = saved.after(rng.choice(saved.match.round.legal_moves), rng)
        if len(saved.match.round.moves) <= 5:  # so that 13,000 fit in one file
            lines.append(document.write(saved))
    return "\n".join(lines).encode()


class Reports:
    def __init__(self) -> None:
        self.times: list[float] = []

    async def __call__(self, done: float) -> bool:
        self.times.append(time.process_time())
        return True


@contextmanager
def timed(what: str) -> Iterator[Reports]:
    reports, began = Reports(), time.process_time()
    yield reports
    times = [began, *reports.times, time.process_time()]
    pause = max(later - earlier for earlier, later in pairwise(times))
    print(f"{what}: {times[-1] - began:.2f} s" + (f", longest pause {pause:.2f} s" if reports.times else ""))


async def standings(storage: MemoryStorage) -> None:
    evening = Evening(storage, READER, Random(0))
    found = await evening.read_history()
    assert found.groups and found.everyone and found.page(evening.players.listed[0].id).matches


async def long_history(count: int) -> None:
    data, storage = small_matches(count), MemoryStorage()
    with timed(f"Import {count:,} matches ({len(data) / MEGABYTE:.1f} MB)") as reports:
        imported = await import_file(data, READER, History(storage, READER), reports)
    assert isinstance(imported, Imported) and imported.new == count
    with timed("  list them"):
        await History(storage, READER).summaries()
    with timed("  list them, and work out the standings and a player's page"):
        await standings(storage)
    with timed("  add one that was just won"):
        await History(storage, READER).add(READER.saved(small_matches(1).decode())._replace(id="won"))
    with timed("  export them") as reports:
        await export_history(History(storage, READER), reports)


def refused_in_the_app(path: Path) -> None:
    try:
        asyncio.run(import_file(path.read_bytes(), READER, History(MemoryStorage(), READER), Reports()))
    except LoveLetterError:
        return
    raise AssertionError("it was not refused")


def refused_by_replay(path: Path) -> None:
    """It goes on to print an error for every line, so the first thousand stand for the rest."""
    assert all(isinstance(one, LoveLetterError) for one in islice(records.each_round(str(path)), 1000))


def refusal(what: str, data: bytes, refuse: Callable[[Path], None]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "file.json")).write_bytes(data)
        began = time.process_time()
        refuse(path)
        seconds = time.process_time() - began
        tracemalloc.start()  # a second run, since tracing is slow
        refuse(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    print(f"Refuse {what}: {seconds:.2f} s (target 2), {peak / MEGABYTE:.0f} MB")


def one_line_array(size: int) -> bytes:
    return b"[" + b"{}," * (size // 3 - 2) + b"{}]"


def main() -> None:
    print(f"Processor time in Python {platform.python_version()}, with the storage in memory")
    lines = b"{}\n" * (LIMIT // 3)
    refusal("8 MB of {} lines, in the app", lines, refused_in_the_app)
    refusal("8 MB of {} lines, replay's first 1,000", lines, refused_by_replay)
    refusal("an 8 MB array, in the app", one_line_array(LIMIT), refused_in_the_app)
    refusal("a 64 MB array, in the app", one_line_array(records.LIMIT), refused_in_the_app)
    refusal("a 64 MB array, replay", one_line_array(records.LIMIT), refused_by_replay)
    for count in (2000, 13_000):
        asyncio.run(long_history(count))


if __name__ == "__main__":
    main()
