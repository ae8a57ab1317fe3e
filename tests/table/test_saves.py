"""No match is lost: to a reload, damage, a newer version, a full storage or a second tab."""

from dataclasses import replace
from random import Random

import pytest

from loveletter.table.scenes import Cover, FirstLook, PrivateScene, Result, Turn
from loveletter.table.storage import document
from loveletter.table.storage.saves import Saves
from loveletter.table.storage.texts import Conflict
from tests.engine.arrange import BARON, GUARD, KING, PRIEST, play
from tests.table.tabletop import (
    READER,
    Disk,
    begun,
    dealt,
    each_edition,
    in_a_loop,
    opened_tab,
    scenes_to_the_end,
    seated,
    step,
    stored,
    take_turn,
)

SITTING = dealt([[PRIEST, GUARD], [KING], [BARON]])
GOOD = document.write(SITTING)
NEWER = GOOD.replace('"version":3', '"version":4')
DAMAGED = {
    "cut_short": GOOD[:-40],
    "no_rounds": "",
    "not_json": "\0\0\0x",
    "not_text": GOOD.replace("Mei", "M\ud800"),
    "too_deep": "[" * 100_000,
    "wrong_deck": GOOD.replace("king", "guard"),
    "not_in_hand": GOOD.replace('"moves":[]', '"moves":[{"card":"king","target":1}]'),
    "newer_version": NEWER,
}
each_damage = pytest.mark.parametrize("cause", DAMAGED)


async def kept(disk):
    return await Saves(disk, READER).kept_aside()


@each_edition
@in_a_loop
async def test_a_reload_at_any_point_gives_that_very_point_behind_a_cover(edition):
    disk, kinds = Disk(), set()
    async for scene in scenes_to_the_end(await seated(begun(edition, 3, bots=[1], first_look=True), disk)):
        again = await opened_tab(Disk(disk.entries))
        if isinstance(scene, PrivateScene):
            holds = {Turn: "turn", Result: "result", FirstLook: "first_look"}[type(scene)]
            assert again.scene == Cover(scene.public, scene.view.seat, seal_broken=True, holds=holds)
            await again.open(again.scene)
        assert again.scene == scene and again.damage is None
        kinds.add(type(scene))
    assert {Turn, Result, FirstLook} < kinds


@in_a_loop
async def test_ending_a_match_leaves_nothing_of_it():
    disk = Disk()
    table = await seated(SITTING, disk)
    await table.discard_match()
    assert table.scene is None and disk.entries == {"match.ended": "true"}


@each_damage
@in_a_loop
async def test_an_unreadable_save_is_kept_aside_untouched_and_the_last_good_one_offered(cause):
    disk = Disk({"match": DAMAGED[cause], "match.spare": GOOD})
    table = await opened_tab(disk)
    assert table.damage.cause == cause
    assert stored(disk) == SITTING and type(table.scene) is Cover
    await take_turn(table, play(PRIEST, 1))
    assert await kept(disk) == [DAMAGED[cause]]
    assert (await opened_tab(disk)).damage is None


@in_a_loop
async def test_falling_back_on_the_spare_takes_no_move_back():
    disk = Disk()
    table = await seated(SITTING, disk)
    await take_turn(table, play(PRIEST, 1))
    table.hide()
    disk.entries["match"] = "?"
    assert (await opened_tab(disk)).scene == table.scene


@in_a_loop
async def test_with_no_good_save_both_are_kept_and_later_damage_joins_them():
    disk = Disk({"match": "first", "match.spare": "spare"})
    table = await opened_tab(disk)
    assert table.scene is None and table.damage
    for text in ("second", "first"):
        disk.entries["match"] = text
        await opened_tab(disk)
    assert await kept(disk) == ["spare", "first", "second"]


@in_a_loop
async def test_a_newer_versions_match_stays_in_place_until_a_new_one_needs_the_place():
    disk = Disk({"match": NEWER, "match.spare": NEWER})
    saves = Saves(disk, READER)
    assert (await saves.load()).problem.cause == "newer_version"
    assert disk.entries == {"match": NEWER, "match.spare": NEWER} and await saves.kept_aside() == [NEWER]
    await saves.save(SITTING)
    assert stored(disk) == SITTING and await kept(disk) == [NEWER]


@in_a_loop
async def test_a_damaged_save_survives_a_storage_too_full_to_move_it():
    disk = Disk({"match": GOOD[:-1]})
    disk.room = disk.used
    table = await seated(SITTING, disk)
    await take_turn(table, play(PRIEST, 1))
    assert table.unsaved and list(disk.entries.values()) == [GOOD[:-1]]
    disk.room = None
    await table.put_away(table.scene)
    assert await kept(disk) == [GOOD[:-1]] and len(stored(disk).match.round.moves) == 1


