"""Press to look, push to play: what each finger does, and what each tray holds."""

from random import Random

import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen, ShowdownScreen, TableScreen
from loveletter.engine import CARDS, Keep, Play, Redraw
from loveletter.table.scenes import Asking, Cover
from tests.app.rig import App
from tests.engine.arrange import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS, play
from tests.staging import NAMES, staged
from tests.table.tabletop import any_move, begun, company, dealt, each_edition, in_a_loop, played, stored

TABLET = (1024, 768)
THREE = [[HANDMAID, PRINCESS], [KING], [BARON]]
PAST = do.MoveFinger(0, do.Finger(None, "past"))


async def flat(saved, settings=(), size=TABLET, **info):
    return await App.started(saved, {"flat": True, **dict(settings)}, size=size, **info)


def moves(app):
    return stored(app.device.storage).match.round.steps


async def make(app, move):
    """With the gestures and the touches that a person would use."""
    if isinstance(move, Keep):
        for card in move.bottom:
            await app.push(card)
    elif isinstance(move, Redraw):
        await app.do(do.ChooseAnswer(move.redraw))
    else:
        await app.push(move.card)
    if isinstance(move, Play) and (choosing := app.state.flat.choosing) and app.waiting.public.shown:
        targets = (seat for seat in move.targets if seat not in choosing.choice.targets)
        await app.do(*map(do.ChooseSeat, targets), do.ChooseGuess(move.guess), do.ChooseLook(move.look))
    if app.state.flat and (choosing := app.state.flat.choosing) and choosing.confirm.action:
        await app.do(choosing.confirm.action)


@each_edition
@in_a_loop
async def test_a_whole_match_with_a_bot_and_a_first_look_needs_no_letter(edition):
    app, rng = await flat(begun(edition, 2, bots=[1], goal=3, first_look=True)), Random(0)
    while not isinstance(screen := app.screen, MatchEndScreen):
        if isinstance(screen, ShowdownScreen) and screen.end:
            await app.do(do.NextRound(screen.end))
        elif isinstance(app.waiting, Asking):
            await app.answer()
        elif isinstance(app.waiting, Cover) and app.waiting.holds == "turn":
            made = len(moves(app))
            await make(app, move := any_move(app.table.letter_of(app.waiting.addressee).view, rng))
            assert move in (stored(app.device.storage).asked, *moves(app)[made:])
        else:
            await app.until(lambda screen=screen: app.screen != screen)
    assert {type(one.screen) for one in app.shown if one.flat} == {
        TableScreen,
        ShowdownScreen,
        MatchEndScreen,
    }


@in_a_loop
async def test_a_card_that_asks_for_nothing_is_one_gesture_and_no_look_is_logged():
    app = await flat(dealt(THREE))
    assert [one.card for one in (await app.hold_card(2)).cards] == [BARON]
    await app.push(HANDMAID)
    assert moves(app) == (Play(HANDMAID),) and not stored(app.device.storage).looks
    assert list(app.state.flat.trays) == [2]


@pytest.mark.parametrize(
    "mishap",
    [
        [do.LiftFinger(0)],
        [PAST, do.MoveFinger(0, do.Finger(None, "tray")), do.LiftFinger(0)],
        [PAST, do.CloseTray(0), do.LiftFinger(0)],
        [PAST, do.Resized(768, 1024), do.LiftFinger(0)],
        [PAST, do.OpenSheet(do.Menu()), do.LiftFinger(0)],
        [PAST, do.Back(), do.LiftFinger(0)],
        "cancels",
        "palm",
        "hidden",
        "a minute",
    ],
    ids=str,
)
@in_a_loop
async def test_whatever_goes_wrong_plays_nothing_and_leaves_nothing_showing(mishap):
    app = await flat(dealt(THREE))
    assert await app.hold_card(0, side=0)
    if mishap == "hidden":
        app.device.signal(mishap)
    elif mishap == "a minute":
        await app.wait(61)
    elif isinstance(mishap, str):
        setattr(app.device, mishap, True)
    await app.do(*([PAST, do.LiftFinger(0)] if isinstance(mishap, str) else mishap))
    await app.wait(5)
    assert not app.state.flat.trays and not moves(app)


@pytest.mark.parametrize("touch", ["tap", "brush", "palm", "between the cards"])
@in_a_loop
async def test_only_a_held_fingertip_opens_a_tray_and_only_one_on_a_card_plays(touch):
    app = await flat(dealt(THREE))
    app.device.palm = touch == "palm"
    await app.do(do.PressCard(0, 0, 0, do.Finger(None if touch == "between the cards" else 0, "home")))
    await app.do({"tap": do.LiftFinger(0), "brush": PAST}.get(touch, do.Touched()))
    await app.wait(1)
    await app.do(PAST, do.LiftFinger(0))
    assert any(one.flat.trays for one in app.shown if one.flat) == (touch == "between the cards")
    assert not moves(app)


@in_a_loop
async def test_a_finger_that_was_looking_when_its_turn_came_must_choose_a_card_anew():
    app = await flat(dealt(THREE, draws=[HANDMAID]))
    await app.hold_card(1, side=0)
    await app.push(HANDMAID)
    await app.do(do.MoveFinger(1, do.Finger(None, "past")), do.LiftFinger(1))
    assert len(moves(app)) == 1


