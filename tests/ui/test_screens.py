"""Presses buttons at random through whole matches. Any screen or sheet that fails to draw fails the test."""

import asyncio
from functools import partial
from random import Random

import flet as ft
import pytest

from loveletter.platform.flet_patches import patch_flet
from loveletter.table.scenes import BotTurn, Cover, Look, MatchEnd, PrivateScene, Result, RoundEnd, Turn
from loveletter.table.setup import Seat, Setup
from tests.browser.tour import LONG_NAMES
from tests.staging import staged
from tests.ui.headless import Headless

SHEETS = ("help", "notebook", "menu", "review")


def squeezed(app):
    """Flutter draws nothing of a control whose size came out below zero, even if it is the only way on."""
    sides = (
        (type(control).__name__, getattr(control, side, None))
        for control in app.controls(ft.Control)
        for side in ("width", "height")
    )
    return [(kind, side) for kind, side in sides if isinstance(side, int | float) and side < 0]


def broken_words(app):
    """The estimate of a text errs on the wide side, so a word counts only when it is well past its room."""
    layout = app.session.model.state.ui.layout
    texts = [t for t in app.controls(ft.Text) if t.width and t.size and not t.no_wrap]
    said = ((t, (t.value or "") + "".join(span.text for span in t.spans or ())) for t in texts)
    return [words for t, words in said if not layout.keeps_words(words, t.size, t.width * 1.1)]


def ragged_buttons(app):
    """The heights of outlined buttons that stand side by side, where they differ."""
    found = []
    for row in app.controls(ft.Row):
        boxes = [c.controls[0] if isinstance(c, ft.Stack) and c.controls else c for c in row.controls]
        boxes = [b for b in boxes if isinstance(getattr(b, "content", None), ft.MergeSemantics) and b.width]
        if len(boxes) > 1:
            columns = int(row.width // boxes[0].width) if row.wrap else len(boxes)
            found += [{b.height for b in boxes[at : at + columns]} for at in range(0, len(boxes), columns)]
    return [heights for heights in found if len(heights) > 1]


async def play(app, rng):
    """Yields at every screen on the way to the match's end."""
    session, say = app.session, app.session.model.state.ui.say
    while not isinstance(scene := session.table.scene, MatchEnd):
        yield scene
        if rng.random() < 0.25 and (sheets := [b for name, b in app.buttons() if name in map(say, SHEETS)]):
            await app.press(rng.choice(sheets))
            yield scene
            await app.do(session.close_sheet)
        if isinstance(scene, BotTurn):
            await app.do(partial(session.table.play_bot, scene, session.table.think(scene)))
        elif isinstance(scene, Cover) and not scene.out_of_turn and not scene.public.looks:
            await app.do(partial(session.table.ask_to_look, min({*scene.public.people} - {scene.addressee})))
        elif isinstance(scene, Cover):
            await app.do(partial(session.table.open, scene))
        elif not (foot := app.buttons()[-1][1]).disabled:
            await app.press(foot)
        else:
            options = [b for _, b in app.buttons() if b.content.selected is not None and not b.disabled]
            await app.press(rng.choice(options[-9:] if rng.random() < 0.7 else options))
    yield scene


@pytest.mark.parametrize(
    ("edition", "players", "size", "language", "text_scale", "flat"),
    [
        ("classic", 4, (320, 568), "en", 1, False),
        ("classic", 3, (360, 640), "zh-TW", 2, False),
        ("classic", 3, (1024, 768), "en", 1, True),
        ("classic", 4, (1024, 768), "en", 2, True),
        ("premium", 8, (320, 568), "en", 2, False),
        ("2019", 4, (844, 390), "zh-TW", 2, False),
        ("2019", 6, (844, 390), "zh-TW", 1, False),
        ("2019", 5, (768, 1024), "zh-TW", 1, True),
        ("premium", 8, (360, 640), "en", 1, False),
        ("premium", 7, (1024, 768), "zh-TW", 2, False),
    ],
)
def test_every_screen_of_a_match_draws(no_waits, edition, players, size, language, text_scale, flat):
    async def run():
        patch_flet()
        app, seen = Headless(size, languages=(language,), text_scale=text_scale), set()
        await app.start()
        await app.do(partial(app.session.change_settings, app.session.settings._replace(flat=flat)))
        saved = staged(
            lambda _: True, LONG_NAMES[language][:players], edition, bots=(1,), goal=1 if players > 4 else 2
        )
        await app.do(partial(app.session.sit_down, saved))
        async for scene in play(app, Random(1)):
            seen.add(type(scene))
            names = [name for name, _ in app.buttons()]
            assert all(name and max(name) < "\U000f0000" for name in names), names
            assert squeezed(app) == [], type(scene)
            assert broken_words(app) == [], type(scene)
            assert ragged_buttons(app) == [], type(scene)
            if flat and isinstance(scene, PrivateScene):
                assert [p.src for p in app.controls(ft.Image) if "portraits" in p.src] == []
            if isinstance(scene, MatchEnd) and scene.cut_short:
                seen.add(RoundEnd)  # a card's token left none to see
        return seen

    assert asyncio.run(run()) == {Cover, BotTurn, Turn, Result, Look, RoundEnd, MatchEnd}


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("text_scale", [1, 1.5, 2])
@pytest.mark.parametrize("size", [(320, 568), (360, 640), (1024, 768)])
def test_the_screens_around_a_match_keep_words_whole_and_buttons_level(no_waits, size, text_scale, language):
    async def run():
        app = Headless(size, languages=(language,), text_scale=text_scale)
        await app.start()
        session, say = app.session, app.session.model.state.ui.say
        for until in (lambda saved: saved.concluded, lambda _: True):
            await app.do(partial(session.real_table.seat, staged(until, LONG_NAMES[language][:4], goal=1)))
        setup = Setup(tuple(map(Seat, LONG_NAMES[language][:4])))
        await app.do(partial(session.change_settings, session.settings._replace(setup=setup)))
        await app.do(partial(session.go, "home"))
        assert len(await session.saves.history.summaries()) == 1
        assert ragged_buttons(app) == []
        for name in ("history", "settings", "rules", "new_game"):
            await app.press_named(say(name))
            assert (broken_words(app), ragged_buttons(app), squeezed(app)) == ([], [], []), name
            await app.do(session.close_sheet)

    asyncio.run(run())
