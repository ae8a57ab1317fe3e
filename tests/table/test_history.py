from functools import cache
from random import Random

import pytest

from loveletter.engine import LoveLetterError, Malformed
from loveletter.table.history.store import Filing, History, entry_of
from loveletter.table.history.summary import summary_of
from loveletter.table.storage import document
from loveletter.table.storage.texts import StorageError
from tests.table.tabletop import (
    READER,
    Disk,
    begun,
    finished,
    in_a_loop,
    opened_evening,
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
    assert disk.entries.keys() == {"match", "match.spare", "results.stamp"}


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
    assert all(disk.entries[key] == text for key, text in before.items() if key != "results.stamp")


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
    await history.add_all([Filing(summary_of(finished(id="bare"))._replace(replay=False), None)])
    return disk, history


@in_a_loop
async def test_a_result_whose_replay_is_gone_is_listed_and_says_so():
    disk, _ = await with_a_bare_result()
    bare, *_ = await (history := History(disk, READER)).summaries()
    assert (bare.id, bare.winners) == ("bare", finished().match.winners)
    with pytest.raises(Malformed, match="replay gone"):
        await history.open(bare)


@pytest.mark.parametrize("count", [10, 500])
@in_a_loop
async def test_filing_a_win_and_counting_its_streak_read_and_write_as_much_however_long_the_history(count):
    async def counted(prefix, most=None):
        read.extend(found := await read_under(prefix, most))
        return found

    evening, read = await opened_evening(disk := Disk()), []
    await evening.history.add_all(list(map(entry_of, numbered(count))))
    before, read_under, disk.read_under = dict(disk.entries), disk.read_under, counted
    await evening.history.add(won := finished(id="new", finished_at="2026-03-01T20:00:00.000Z"))
    assert await evening.streak(won.seats[won.match.winners[0]], against_bots=False) >= 1
    assert len(read) == 8 and len(disk.entries.items() - before.items()) == 3


@in_a_loop
async def test_a_long_streak_is_counted_to_its_beginning():
    evening = await opened_evening(Disk())
    await evening.history.add_all([entry_of(ending(0)._replace(id=f"m{number}")) for number in range(100)])
    assert await evening.streak(ending(0).seats[ending(0).match.winners[0]], against_bots=False) == 100


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-30], lambda text: "[" * 100_000], ids=["cut", "garbage"]
)
@in_a_loop
async def test_a_damaged_result_is_worked_out_from_its_replay_and_left_as_it_is(spoil):
    disk, history = await history_of(*numbered(2))
    before, key = await history.summaries(), max(key for key in disk.entries if key.startswith("result."))
    text = disk.entries[key] = spoil(disk.entries[key])
    await (history := History(disk, READER)).add(finished(id="new"))
    assert (await history.summaries())[1:] == before and disk.entries[key] == text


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
        await History(disk, READER).add(finished(id="theirs", finished_at="2026-02-14T20:00:01.000Z"))
        await write(changes, expect)

    disk.write = overtaken
    await history.add(finished(id="ours", finished_at="2026-02-14T20:00:00.000Z"))
    assert await ids(history) == ["theirs", "ours"]
