"""Joins a Flet page to a session."""

import json
import sys
from random import SystemRandom

import flet as ft

from loveletter.app.actions import KeyPressed, Resized, Touched
from loveletter.app.clock import Clock
from loveletter.app.session import Session
from loveletter.resources import ASSETS
from loveletter.ui import glyphs
from loveletter.ui.lettering import LATER_FONTS
from loveletter.ui.root import Root, Shown
from loveletter.ui.theme import theme

from .connect import connect
from .flet_patches import patch_flet


def run() -> None:
    patch_flet()
    ft.run(_main, assets_dir=str(ASSETS))


async def _main(page: ft.Page) -> None:
    def size(width: float | None, height: float | None) -> Resized:
        return Resized(width or 360, height or 640, page.media.device_pixel_ratio or 2)

    def pressed(event: ft.KeyboardEvent) -> None:
        session.dispatch(Touched() if event.ctrl or event.meta or event.alt else KeyPressed(event.key))

    device = await connect(page)
    session = Session(device, size(page.width, page.height), SystemRandom(), Clock())
    await session.start()
    shown = Shown.of(session.view)
    session.show = shown.show
    page.title = str(session.view.say("app.name"))
    page.theme, page.theme_mode = theme(), ft.ThemeMode.LIGHT
    in_browser = sys.platform == "emscripten"
    if not in_browser:  # where WOFF2 is not read, and the device's own fonts draw the names
        files = json.loads((ASSETS / "fonts/fonts.json").read_text("utf-8"))["first"] | LATER_FONTS
        page.fonts = {
            family: f"fonts/{file}" for family, file in files.items() if not file.endswith(".woff2")
        }
        page.fonts[glyphs.FAMILY] = f"art/{glyphs.FILE}"
    page.on_resize = lambda event: session.dispatch(size(event.width, event.height))
    page.on_keyboard_event = pressed
    page.render_views(Root, shown, session.dispatch)
    session.dispatch(size(page.width, page.height))
    await session.drawn()
    device.ready()
    # Now, so that no letter opens before its language's fonts have come. A stored game starts with them all.
    if in_browser and device.info.offline != "ready":
        page.fonts = {family: f"assets/fonts/{file}" for family, file in LATER_FONTS.items()}
        page.update()
