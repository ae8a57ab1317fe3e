"""What the first release stored becomes today's in one write, and opens whole if that write never comes."""

import json

import pytest

from loveletter.table.storage.settings import load_settings
from tests.table.tabletop import READER, Disk, in_a_loop, opened_evening
from tests.table.test_released_formats import sample

MATCH, HISTORY = sample("v1-classic.json"), json.loads(sample("v1-history-storage.json"))
ALONE = MATCH.replace('"Mei","bot":null', '"Mei","bot":"easy"')
FIRST = HISTORY | {"match": MATCH, "match.spare": MATCH, "settings": sample("v1-settings.json")}


class Counting(Disk):
    def __init__(self, entries):
        super().__init__(entries)
        self.writes = 0

    async def write(self, changes, expect=None):
        await super().write(changes, expect)
        self.writes += 1


async def contents(disk):
    evening = await opened_evening(disk)
    history = [await evening.history.open(one) for one in await evening.history.summaries()]
    saved = READER.saved(evening.friends.export())
    names = [(seat.name, seat.bot) for seat in saved.seats]
    return saved._replace(seats=()), names, history, await load_settings(disk), await evening.kept_aside()


@in_a_loop
async def test_it_takes_one_write_once_and_names_become_players():
    evening = await opened_evening(disk := Counting(FIRST))
    assert [player.name for player in evening.players.listed] == ["Mei", "小明", "Theo", "Jun", "小美"]
    assert [seat.player for seat in evening.friends.everyone] == [
        *(one.id for one in evening.players.listed[:2]),
        "",
    ]
    versions = {key: json.loads(text)["version"] for key, text in disk.entries.items() if key not in HISTORY}
    assert versions == dict.fromkeys(["match", "match.spare", "settings", "players"], 3)
    await opened_evening(disk)
    assert disk.writes == 1


@in_a_loop
async def test_a_new_device_has_nothing_to_migrate():
    await opened_evening(disk := Counting({}))
    assert disk.writes == 0


@in_a_loop
async def test_when_it_is_cut_short_nothing_changes_and_everything_opens():
    disk = Disk(FIRST)
    disk.room = 0
    before = await contents(disk)
    assert disk.entries == FIRST and len(before[2]) == 2
    disk.room = None
    assert await contents(disk) == before and disk.entries != FIRST


@pytest.mark.parametrize("taken", [False, True], ids=["free", "taken"])
@in_a_loop
async def test_a_game_against_bots_moves_to_its_own_save_if_that_is_free(taken):
    evening = await opened_evening(Disk({"match": ALONE} | ({"match.bots": MATCH} if taken else {})))
    table = evening.friends if taken else evening.bots
    assert READER.saved(table.export()).match == READER.saved(ALONE).match and evening.latest is table
    assert [bool(one.running) for one in evening.tables] == [taken, True]


@in_a_loop
async def test_a_move_that_another_tab_saves_during_the_migration_is_kept():
    disk = Disk(FIRST)
    write, moved = disk.write, sample("v1-2019.json")

    async def overtaken(changes, expect=None):
        disk.write, disk.entries["match"] = write, moved
        await write(changes, expect)

    disk.write = overtaken
    assert (await contents(disk))[0].match == READER.saved(moved).match


@in_a_loop
async def test_a_storage_that_has_both_indexes_opens_with_every_match():
    # The two samples were dealt from one seed, and so have an id in common.
    second = json.loads(sample("v2-storage.json").replace("025b413f8a9a021e", "025b413f8a9a0000"))
    evening = await opened_evening(Disk(second | HISTORY))
    matches = [await evening.history.open(one) for one in await evening.history.summaries()]
    assert len({saved.id for saved in matches}) == 3 + 2


@in_a_loop
async def test_two_endings_of_one_match_in_the_two_indexes_are_both_listed():
    disk = Disk(HISTORY | {"results": HISTORY["history"]})
    index = json.loads(HISTORY["history"])
    index["matches"][0]["tokens"][0] += 1
    disk.entries["history"] = json.dumps(index)
    summaries = await (await opened_evening(disk)).history.summaries()
    assert sorted(one.replay for one in summaries) == [False, True, True]


@in_a_loop
async def test_what_was_damaged_is_kept_aside_and_the_rest_migrates():
    spoiled = {"match": MATCH[:-9], "history": HISTORY["history"][:-9]}
    saved, _, history, _, aside = await contents(Disk(FIRST | spoiled))
    assert (saved.match, len(history), {*aside}) == (READER.saved(MATCH).match, 2, {spoiled["match"]})
