"""The first look, a card laid face up on a flat tablet, and the stage's glimpses of earlier moves."""

import pytest

from loveletter.engine import IllegalMove
from loveletter.table.scenes import BotTurn, Cover, FirstLook, Look, RoundEnd
from tests.engine.arrange import BARON, COUNTESS, GUARD, KING, PRIEST, play
from tests.table.tabletop import (
    DATE,
    Disk,
    begun,
    dealt,
    finished,
    in_a_loop,
    look,
    opened_tab,
    scenes_to_the_end,
    seated,
    stored,
    take_turn,
)
from tests.table.test_hand_over import cover

HANDS = [[PRIEST, GUARD], [KING], [BARON]]


@in_a_loop
async def test_each_person_but_the_starter_looks_first_in_every_round():
    table, lookers, starters = await seated(begun("2019", bots=[2], first_look=True)), {}, {}
    async for scene in scenes_to_the_end(table):
        starters[scene.public.round] = scene.public.table.starter
        if isinstance(scene, FirstLook):
            assert (len(scene.hand), scene.view.legal_moves, table.position.moves) == (1, (), 0)
            lookers.setdefault(scene.public.round, []).append(scene.view.seat)
    assert len(starters) > 1
    for number, starter in starters.items():
        assert lookers[number] == [seat % 4 for seat in range(starter + 1, starter + 4) if seat % 4 != 2]


@in_a_loop
async def test_a_first_look_lasts_through_a_reload_and_the_starter_cannot_play_before_it():
    disk = Disk()
    table = await seated(begun(first_look=True), disk)
    await table.open(table.scene)
    table = await opened_tab(disk)
    assert (cover(table), table.scene.holds) == ((1, "broken"), "first_look")
    letter = await look(table, 0)
    assert (type(letter), letter.view.legal_moves) == (Look, ())


@in_a_loop
async def test_a_bot_that_takes_a_seat_needs_no_first_look():
    table = await seated(begun(first_look=True))
    await table.open(table.scene)
    await table.hand_to_bot(1, "easy")
    assert (cover(table), table.scene.holds) == ((2, "whole"), "first_look")


def test_one_person_with_bots_has_no_first_look():
    assert begun(bots=[0, 2], first_look=True).addressee == 0


@in_a_loop
async def test_a_rematch_keeps_the_first_look():
    table = await seated(finished(first_look=True))
    await table.rematch(table.scene, DATE)
    assert table.scene.holds == "first_look"


@in_a_loop
async def test_a_card_that_is_shown_must_be_played_even_after_a_reload():
    disk = Disk()
    table = await seated(dealt(HANDS), disk)
    await table.show(table.scene, PRIEST)
    assert type(table.scene) is Cover
    table = await opened_tab(disk)
    assert table.scene.public.shown is PRIEST
    with pytest.raises(IllegalMove):
        await table.show(table.scene, GUARD)
    await table.open(table.scene)
    assert table.scene.view.legal_moves == (play(PRIEST, 1), play(PRIEST, 2))
    with pytest.raises(IllegalMove):
        await table.play(table.scene, play(GUARD, 1, guess=KING))
    await table.play(table.scene, play(PRIEST, 1))
    assert table.scene.public.shown is stored(disk).shown is None


@pytest.mark.parametrize("card", [KING, GUARD], ids=["barred", "not held"])
@in_a_loop
async def test_a_card_that_cannot_be_played_cannot_be_shown(card):
    disk = Disk()
    table = await seated(dealt([[COUNTESS, KING], [GUARD]]), disk)
    with pytest.raises(IllegalMove):
        await table.show(table.scene, card)
    assert stored(disk).shown is None


@in_a_loop
async def test_a_bot_that_takes_a_seat_plays_the_card_that_was_shown():
    for card in (PRIEST, GUARD):
        table = await seated(dealt(HANDS))
        await table.show(table.scene, card)
        await table.hand_to_bot(0, "easy")
        assert type(table.scene) is BotTurn and table.think(table.scene).card is card


@in_a_loop
async def test_a_glimpse_is_what_the_table_saw_then():
    table, seen = await seated(begun(bots=[1], seed=3)), {}
    async for scene in scenes_to_the_end(table):
        seen.setdefault(table.position.moves, scene.public)
        if isinstance(scene, RoundEnd):
            break
    assert len(seen) > 2
    assert [table.glimpse(moves) for moves in seen] == [(public, None) for public in seen.values()]


@in_a_loop
async def test_a_glimpse_holds_no_later_look():
    table = await seated(dealt(HANDS))
    await take_turn(table, play(GUARD, 1, guess=PRIEST))
    await look(table, 2)
    assert [table.glimpse(moves).public.looks for moves in (0, 1)] == [(), ((1, 2),)]