@pytest.mark.parametrize(
    ("hand", "warned", "words"),
    [
        ([COUNTESS, KING], KING, "You must play the Countess"),
        ([PRINCESS, GUARD], PRINCESS, "This puts you out"),
        ([PRINCE, PRINCESS], PRINCE, "Choosing yourself would put you out"),
    ],
)
@in_a_loop
async def test_warnings_show_in_the_tray_and_a_barred_card_does_not_go(hand, warned, words):
    app = await flat(dealt([hand, [PRIEST], [BARON]]))
    assert (warned, words, "warning") in (await app.hold_card(0)).cards
    before = stored(app.device.storage)
    await app.push(warned)
    assert (stored(app.device.storage) == before) == (warned is KING)


@in_a_loop
async def test_a_card_laid_face_up_outlasts_a_restart_and_a_slow_tap_on_a_card_only_chooses_it():
    app = await flat(dealt([[PRIEST, GUARD], [KING], [BARON]]))
    await app.push(PRIEST)
    app = await App.started(storage=app.device.storage, size=TABLET, resumed=True)
    assert app.state.flat.choosing.choice.card is PRIEST
    assert [one.card for one in (await app.hold_card(0)).cards] == [GUARD]
    await app.do(do.LiftFinger(0), do.PressCard(1, 0, 0, do.Finger(0, "home")))
    await app.wait(1)
    assert not app.state.flat.trays
    await app.do(do.LiftFinger(1))
    await app.do(app.state.flat.choosing.confirm.action)
    await app.until(lambda: app.state.flat.mover == 1)
    assert (await app.hold_card(0)).cards[1] == (KING, "You saw Theo’s King.", "seen")


@in_a_loop
async def test_a_trade_and_a_lost_duel_are_told_in_the_trays_of_those_concerned():
    app = await flat(dealt([[KING, GUARD], [PRIEST], [PRINCESS]], draws=[BARON]), {"notes": False})
    await make(app, play(KING, 1))
    await app.until(lambda: app.state.flat.mover == 1 and app.waiting)
    assert (await app.hold_card(0)).lines == ("You gave Theo the Guard and got the Priest.",)
    await make(app, play(BARON, 2))
    assert [one.card for one in (await app.hold_card(1)).cards] == [GUARD]
    await app.answer()
    assert app.state.flat.trays[1].cards == ((PRINCESS, "Your Guard met Ada’s Princess.", "seen"),)


@in_a_loop
async def test_the_chancellors_cards_go_under_the_pile_in_the_order_pushed():
    saved = staged(lambda s: s.match.round.pending and len(s.match.round.legal_moves) == 6, NAMES[:4], "2019")
    app, (kept, upper, lowest) = await flat(saved), saved.match.round.hands[saved.addressee]
    await app.push(upper)
    assert app.state.flat.held == 2 and saved.match.round.pending is CARDS["chancellor"]
    await app.push(lowest)
    assert moves(app)[-1] == Keep(kept, (upper, lowest))


@in_a_loop
async def test_a_hint_is_in_the_movers_tray_alone_and_a_key_can_play():
    app = await flat(dealt(THREE), {"hints": True})
    await app.do(do.ToggleTray(0), do.ToggleTray(1), do.AskForHint())
    mover, other = app.state.flat.trays.values()
    assert mover.lines[0].startswith("Hint") and "Hint" not in str(other.lines) and not app.state.sheets
    await app.do(do.ChooseInTray(0, [one.card for one in mover.cards].index(HANDMAID)))
    await app.do(app.state.flat.trays[0].push)
    assert moves(app) == (Play(HANDMAID),) and not app.state.flat.trays


@in_a_loop
async def test_the_table_turns_against_the_screen_even_after_a_restart():
    app = await flat(dealt(THREE), angle=90)
    assert app.state.flat.turns == 0
    for angle, turns in ((0, 1), (270, 2), (180, 3)):
        again = await App.started(storage=app.device.storage, size=TABLET, resumed=True, angle=angle)
        assert again.state.flat.turns == turns


@in_a_loop
async def test_a_phone_lies_between_two_and_is_passed_among_more():
    assert (await flat(dealt(THREE[:2]), size=(320, 568))).state.flat
    app = await flat(dealt(THREE), size=(320, 568))
    assert not app.state.flat and (await app.open_letter()).choice
    assert isinstance(await app.do(do.Resized(*TABLET)), TableScreen) and app.state.flat


@in_a_loop
async def test_two_who_have_met_are_told_how_they_stand():
    app = await flat(None)
    pair = await app.evening.people.seated(*company("Mei", "Theo").seats)
    end = await played(app.evening, company(*pair, goal=3))
    await app.do(do.TakeUp(company(*pair, seed=1)))
    assert app.state.flat.record == tuple(int(seat in end.winners) for seat in range(2))


@in_a_loop
async def test_a_stray_tap_on_another_card_does_not_change_the_chosen_player():
    app = await flat(dealt([[PRIEST, HANDMAID], [KING], [BARON]]))
    await app.push(PRIEST)
    for seat in (1, 2):
        await app.do(do.PressCard(seat, 0, 0, do.Finger(None, "home")), do.LiftFinger(seat))
    assert app.state.flat.choosing.choice.targets == (1,)
