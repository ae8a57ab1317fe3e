"""Language, switches, installing and files."""

from contextlib import suppress
from functools import partial
from typing import Any

import flet as ft

from loveletter.table.storage import StorageError
from loveletter.text.words import LANGUAGES, words_for

from .. import glyphs
from ..context import Action, UiContext, component
from ..theme import GOLD, MIST, NIGHT, PANEL, PAPER, STEEL, WAX, Face
from ..widgets.buttons import Offer, button, button_rows, press
from ..widgets.text import CENTRE, label, ornament, text
from .files import export_kept, import_file
from .sheet import inner_width, message, sheet

_SWITCHES = {"notes": "notes", "sound": "sound", "vibration": "vibrate", "flat": "tablet"}


def install(ui: UiContext) -> None:
    if ui.info.install == "apple":
        ui.session.open_sheet(message(ui.say("install"), ui.say("install.apple")))
    else:
        ui.session.device.install()


def offline_status(ui: UiContext) -> str:
    return ui.say("offline.update" if ui.info.update_waiting else f"offline.{ui.info.offline}")


@component
def SettingsSheet(ui: UiContext) -> ft.Control:
    say, settings, width = ui.say, ui.settings, inner_width(ui)
    kept, set_kept = ft.use_state(0)

    async def count_kept() -> None:
        with suppress(StorageError):
            set_kept(len(await ui.session.saves.kept_aside()))

    ft.use_effect(count_kept, [])

    def changing(**changes: Any) -> Action:
        return lambda: ui.session.change_settings(ui.session.settings._replace(**changes))

    languages = [
        Offer(words_for(tag)("language.name"), changing(language=tag), chosen=tag == say.language)
        for tag in LANGUAGES
    ]
    controls = [label(say("settings.language"), width=width), button_rows(ui, languages, width, 2)]
    for name, icon in _SWITCHES.items():
        on = getattr(settings, name)
        controls.append(_switch(ui, name, icon, on, changing(**{name: not on}), width))
    controls.append(button(ui, say("import"), partial(import_file, ui), width, "import"))
    controls += [
        button(ui, say("kept.export", number=n + 1), partial(export_kept, ui, n), width, "export")
        for n in range(kept)
    ]
    if ui.info.install != "none":
        controls.append(button(ui, say("install"), partial(install, ui), width, "install"))
    controls += [
        text(words, 13, MIST, text_align=CENTRE, width=width) for words in (offline_status(ui), say("credit"))
    ]
    return sheet(ui, say("settings"), controls, height=len(controls) * 54 * ui.layout.text_scale**2, gap=8)


def _switch(ui: UiContext, name: str, icon: str, on: bool, action: Action, width: float) -> ft.Control:
    title, detail = ui.say(f"settings.{name}"), ui.say(f"settings.{name}.body")
    knob = ft.Container(
        ornament(ui, glyphs.icon("tick" if on else "close"), 13, NIGHT),
        width=20,
        height=20,
        bgcolor=PAPER if on else STEEL,
        border_radius=10,
        alignment=ft.Alignment.CENTER,
    )
    track = ft.Container(
        knob,
        width=46,
        height=26,
        padding=2,
        bgcolor=WAX if on else NIGHT,
        border=ft.Border.all(1, STEEL),
        border_radius=13,
        alignment=ft.Alignment(1 if on else -1, 0),
    )
    words = ft.Column(
        [text(title, 16, face=Face.BOLD), text(detail, 13, MIST)], spacing=0, tight=True, width=width - 110
    )
    row = ft.Container(
        ft.Row([ornament(ui, glyphs.icon(icon), 22, GOLD), words, track], spacing=10), padding=10
    )
    button = press(ui, ui.say("and_detail", name=title, detail=detail), row, action, on=on)
    return ft.Container(button, width=width, bgcolor=PANEL, border_radius=10)
