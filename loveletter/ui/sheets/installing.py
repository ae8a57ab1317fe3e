"""How to put the game on the home screen of an iPhone or iPad, with a picture of each thing to touch."""

import flet as ft

from loveletter.app import actions as do

from .. import glyphs
from ..context import UiContext
from ..theme import BODY, GOLD, INK, MIST, NIGHT, PAPER, Face
from ..widgets.boxes import MIDDLE, flexible, outline, row, sized_picture
from ..widgets.buttons import MainButton
from ..widgets.rows import note
from ..widgets.text import ornament, spoken, text
from .sheet import Contents

_WIDTH, _HEIGHT = 104, 56


def install_steps(ui: UiContext) -> Contents:
    def sign(words: str, size: float) -> ft.Control:
        return ornament(ui, words, size, INK, Face.BODY)

    plus = ft.Container(sign(glyphs.icon("plus"), 18), padding=ft.Padding(3, 0, 3, 0))
    plus.foreground_decoration = outline(INK, 1.5, 6)
    menu_line = ft.Container(width=46, height=5, bgcolor=MIST, border_radius=3)
    icon = ft.Container(sized_picture(ui, "seal", 34, 34), bgcolor=NIGHT, border_radius=10, padding=4)
    pictures: dict[str, list[ft.Control]] = {
        "share": [sign("…", 22), sign(glyphs.icon("next"), 14), sign(glyphs.icon("export"), 28)],
        "add": [plus, menu_line],
        "open": [icon],
    }
    steps = [
        row(
            [
                _framed(parts),
                text(str(number), BODY, GOLD, Face.BOLD),
                flexible(text(ui.say(f"install.{step}"))),
            ],
            10,
        )
        for number, (step, parts) in enumerate(pictures.items(), 1)
    ]
    done = MainButton(ui, ui.say("ok"), do.CloseSheet())
    return Contents(ui.say("install"), [*steps, note(ui.say("install.saves"))], done)


def _framed(parts: list[ft.Control]) -> ft.Control:
    shown = row(parts, 8, tight=True)
    return spoken(
        ft.Container(shown, width=_WIDTH, height=_HEIGHT, bgcolor=PAPER, border_radius=10, alignment=MIDDLE),
        "",
    )
