"""Joins a Flet page to a session."""

import json
import sys
from functools import partial
from random import SystemRandom

import flet as ft

from loveletter.resources import ASSETS
from loveletter.ui import glyphs
from loveletter.ui.root import Root
from loveletter.ui.session import Session
from loveletter.ui.sheets.files import damage_sheet
from loveletter.ui.theme import theme

from .connect import connect
from .flet_patches import patch_flet


def run() -> None:
    patch_flet()
    ft.run(_main, assets_dir=str(ASSETS))


async def _main(page: ft.Page) -> None:
    device = await connect(page)
    session = Session(device, (page.width or 360, page.height or 640), SystemRandom(), damage_sheet)
    session.pixel_ratio = page.media.device_pixel_ratio or 2
    await session.start()

    def on_key(event: ft.KeyboardEvent) -> None:
        session.touch(session.back if event.key == "Escape" else lambda: None)

    page.title = str(session.model.state.ui.say("app.name"))
    page.theme, page.theme_mode = theme(), ft.ThemeMode.LIGHT
    if sys.platform != "emscripten":  # the web app's page has loaded them already
        families = json.loads((ASSETS / "fonts/fonts.json").read_text("utf-8"))["families"]
        page.fonts = {family: f"fonts/{face['file']}" for family, (face,) in families.items()}
        page.fonts[glyphs.FAMILY] = f"art/{glyphs.FILE}"
    page.on_resize = lambda event: session.act(partial(session.resize, event.width, event.height))
    page.on_keyboard_event = on_key
    page.render_views(Root, session.model)
    session.act(partial(session.resize, page.width or 360, page.height or 640))
    device.ready()
