"""The seal opens to a hold, as the device times it, and to nothing else."""

import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import SecretScreen, TurnScreen
from loveletter.table.scenes import FirstLook
from tests.app.rig import App
from tests.engine.arrange import BARON, GUARD, HANDMAID, KING
from tests.table.tabletop import dealt, in_a_loop

SAVED = dealt([[HANDMAID, GUARD], [KING], [BARON]])


def press(app):
    return app.do(do.PressSeal(app.waiting, 10, 10))


@pytest.mark.parametrize(("seconds", "opens"), [(0.073, False), (0.39, False), (0.41, True)])
@in_a_loop
async def test_only_a_hold_opens_it(seconds, opens):
    app = await App.started(SAVED)
    assert (await press(app)).seal == "held"
    await app.wait(seconds)
    await app.do(do.ReleaseSeal())
    await app.wait(2)
    assert isinstance(app.screen, TurnScreen) if opens else app.screen.seal == "resting"


@pytest.mark.parametrize("lasted", [False, True])
@in_a_loop
async def test_the_touchs_own_time_counts_and_not_when_its_messages_arrive(lasted):
    app = await App.started(SAVED)
    app.device.press_lasts = lasted
    await press(app)
    await app.wait(0 if lasted else 5)
    await app.do(do.ReleaseSeal())
    await app.wait(2)
    assert isinstance(app.screen, TurnScreen) == lasted


@pytest.mark.parametrize("after", [0.2, 0.45], ids=["during the hold", "as the wax splits"])
@in_a_loop
async def test_a_hide_outranks_a_hold(after):
    app = await App.started(SAVED)
    await press(app)
    await app.wait(after)
    app.device.signal("hidden")
    await app.wait(2)
    assert not app.waiting.seal_broken and app.screen.seal == "resting"


@pytest.mark.parametrize("reload", [False, True])
@in_a_loop
async def test_a_broken_seal_stays_broken_while_a_bot_minds_the_seat(reload):
    app = await App.started(SAVED)
    await app.open_letter()
    await app.do(do.Hide(), do.OpenSheet(do.SeatingSheet()), do.ChangeSeat(0, "hand_to_bot"))
    if reload:
        app = await App.started(storage=app.device.storage)
        await app.do(do.Go("match"))
    await app.do(do.ChangeSeat(0, "take_back"))
    assert app.waiting.addressee == 0 and app.waiting.seal_broken


@pytest.mark.parametrize("first_look", [False, True])
@pytest.mark.parametrize("peeked", [False, True])
@in_a_loop
async def test_a_peek_is_in_the_log_if_a_bot_then_takes_the_seat(peeked, first_look):
    app = await App.started(SAVED._replace(first_look=first_look, to_look=(1, 2) * first_look))
    seat = app.waiting.addressee
    if peeked:
        await app.open_letter()
    await app.do(do.Hide(), do.ChangeSeat(seat, "hand_to_bot"))
    assert app.screen.beat.glimpse.public.looks == ((0, seat),) * peeked


@in_a_loop
async def test_a_hand_that_lay_open_while_its_owner_was_alone_has_a_broken_seal():
    app = await App.started(dealt([[HANDMAID, GUARD], [KING]]).with_bot(1, "easy")._replace(covers=False))
    assert isinstance(app.screen, TurnScreen)
    await app.do(do.ChangeSeat(1, "take_back"))
    assert app.waiting.seal_broken


@in_a_loop
async def test_with_a_first_look_everyone_sees_their_card_before_anyone_can_go_out():
    app, lookers = await App.started(), []
    await app.do(
        do.Go("new_game"), do.AddSeat(), do.ChooseStarter(1), do.SetRule("first_look", True), do.Start()
    )
    while isinstance(screen := await app.open_letter(), SecretScreen):
        assert isinstance(screen.scene, FirstLook) and len(screen.scene.hand) == 1
        lookers.append(screen.scene.view.seat)
        await app.do(do.PutAway(screen.scene))
    assert (lookers, screen.choice.turn.view.seat) == ([2, 0], 1)


@in_a_loop
async def test_a_second_look_out_of_turn_is_told_too():
    app = await App.started(SAVED)
    for _ in range(2):
        await app.do(do.AskToLook(2))
        await app.open_letter()
        await app.do(do.Hide())
    assert app.screen.beat.picture.detail.endswith("Ada looked in their own letter 2 times.")
