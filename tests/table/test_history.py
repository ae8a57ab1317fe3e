from functools import cache
from random import Random

import pytest

from loveletter.engine import LoveLetterError, Malformed
from loveletter.table.history.store import Entry, History
from loveletter.table.history.summary import summary_of
from loveletter.table.storage import document
from loveletter.table.storage.saves import Saves
from loveletter.table.storage.texts import StorageError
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


async def replays(history):
    return [summary.replay for summary in await history.summaries()]


@cache
def ending(seed):
    return finished(seed)


def numbered(count):
    return [ending(seed % 3)._replace(id=f"m{seed}") for seed in range(count)]


@in_a_loop
async def test_a_match_is_listed_once_when_it_is_won_and_can_be_opened():
    disk, history = await history_of()
    async for scene in scenes_to_the_end(await seated(begun(), disk)):
        assert len(await ids(history)) == (max(scene.public.tokens) >= 2)
    (summary,) = await history.summaries()
    assert (summary.tokens, summary.winners) == (scene.public.tokens, scene.winners)
    assert await history.open(summary) == stored(disk)._replace(concluded=False)


@in_a_loop
async def test_every_match_is_kept_newest_first():
    disk, _ = await history_of(*numbered(60), finished(id="old", date="2020-01-01"))
    history = History(disk, READER)
    assert await ids(history) == [*(f"m{number}" for number in reversed(range(60))), "old"]
    assert [await history.open(one) for one in await history.summaries()][:60] == numbered(60)[::-1]


@in_a_loop
async def test_one_ending_is_one_entry_and_two_endings_are_two():
    first, second = (ending(seed)._replace(id="x" * 64) for seed in (0, 1))
    _, history = await history_of(first, second, first._replace(concluded=True, sides=1), second)
    assert [await history.open(one) for one in await history.summaries()] == [second, first]


@in_a_loop
async def test_clearing_leaves_the_running_match_and_nothing_else():
    disk, history = await history_of(*numbered(3))
    await seated(begun(), disk)
    await history.clear()
    assert disk.entries.keys() == {"match", "match.spare", "results.cleared"}


@in_a_loop
async def test_the_history_is_not_read_at_the_start_or_during_play():
    disk, _ = await history_of(*numbered(3))
    disk.reads.clear()
    await seated(begun(), disk)
    await step(await opened_tab(disk), Random(0))
    assert set(disk.reads) == {"match"}


@pytest.mark.parametrize("failures", [1, 7, 50])
@in_a_loop
async def test_writes_that_fail_in_a_row_delete_nothing(failures):
    async def failing(changes, expect=None):
        if left := next(remaining, None):
            raise left
        await write(changes, expect)

    disk, history = await history_of(*numbered(41))
    before, write, remaining = dict(disk.entries), disk.write, iter([StorageError] * failures)
    disk.write = failing
    async for _ in scenes_to_the_end(table := await seated(begun(goal=4), disk)):
        pass
    await table.save_again()
    assert await replays(history) == [True] * 42
    assert all(disk.entries[key] == text for key, text in before.items() if key != "results")


@in_a_loop
async def test_a_full_storage_keeps_all_that_it_has_and_a_new_match_waits_for_room():
    disk, history = await history_of(*numbered(12))
    before, disk.room = dict(disk.entries), disk.used
    assert (await seated(begun(), disk)).unsaved
    with pytest.raises(StorageError):
        await history.add(new := finished(id="new"))
    assert disk.entries == before and history.waiting == [new]
    disk.room = None
    await history.add_waiting()
    assert (await ids(history))[0] == "new" and not history.waiting


async def with_a_bare_result():
    """As an earlier release left it, when it had deleted a replay to make room."""
    disk, history = await history_of(*numbered(2))
    await history.add_all([Entry(summary_of(finished(id="bare"))._replace(replay=False), None)])
    return disk, history


@in_a_loop
async def test_a_result_whose_replay_is_gone_is_listed_and_says_so():
    disk, _ = await with_a_bare_result()
    *_, bare = await (history := History(disk, READER)).summaries()
    assert (bare.id, bare.winners) == ("bare", finished().match.winners)
    with pytest.raises(Malformed, match="replay gone"):
        await history.open(bare)


@in_a_loop
async def test_a_damaged_index_keeps_the_results_that_have_no_replay():
    disk, history = await with_a_bare_result()
    before = await history.summaries()
    disk.entries["results"] = "?" + disk.entries["results"]
    assert not before[-1].replay and await history.summaries() == before


@pytest.mark.parametrize(
    ("spoil", "salvaged"),
    [
        (lambda text: text[:-30], ["m1", "m0"]),
        (lambda text: text.replace('"version":2', '"version":3'), ["m1", "m0"]),
        (lambda text: text.replace("classic", "unheard of", 1), ["m1", "m0"]),
        (lambda text: "[" * 100_000, []),
    ],
    ids=["cut short", "newer", "one bad entry", "nothing legible"],
)
@in_a_loop
async def test_an_unreadable_index_is_kept_aside_and_the_matches_that_it_names_stay(spoil, salvaged):
    disk, history = await history_of(*numbered(2))
    text = disk.entries["results"] = spoil(disk.entries["results"])
    assert await ids(history) == salvaged and disk.entries["results"] == text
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
