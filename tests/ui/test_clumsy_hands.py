"""Whatever a touch brings to the screen, a second touch soon after it does no harm, wherever it lands."""

import os
from random import Random

import flet as ft
import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen, ShowdownScreen
from loveletter.engine import Play
from loveletter.platform.flet_patches import patch_flet
from loveletter.table.scenes import PrivateScene
from loveletter.ui.widgets import motion
from tests.engine.arrange import BARON, GUARD, HANDMAID, KING, PRIEST
from tests.staging import NAMES, staged
from tests.table.tabletop import dealt, in_a_loop
from tests.ui.headless import Headless
from tests.ui.test_monkey import starts

SLOW_DOUBLE_TAP = 0.55
SOAK = bool(os.environ.get("LOVELETTER_SOAK"))


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    patch_flet()
    monkeypatch.setattr(motion, "_FIRST_FRAME", 0)


def place(app):
    return type(app.screen), *app.sheets


def at_stake(app):
    """What is stored, whose hand is open, whom the letter is for, and how far the stage has come."""
    scene = app.table.scene
    stored = {key: text for key, text in app.device.storage.entries.items() if key != "players"}
    hand = scene.view.seat if isinstance(scene, PrivateScene) else None
    return (
        stored,
        hand,
        getattr(scene, "addressee", None),
        type(app.screen),
        getattr(app.screen, "beat", None),
    )


def live(app):
    return [(name, button) for name, _, button in app.buttons() if not button.disabled]


async def pause(app, seconds):
    await app.wait(seconds)
    await app.drawn()


async def tap_the_backdrops_and_hold_the_seal(app):
    under_no_sheet = app.controls(
        ft.GestureDetector, lambda one: isinstance(one, ft.Semantics) and one.disabled
    )
    assert not any(detector.on_pan_down for detector in under_no_sheet if app.waiting)
    for detector in under_no_sheet:
        await app.flet.dispatch_event(detector._i, "tap", {"k": "touch"})
    await app.drawn()


@pytest.mark.parametrize("seed", range(30 if SOAK else 3))
@in_a_loop
async def test_soak_a_slow_second_tap_opens_no_hand_and_deletes_or_skips_nothing(seed):
    rng, pressed, tried = Random(seed), {}, 0
    app = await Headless.started(settings={"sound_offered": True}, reduced_motion=seed % 2 == 0)
    for saved in starts():
        await app.do(do.TakeUp(saved))
    for _ in range(300 if SOAK else 70):
        await pause(app, 1.1)
        before = place(app)
        choices = live(app) or [("", None)]
        name, button = min(choices, key=lambda pair: pressed.get((before, pair[0][:4]), 0) + rng.random())
        pressed[before, name[:4]] = pressed.get((before, name[:4]), 0) + 1
        await (app.press(button) if button else app.do(do.Back()))
        if place(app) != before and not app.state.mode:
            await pause(app, rng.uniform(0, SLOW_DOUBLE_TAP))
            stake, sheets = at_stake(app), app.state.sheets
            await tap_the_backdrops_and_hold_the_seal(app)
            assert len(app.state.sheets) == len(sheets), f"{name}, and then beside the sheet"
            # Covering and Back are always allowed, and lose nothing.
            harmful = [pair for pair in live(app) if not pair[0].startswith(("Cover", "Hide", "Back"))]
            second, button = rng.choice(harmful or [("", None)])
            if button:
                await app.press(button)
            assert at_stake(app) == stake, f"{name}, and then {second}"
            tried += 1
    assert tried > 20


async def after_a_move(**options):
    app = await Headless.started(dealt([[HANDMAID, GUARD], [KING], [PRIEST]]), **options)
    await app.play(Play(HANDMAID))
    return app


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("hurried", [False, True])
@in_a_loop
async def test_the_next_seal_takes_no_finger_until_it_is_in_sight_and_the_last_touch_is_over(
    reduced_motion, hurried
):
    app = await after_a_move(reduced_motion=reduced_motion)
    if hurried:
        await pause(app, 0.7)
        await app.do(do.Hurry())
    touched_at = app.clock.time
    while not any(detector.on_pan_down for detector in app.controls(ft.GestureDetector)):
        assert app.clock.time < 5
        await pause(app, 0.02)
    assert app.waiting and app.clock.time - touched_at > SLOW_DOUBLE_TAP


@in_a_loop
async def test_a_touch_that_comes_as_the_stage_ends_does_not_replay_it():
    app = await after_a_move()
    await app.until(lambda: app.waiting)
    await pause(app, SLOW_DOUBLE_TAP)
    assert not [name for name, _ in live(app) if name.endswith("Play it again")]
    await pause(app, 1)
    await app.press(next(button for name, button in live(app) if name.endswith("Play it again")))
    assert not app.waiting


@in_a_loop
async def test_tapping_on_at_the_end_of_a_match_starts_no_rematch():
    def rematch():
        return next(
            one for one in app.controls(ft.MergeSemantics) if one.content.controls[1].label == "Rematch"
        )

    app = await Headless.started(staged(lambda s: s.match.winners and not s.concluded, NAMES[:2], goal=1))
    await pause(app, 1)
    assert isinstance(app.screen, ShowdownScreen)
    await app.press_named("See who won")
    for _ in range(10):
        await pause(app, 0.8)
        finger = rematch().content.controls[-1]
        await app.flet.dispatch_event(
            finger._i, "tap" if hasattr(finger, "on_tap") else "click", {"k": "touch"}
        )
        await app.drawn()
        assert isinstance(app.screen, MatchEndScreen)
    await pause(app, 1.1)
    await app.press_named("Rematch")
    assert app.waiting


@in_a_loop
async def test_a_double_tap_removes_one_seat():
    app = await Headless.started()
    await app.do(do.Go("new_game"), do.AddSeat(), do.AddSeat())
    await pause(app, 1)
    await app.press_named("Remove Player 2")
    await pause(app, SLOW_DOUBLE_TAP)
    assert len(app.screen.form.keys) == 3 and not [name for name, _ in live(app) if name.startswith("Remove")]


@in_a_loop
async def test_a_double_tap_on_what_beat_you_leaves_the_letter_addressed_to_the_loser():
    saved = dealt([[BARON, GUARD], [KING], [PRIEST]]).after(Play(BARON, (1,)), Random(0))
    app = await Headless.started(saved, {"sound_offered": True}, reduced_motion=True)
    await pause(app, 1.1)
    await app.press_named("Mei, see what beat you")
    await pause(app, SLOW_DOUBLE_TAP)
    assert app.waiting.addressee == 0 and "Back to the turn" not in dict(live(app))
    await pause(app, 0.1)
    assert "Back to the turn" in dict(live(app))
