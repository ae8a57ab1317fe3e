"""A won match enters the history once."""

import pytest

from loveletter.table.history.store import History
from loveletter.table.storage import document
from tests.engine.arrange import GUARD, KING, PRIEST, play
from tests.table.tabletop import (
    DATE,
    READER,
    Disk,
    begun,
    dealt,
    in_a_loop,
    opened_tab,
    scenes_to_the_end,
    seated,
    stored,
    take_turn,
)


async def won(disk):
    table = await seated(dealt([[GUARD, PRIEST], [KING]], goal=1), disk)
    await take_turn(table, play(GUARD, 1, guess=KING))
    return table


async def listed(disk):
    return len(await History(disk, READER).summaries())


def without_a_history():
    disk = Disk()
    disk.unreadable = {"results"}
    return disk


@in_a_loop
async def test_a_cleared_match_stays_cleared():
    table = await won(disk := Disk())
    assert await listed(disk) == 1
    await History(disk, READER).clear()
    await opened_tab(disk)
    await table.go_on(table.scene)
    await table.rematch(table.scene, DATE)
    assert await listed(disk) == 0


@pytest.mark.parametrize("tab", ["the same", "opened earlier", "opened later"])
@pytest.mark.parametrize("replacement", [None, begun()], ids=["ended", "replaced"])
@in_a_loop
async def test_a_won_match_is_not_overwritten_before_the_history_has_it(tab, replacement):
    disk = without_a_history()
    earlier = await opened_tab(disk)
    table = {"the same": await won(disk), "opened earlier": earlier}.get(tab) or await opened_tab(disk)
    await table.catch_up()
    await (table.take_up(replacement) if replacement else table.discard_match())
    assert table.unsaved and stored(disk).match.winners == (0,)
    disk.unreadable = set()
    await table.save_again()
    assert await listed(disk) == 1 and not table.unsaved
    assert disk.entries.get("match") == (replacement and document.write(replacement))


@in_a_loop
async def test_a_won_match_that_a_silent_storage_held_is_filed_before_it_is_replaced():
    await won(disk := without_a_history())
    disk.refusing, disk.unreadable = True, set()
    table = await seated(begun(), disk)
    disk.refusing = False
    await table.save_again()
    assert await listed(disk) == 1 and stored(disk) == begun()


@in_a_loop
async def test_every_rematch_that_is_won_on_a_full_storage_is_filed_once_there_is_room():
    table = await seated(begun(goal=1), disk := Disk())
    disk.room = 3 * disk.used
    for _ in range(26):
        async for _ in scenes_to_the_end(table):
            pass
        await table.rematch(table.scene, DATE)
    assert await listed(disk) < 3
    disk.room = None
    await table.save_again()
    assert await listed(disk) == 26 and not table.unsaved


@in_a_loop
async def test_a_refused_match_is_filed_after_a_reload():
    await won(disk := without_a_history())
    disk.unreadable = set()
    assert await listed(disk) == 0
    await opened_tab(disk)
    assert await listed(disk) == 1 and not stored(disk).unfiled


@in_a_loop
async def test_saving_again_stores_and_files_what_was_played_meanwhile():
    disk = Disk()
    disk.refusing = True
    table = await won(disk)
    disk.refusing = False
    await table.save_again()
    assert not table.unsaved and await listed(disk) == 1 and stored(disk).match.winners == (0,)


@in_a_loop
async def test_saving_again_with_no_match_finds_the_stored_one():
    await won(disk := Disk())
    disk.refusing = True
    table = await opened_tab(disk)
    disk.refusing = False
    await table.save_again()
    assert not table.unsaved and table.scene.public.won
