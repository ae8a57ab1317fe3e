from random import Random

import pytest

from loveletter.engine import LoveLetterError
from loveletter.table import document
from loveletter.table.history import KEPT, History, Tally, tallies
from loveletter.table.saves import Saves
from loveletter.table.setup import Seat
from loveletter.text.words import words_for
from tests.table.tabletop import (
    READER,
    Disk,
    begun,
    finished,
    in_a_loop,
    opened_tab,
    scenes_to_the_end,
    seated,
    step,
    stored,
)


async def history_of(*saved_matches):
    disk = Disk()
    history = History(disk, READER)
    for saved in saved_matches:
        await history.add(saved)
    return disk, history


async def ids(history):
    return [summary.id for summary in await history.summaries()]


def numbered(count):
    return [finished(seed % 3, id=f"m{seed}") for seed in range(count)]


@in_a_loop
async def test_a_match_is_listed_once_when_it_is_won_and_can_be_opened():
    disk, history = await history_of()
    async for scene in scenes_to_the_end(await seated(begun(), disk)):
        assert len(await ids(history)) == (max(scene.public.tokens) >= 2)
    (summary,) = await history.summaries()
    assert (summary.tokens, summary.winners) == (scene.public.tokens, scene.winners)
    assert await history.open(summary) == stored(disk)


@in_a_loop
async def test_a_match_that_the_history_could_not_take_is_listed_at_a_later_save():
    disk, history = await history_of()
    disk.unreadable = {"history"}
    table = await seated(finished(id="won"), disk)
    disk.unreadable = set()
    await table.seat(None)
    assert await ids(history) == ["won"]


@in_a_loop
async def test_only_the_newest_are_kept_and_nothing_is_left_of_the_others():
    disk, history = await history_of(*numbered(KEPT + 2), finished(id="old", date="2020-01-01"))
    newest = [f"m{number}" for number in range(KEPT + 1, 1, -1)]
    assert await ids(history) == newest
    assert disk.entries.keys() == {"history", *(f"history.{name}" for name in newest)}


@in_a_loop
async def test_the_tally_counts_each_name_wherever_it_sat():
    match = finished()
    (winner,) = match.match.winners

    def won_by(name, *others):
        seats = [Seat(other) for other in others]
        seats.insert(winner, Seat(name))
        return match._replace(seats=tuple(seats))

    won = [won_by("Mei", "Theo", "Ada"), won_by("Mei", "Ada", "Jun"), won_by("Ada", "Mei", "Theo")]
    _, history = await history_of(*(one._replace(id=str(number)) for number, one in enumerate(won)))
    assert tallies(await history.summaries(), words_for("en").name) == [
        Tally("Mei", 2, 3),
        Tally("Ada", 1, 3),
        Tally("Jun", 0, 1),
        Tally("Theo", 0, 2),
    ]


@in_a_loop
async def test_an_exported_history_imports_as_the_same_history_however_often():
    disk, history = await history_of(*numbered(4), finished(edition="premium"))
    again, _ = await history_of(*READER.file((await history.export()).encode())[::-1] * 2)
    assert again.entries == disk.entries


@in_a_loop
async def test_clearing_leaves_the_running_match_and_nothing_else():
    disk, history = await history_of(*numbered(3))
    await seated(begun(), disk)
    await history.clear()
    assert disk.entries.keys() == {"match", "match.spare"}


@in_a_loop
async def test_the_history_is_not_read_at_the_start_or_during_play():
    disk, _ = await history_of(*numbered(3))
    disk.reads.clear()
    await seated(begun(), disk)
    await step(await opened_tab(disk), Random(0))
    assert set(disk.reads) == {"match"}


@pytest.mark.parametrize("damage", ["", "?"], ids=["whole", "damaged"])
@in_a_loop
async def test_the_oldest_matches_give_way_to_the_running_one(damage):
    disk, history = await history_of(*numbered(12))
    disk.entries["history"] += damage
    disk.room = disk.used
    table = await seated(begun(), disk)
    assert not table.unsaved and stored(disk) == begun()
    left = await ids(history)
    assert 0 < len(left) < 12 and left == [f"m{11 - age}" for age in range(len(left))]


@in_a_loop
async def test_the_history_is_not_given_up_for_a_match_that_would_not_fit_anyway():
    disk, history = await history_of(*numbered(3))
    disk.room = 10
    assert (await seated(begun(), disk)).unsaved and len(await ids(history)) == 3


@pytest.mark.parametrize(
    ("spoil", "salvaged"),
    [
        (lambda text: text[:-30], ["m1", "m0"]),
        (lambda text: text.replace('"version": 1', '"version": 2'), ["m1", "m0"]),
        (lambda text: text.replace("classic", "unheard of", 1), ["m1", "m0"]),
        (lambda text: "[" * 100_000, []),
    ],
    ids=["cut short", "newer", "one bad entry", "nothing legible"],
)
@in_a_loop
async def test_an_unreadable_index_is_kept_aside_and_the_matches_that_it_names_stay(spoil, salvaged):
    disk, history = await history_of(*numbered(2))
    text = disk.entries["history"] = spoil(disk.entries["history"])
    assert await ids(history) == salvaged and disk.entries["history"] == text
    await history.add(finished(id="new"))
    assert await ids(history) == ["new", *salvaged]
    assert await Saves(disk, READER).kept_aside() == [text]
    assert {"history.m0", "history.m1"} < disk.entries.keys()


@in_a_loop
async def test_a_damaged_match_says_so_and_harms_no_other():
    disk, history = await history_of(*numbered(2))
    disk.entries["history.m1"] = disk.entries["history.m1"][:50]
    bad, good = await history.summaries()
    with pytest.raises(LoveLetterError, match="cut short"):
        await history.open(bad)
    assert document.write(await history.open(good)) == disk.entries["history.m0"]


@in_a_loop
async def test_an_export_leaves_out_a_damaged_match_so_that_the_rest_can_be_imported():
    disk, history = await history_of(*numbered(3))
    disk.entries["history.m1"] = disk.entries["history.m1"][:50]
    assert [one.id for one in READER.file((await history.export()).encode())] == ["m2", "m0"]


@in_a_loop
async def test_two_tabs_that_finish_at_once_both_list_their_match():
    disk, history = await history_of()
    write = disk.write

    async def overtaken(changes, expect=None):
        disk.write = write
        await History(disk, READER).add(finished(id="theirs"))
        await write(changes, expect)

    disk.write = overtaken
    await history.add(finished(id="ours"))
    assert await ids(history) == ["ours", "theirs"]
