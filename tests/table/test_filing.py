"""A won match enters the history once."""

from loveletter.table.history import History
from tests.engine.arrange import GUARD, KING, PRIEST, play
from tests.table.tabletop import DATE, READER, Disk, dealt, in_a_loop, opened_tab, seated, stored, take_turn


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


@in_a_loop
async def test_a_refused_match_is_filed_at_the_next_save_even_of_another_match():
    table = await won(disk := without_a_history())
    await table.go_on(table.scene)
    await table.rematch(table.scene, DATE)
    assert len(table.unfiled) == 1 and not table.unsaved
    disk.unreadable = set()
    await table.open(table.scene)
    assert (await listed(disk), table.unfiled) == (1, [])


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
