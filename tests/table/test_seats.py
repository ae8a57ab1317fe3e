"""Playing alone, leaving a seat to a bot, and sitting down again for a rematch."""

import pytest

from loveletter.table.scenes import BotTurn, Cover, Look, PrivateScene
from tests.engine.arrange import (
    BARON,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
)
from tests.table.tabletop import (
    DATE,
    Disk,
    begun,
    dealt,
    finished,
    in_a_loop,
    opened_tab,
    scenes_to_the_end,
    seated,
    seats,
    stored,
)
from tests.table.test_hand_over import cover


@pytest.mark.parametrize(
    ("edition", "bots"), [("classic", [0, 2]), ("2019", [0, 2, 3]), ("premium", [0, 2, 3, 4])]
)
@in_a_loop
async def test_one_person_with_bots_has_no_covers_and_sees_no_bots_hand(edition, bots):
    table = await seated(begun(edition, bots=bots))
    async for scene in scenes_to_the_end(table):
        table.hide()
        table.ask_to_look(1)
        assert table.scene is scene and not isinstance(scene, Cover | Look)
        if isinstance(scene, PrivateScene | BotTurn):
            assert (scene.view if isinstance(scene, PrivateScene) else table.glimpse(0).watcher).seat == 1


@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize("touches", range(8))
@in_a_loop
async def test_handing_a_seat_to_a_bot_shows_no_hand_until_the_one_left_opens_a_cover(leaver, touches):
    disk = Disk()
    table = await seated(dealt([[PRIEST, GUARD], [BARON], [KING]], bots=[2], draws=[HANDMAID]), disk)
    async for _ in scenes_to_the_end(table, 1):
        if (touches := touches - 1) < 0:
            break
    await table.hand_to_bot(leaver, "normal")
    assert table.scene == (await opened_tab(disk)).scene
    async for scene in scenes_to_the_end(table):
        assert not isinstance(scene, PrivateScene) and table.glimpse(0).watcher is None
        if isinstance(scene, Cover):
            break
    assert cover(table)[0] == 1 - leaver
    await table.open(table.scene)
    assert table.scene.view.seat == 1 - leaver and not table.scene.public.covers


@in_a_loop
async def test_a_rematch_begins_behind_a_cover_unless_the_one_person_is_known_to_hold_the_device():
    table = await seated(finished(seats=seats(3, bots=[1, 2])))
    await table.rematch(table.scene, DATE)
    assert table.scene.public.covers and not isinstance(table.scene, PrivateScene)


@in_a_loop
async def test_a_rematch_keeps_the_seats_and_the_house_rules_and_its_winner_starts():
    disk, old = Disk(), finished()
    table = await seated(old, disk)
    await table.rematch(table.scene, "2026-02-15")
    new = stored(disk)
    assert (new.setup, new.date, cover(table)) == (old.setup, "2026-02-15", (old.match.winners[0], "whole"))
    assert new.id != old.id and new.match.tokens == (0, 0, 0)


@in_a_loop
async def test_the_last_person_cannot_hand_their_seat_over():
    table = await seated(begun(bots=[1, 2]))
    await table.hand_to_bot(0, "normal")
    assert table.scene.public.people == (0,)
