"""Something that is on or off."""

import flet as ft

from loveletter.app.actions import Action

from .. import glyphs
from ..context import UiContext
from ..theme import GOLD, MIST, NAME, NIGHT, NOTE, PAPER, STEEL, WAX, Face
from .boxes import MIDDLE, column, flexible, panel, row
from .text import ornament, text
from .touch import press


def switch(ui: UiContext, key: str, icon: str, on: bool, action: Action) -> ft.Control:
    """`key` is its title, with `.body` under that."""
    title, detail = ui.say(key), ui.say(f"{key}.body")
    sign = ornament(ui, glyphs.icon("tick" if on else "close"), 13, NIGHT)
    knob = ft.Container(
        sign, width=20, height=20, bgcolor=PAPER if on else STEEL, border_radius=10, alignment=MIDDLE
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
    words = column([text(title, NAME - 1, face=Face.BOLD), text(detail, NOTE, MIST)], 0)
    content = row(
        [ornament(ui, glyphs.icon(icon), 22, GOLD), flexible(words), track],
        10,
        margin=ft.Margin(10, 6, 10, 6),
    )
    return panel(press(ui, ui.say("and_detail", name=title, detail=detail), content, action, on=on), 0)