@in_a_loop
async def test_a_damaged_save_can_be_exported_although_nothing_can_be_written():
    disk = Disk({"match": "?", "match.spare": GOOD})
    disk.room = 0
    saves = Saves(disk, READER)
    assert (await saves.load()).saved == SITTING
    assert await saves.kept_aside() == ["?"] and disk.entries == {"match": "?", "match.spare": GOOD}


@pytest.mark.parametrize("key", ["match", "match.spare", "kept.0"])
@in_a_loop
async def test_a_damaged_save_survives_a_read_that_fails_at_the_start(key):
    disk = Disk({"match": "?"})
    disk.unreadable = {key}
    table = await opened_tab(disk)
    disk.unreadable = set()
    await table.take_up(SITTING)
    assert await kept(disk) == ["?"]


@pytest.mark.parametrize("fault", [{"refusing": True}, {"room": 10}], ids=["refused", "full"])
@in_a_loop
async def test_play_goes_on_unsaved_and_is_saved_whole_once_it_can_be(fault):
    disk = Disk()
    vars(disk).update(fault)
    table = await seated(SITTING, disk)
    await take_turn(table, play(PRIEST, 1))
    assert table.unsaved and type(table.scene) is Result and disk.entries == {}
    disk.refusing, disk.room = False, None
    await table.put_away(table.scene)
    assert not table.unsaved and (await opened_tab(disk)).scene == table.scene


@in_a_loop
async def test_a_storage_that_first_answers_in_mid_match_loses_neither_that_match_nor_its_own():
    old = document.write(begun(seed=9))
    disk = Disk({"match": old})
    disk.refusing = True
    table = await seated(SITTING, disk)
    await take_turn(table, play(PRIEST, 1))
    disk.refusing = False
    await table.catch_up()
    await table.put_away(table.scene)
    assert stored(disk).match.round.moves == (play(PRIEST, 1),) and await kept(disk) == [old]


@in_a_loop
async def test_a_stale_tab_overwrites_nothing_says_so_and_catches_up_behind_a_cover():
    disk = Disk()
    ahead = await seated(SITTING, disk)
    await ahead.open(ahead.scene)
    stale = await opened_tab(disk)
    await stale.open(stale.scene)
    await ahead.play(ahead.scene, play(PRIEST, 1))
    await stale.play(stale.scene, play(PRIEST, 2))
    assert stored(disk).match.round.moves == (play(PRIEST, 1),)
    ahead.hide()
    assert stale.overtaken and not ahead.overtaken and stale.scene == ahead.scene
    await step(stale, Random(0))
    assert type(stale.scene) is Result


@in_a_loop
async def test_a_stale_tab_can_neither_end_nor_replace_the_match():
    for replacement in (None, begun()):
        disk = Disk()
        stale = await opened_tab(disk)
        await seated(SITTING, disk)
        await (stale.take_up(replacement) if replacement else stale.discard_match())
        assert stale.overtaken and stored(disk) == SITTING


@in_a_loop
async def test_a_tab_catches_up_only_when_the_match_has_changed():
    disk = Disk()
    ahead, other = await seated(SITTING, disk), await opened_tab(disk)
    scene = other.scene
    disk.entries["settings"] = "{}"
    await other.catch_up()
    assert other.scene is scene and not other.overtaken
    await ahead.open(ahead.scene)
    await other.catch_up()
    assert other.scene == replace(scene, seal_broken=True) and other.overtaken


@in_a_loop
async def test_a_move_on_an_emptied_storage_saves_the_match_again():
    disk = Disk()
    table = await seated(SITTING, disk)
    await table.open(table.scene)
    disk.entries.clear()
    await table.play(table.scene, play(PRIEST, 1))
    assert not table.overtaken and stored(disk).match.round.moves == (play(PRIEST, 1),)


@in_a_loop
async def test_a_tab_that_finds_the_storage_emptied_puts_its_match_back():
    saves = Saves(disk := Disk(), READER)
    await saves.save(None)
    await saves.save(SITTING)
    before = dict(disk.entries)
    disk.entries.clear()
    assert not await saves.changed_elsewhere()
    assert disk.entries == before == {"match": GOOD, "match.spare": GOOD}


@pytest.mark.parametrize("replacement", [None, begun()], ids=["ended", "replaced"])
@pytest.mark.parametrize("emptied", [False, True], ids=["", "after emptying"])
@in_a_loop
async def test_a_match_that_another_tab_ended_is_not_brought_back(replacement, emptied):
    ours, theirs = Saves(disk := Disk(), READER), Saves(disk, READER)
    await ours.save(SITTING)
    await theirs.load()
    if emptied:
        disk.entries.clear()
    await theirs.save(replacement)
    assert await ours.changed_elsewhere()
    with pytest.raises(Conflict):
        await ours.save(SITTING)
    assert (await ours.load()).saved == replacement
