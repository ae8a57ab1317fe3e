"""Touches that come twice, late, or while a save is still being written."""

import asyncio

import pytest

from loveletter.table.scenes import BotTurn, Cover, Turn
from tests.engine.arrange import BARON, GUARD, KING, PRIEST, play
from tests.table.tabletop import Disk, begun, dealt, in_a_loop, seated, settle, stored, take_turn

HANDS = [[PRIEST, GUARD], [KING], [BARON]]
whenever = pytest.mark.parametrize(
    "started", [False, True], ids=["before the save starts", "during the save"]
)


async def slowly(disk, action, started=True):
    disk.slow = asyncio.Event()
    task = asyncio.ensure_future(action)
    if started:
        await settle()
    return task


async def finish(disk, *tasks):
    disk.slow.set()
    await asyncio.gather(*tasks)


@in_a_loop
async def test_nothing_is_shown_before_it_is_saved():
    disk = Disk()
    table = await seated(dealt(HANDS), disk)
    for touch in (table.open, lambda turn: table.play(turn, play(PRIEST, 1)), table.put_away):
        scene = table.scene
        task = await slowly(disk, touch(scene))
        assert table.scene is scene
        await finish(disk, task)
        assert type(table.scene) is not type(scene)


@whenever
@in_a_loop
async def test_a_double_tap_plays_one_move(started):
    disk = Disk()
    table = await seated(dealt([[GUARD, PRIEST], [GUARD], [BARON]]), disk)
    await table.open(table.scene)
    turn, move = table.scene, play(GUARD, 2, guess=KING)  # the next player could make the same move
    first = await slowly(disk, table.play(turn, move), started)
    await finish(disk, first, table.play(turn, move))
    question = table.scene
    await finish(disk, await slowly(disk, table.answer(question), started), table.answer(question))
    await table.open(table.scene)
    await table.play(turn, move)
    assert stored(disk).match.round.moves == (move,)
    assert (type(table.scene), table.scene.view.seat) == (Turn, 1)


@in_a_loop
async def test_a_double_tap_deals_one_round():
    disk = Disk()
    table = await seated(dealt([[GUARD, PRIEST], [KING]]), disk)
    await take_turn(table, play(GUARD, 1, guess=KING))
    await asyncio.gather(table.go_on(table.scene), table.go_on(table.scene))
    assert len(stored(disk).match.rounds) == 2


@whenever
@pytest.mark.parametrize("seat", [0, 2], ids=["in turn", "out of turn"])
@in_a_loop
async def test_a_hide_outranks_an_opening(started, seat):
    disk = Disk()
    table = await seated(dealt(HANDS), disk)
    table.ask_to_look(seat)
    task = await slowly(disk, table.open(table.scene), started)
    table.hide()
    await finish(disk, task)
    assert (type(table.scene), table.scene.addressee) == (Cover, 0)


@whenever
@in_a_loop
async def test_asking_to_look_outranks_the_opening_of_somebody_elses_letter(started):
    disk = Disk()
    table = await seated(dealt(HANDS), disk)
    task = await slowly(disk, table.open(table.scene), started)
    table.ask_to_look(2)
    await finish(disk, task)
    assert type(table.scene) is Cover


@whenever
@in_a_loop
async def test_a_hide_covers_the_result_of_a_slow_move_and_does_not_lose_the_move(started):
    disk = Disk()
    table = await seated(dealt(HANDS), disk)
    await table.open(table.scene)
    task = await slowly(disk, table.play(table.scene, play(PRIEST, 1)), started)
    table.hide()
    assert type(table.scene) is Cover
    await finish(disk, task)
    assert (type(table.scene), table.scene.addressee, table.scene.seal_broken) == (Cover, 0, True)
    assert stored(disk).unread == 0


@in_a_loop
async def test_a_seat_is_handed_over_even_while_a_bots_move_is_being_saved():
    disk = Disk()
    table = await seated(begun(bots=[0]), disk)
    assert type(table.scene) is BotTurn
    task = await slowly(disk, table.play_bot(table.scene, table.think(table.scene)))
    await finish(disk, task, await slowly(Disk(), table.hand_to_bot(2, "normal")))
    assert stored(disk).people == (1,) and len(stored(disk).match.round.moves) == 1
