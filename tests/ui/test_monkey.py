"""Presses any button at all, from Home on. Nothing may fail, and no secret may outlast its letter."""

import os
from random import Random

import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import PrivateSheetView, SecretScreen, TableScreen, TurnScreen
from loveletter.app.new_game.view import NewGameScreen
from loveletter.app.view import AnySheet
from loveletter.platform.flet_patches import patch_flet
from loveletter.table.scenes import PrivateScene
from loveletter.table.seat import Seat
from loveletter.text.words import LANGUAGES
from tests.staging import NAMES, staged
from tests.table.tabletop import in_a_loop
from tests.ui.headless import Headless
from tests.ui.test_screens import squeezed

SOAK = bool(os.environ.get("LOVELETTER_SOAK"))
SIZES = ((320, 568), (390, 844), (667, 331), (1024, 690), (600, 912))
TYPED = ("Mei", "ｍｅｉ", "", "阿俊", "דנה", "{player}", "x" * 17, "Player 2", "Noor")


def starts():
    yield staged(lambda saved: saved.concluded, NAMES[:3], goal=2)
    yield staged(lambda saved: saved.concluded, NAMES[:2], goal=1)._replace(
        id="alone", seats=(Seat("Mei"), Seat.of_rival("pip"))
    )
    yield staged(lambda saved: saved.match.round.falling, NAMES[:3], "original", bots=(1, 2))
    yield staged(lambda saved: saved.addressee is None, NAMES[:3], "2019")


def slow_down(app, rng):
    """Now and then the storage answers only after the next touch or two."""

    def slowly(method):
        async def slow(*arguments, **options):
            if rng.random() < 0.3:
                await app.clock.sleep(1)
            return await method(*arguments, **options)

        return slow

    disk = app.device.storage
    disk.read, disk.write = slowly(disk.read), slowly(disk.write)


async def touch(app, rng, pressed):
    """Buttons that have been pressed least come first, or the walk would never get far."""
    roll = rng.random()
    if roll < 0.03:
        return await app.do(do.Resized(*rng.choice(SIZES)))
    if roll < 0.05:
        app.device.signal("hidden")
        await app.drawn()
        assert not isinstance(app.screen, TurnScreen | SecretScreen) or not app.table.scene.public.covers
        return None
    if roll < 0.3 and app.sheet(do.NameSheet):
        return await app.do(do.TypeName(rng.choice(TYPED)))
    if roll < 0.15 and isinstance(app.screen, NewGameScreen):
        return await app.do(do.RenameSeat(rng.choice(app.screen.form.keys), rng.choice(TYPED)))
    if roll > 0.88:
        return await app.do(do.Back())
    await app.wait(rng.choice((0, 0, 2)))
    await app.drawn()
    place = (type(app.screen), *app.sheets)[-1]
    buttons = [((place, name[:4]), button) for name, _, button in app.buttons() if not button.disabled]
    name, button = min(buttons, key=lambda pair: pressed.get(pair[0], 0) + 2 * rng.random())
    pressed[name] = pressed.get(name, 0) + 1
    return await app.press(button)


async def wander(seed, touches):
    """Gives the kinds of sheet that it met. The seed picks the language, the motion and lying flat."""
    patch_flet()
    rng, pressed, met = Random(seed), {}, set()
    app = await Headless.started(
        settings={"language": list(LANGUAGES)[seed // 2 % len(LANGUAGES)], "flat": seed % 3 == 1},
        size=rng.choice(SIZES),
        text_scale=rng.choice((1, 1, 2)),
        reduced_motion=seed % 2 == 0,
        address="https://a.example/",
    )
    for saved in starts():
        await app.do(do.TakeUp(saved))
    slow_down(app, rng)
    for _ in range(touches):
        await touch(app, rng, pressed)
        state, scene = app.state, app.table.scene
        met |= set(app.sheets)
        assert squeezed(app) == [] and all(name for name, _, _ in app.buttons())
        assert all(
            sheet.scene is scene and not state.flat
            for sheet in state.sheets
            if isinstance(sheet, PrivateSheetView)
        )
        assert isinstance(scene, PrivateScene) or not isinstance(app.screen, TurnScreen | SecretScreen)
        if isinstance(app.screen, TableScreen) and scene.public.covers:
            assert state.say.language == (state.settings.language or "en"), "a reader's language lingers"
    return met


@pytest.mark.parametrize("seed", range(40 if SOAK else 2))
@in_a_loop
async def test_soak_the_screens_with_any_touches(no_waits, seed):
    assert len(await wander(seed, 600 if SOAK else 250)) > len(AnySheet.__args__) / 3
