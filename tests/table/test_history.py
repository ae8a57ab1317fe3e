from functools import cache
from random import Random

import pytest

from loveletter.engine import LoveLetterError, Malformed
from loveletter.table import document
from loveletter.table.history import History
from loveletter.table.saves import Saves
from loveletter.table.storage import Conflict, StorageError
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
    disk.entries["results"] += damage
    disk.room = disk.used
    table = await seated(begun(), disk)
    assert not table.unsaved and stored(disk) == begun()
    left = await replays(history)
    assert len(left) == 12 and left == sorted(left, reverse=True) and 0 < left.count(False) < 12


@in_a_loop
async def test_the_oldest_replays_give_way_to_a_new_one_and_their_results_stay():
    disk, history = await history_of(*numbered(12))
    before, disk.room = await history.summaries(), disk.used
    await history.add(new := finished(id="new"))
    newest, *others = await History(disk, READER).summaries()
    dropped = history.replays_dropped
    assert await history.open(newest) == new and 0 < dropped <= 2
    assert others == before[:-dropped] + [one._replace(replay=False) for one in before[-dropped:]]
    assert "history.m0" not in disk.entries
    for summary in (others[-1], before[-1]):  # the list on the screen may be older than the storage
        with pytest.raises(Malformed, match="replay gone"):
            await history.open(summary)


@in_a_loop
async def test_a_result_is_listed_when_there_is_room_for_nothing_more():
    disk, history = await history_of()
    disk.room = 400
    await history.add(finished(id="first"))
    assert (await replays(history), history.replays_dropped) == ([False], 1)
    with pytest.raises(StorageError):
        await history.add(finished(id="second"))
    assert (await ids(history), history.replays_dropped) == (["first"], 1)


@in_a_loop
async def test_making_room_does_not_overwrite_another_tabs_match():
    disk, history = await history_of(*numbered(3))
    disk.entries["match"] = "theirs"
    with pytest.raises(Conflict):
        await history.make_room_for({"match": "ours"}, {"match": None})
    assert disk.entries["match"] == "theirs"


@in_a_loop
async def test_a_move_does_not_read_the_history_while_only_the_spare_has_no_room():
    disk, _ = await history_of(*numbered(3))
    disk.room = disk.used + len(document.write(begun())) + 100
    disk.reads.clear()
    assert not (await seated(begun(), disk)).unsaved and set(disk.reads) == {"match"}


@in_a_loop
async def test_a_damaged_index_keeps_the_results_that_have_no_replay():
    disk, history = await history_of(*numbered(6))
    disk.room = disk.used
    await history.add(finished(id="new"))
    before = await history.summaries()
    disk.entries["results"] = "?" + disk.entries["results"]
    assert not before[-1].replay and await history.summaries() == before


@in_a_loop
async def test_the_history_is_not_given_up_for_a_match_that_would_not_fit_anyway():
    disk, history = await history_of(*numbered(3))
    disk.room = 10
    assert (await seated(begun(), disk)).unsaved and await replays(history) == [True] * 3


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
