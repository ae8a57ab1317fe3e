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

from loveletter.app.transfer.files import LIMIT, export_history, read_parcel, unpack
from loveletter.bots import choose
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
from loveletter.text.card_names import card_names
from loveletter.text.words import default_names

READER = document.Reader(card_names, default_names)


def real_matches(count: int) -> list[bytes]:
    """Four-player matches to four tokens, in files as large as the app takes."""
    rng, texts = Random(0), list[str]()
    setup = Setup(tuple(map(Seat, ("Mei", "Theo", "Ada", "Jun"))), goal=4)
    while len(texts) < 100:
        saved = SavedMatch.begin(setup, 0, "2026-02-14", rng)._replace(id="NUMBER")
        while not saved.match.winners:
            round_ = saved.match.round
            if round_.turn is None:
                saved = saved.next_round(rng)
            else:
                saved = saved.after(choose("normal", round_.seat_view(round_.turn), rng), rng)
        texts.append(document.write(saved._replace(unfiled=False)))
    lines = [texts[number % 100].replace("NUMBER", f"{number:016x}").encode() for number in range(count)]
    each = int(0.9 * LIMIT * count / sum(map(len, lines)))
    return [b"\n".join(lines[first : first + each]) for first in range(0, count, each)]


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


def started(storage: MemoryStorage) -> Evening:
    return Evening(storage, READER, Random(0))


async def import_all(files: list[bytes], storage: MemoryStorage, reports: Reports) -> None:
    evening = started(storage)
    for data in files:
        await unpack(await read_parcel(data, READER, reports), {}, evening, Random(0))


async def long_history(count: int) -> None:
    files, storage = real_matches(count), MemoryStorage()
    with timed(f"Import {count:,} matches ({sum(map(len, files)) / MEGABYTE:.1f} MB)") as reports:
        await import_all(files, storage, reports)
    with timed("  list them, and work out the standings and a player's page"):
        found = await (evening := started(storage)).read_history()
        assert found.groups and len(found.page(evening.players.listed[0].id).matches) == count
    won = READER.saved(files[0].partition(b"\n")[0].decode())._replace(
        id="won", finished_at="2027-01-01T00:00:00.000Z"
    )
    before, began = dict(storage.entries), time.process_time()
    await (evening := started(storage)).history.add(won)
    await evening.streak(won.seats[won.match.winners[0]], against_bots=False)
    seconds, written = time.process_time() - began, dict(storage.entries.items() - before.items())
    size = sum(map(len, written.values()))
    print(f"  file a win and count its streak: {1000 * seconds:.1f} ms, {size:,} characters")
    with timed("  export them") as reports:
        await export_history(History(storage, READER), reports)


def refused_in_the_app(path: Path) -> None:
    try:
        asyncio.run(read_parcel(path.read_bytes(), READER, Reports()))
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
    for count in (10, 2000, 20_000):
        asyncio.run(long_history(count))


if __name__ == "__main__":
    main()
