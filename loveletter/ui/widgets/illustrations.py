"""A picture for each step of the introduction. The rules show them too."""

import flet as ft

from loveletter.engine import CARDS, EDITIONS

from .. import glyphs
from ..context import UiContext
from ..theme import BRASS, GOLD, PAPER, WAX
from .boxes import MIDDLE, row, sized_picture
from .cards import SMALL_SHAPE, small_card
from .motion import Pose, arriving
from .text import ornament, spoken


def illustration(ui: UiContext, step: str, width: float, moving: bool = False) -> ft.Control:
    """`width` is a card's."""

    def card(name: str | None, turn: float = 0, edge: str = BRASS, zoom: float = 1) -> ft.Control:
        face = CARDS[name] if name else None
        return small_card(
            ui, face, ui.say.edition or EDITIONS["classic"], width * zoom, edge=edge, rotate=turn
        )

    def sign(glyph: str, zoom: float = 0.3) -> ft.Control:
        return ornament(ui, glyph, width * zoom, GOLD)

    stamp = ft.Container(
        ornament(ui, ui.say("stamp.out"), width * 0.22, PAPER),
        bgcolor=WAX,
        border=ft.Border.all(1.5, PAPER),
        border_radius=6,
        padding=ft.Padding.symmetric(horizontal=width * 0.1),
        rotate=-0.2,
    )
    letter = [
        sized_picture(ui, "letter-wide", width * 2.7, width * 1.24),
        sized_picture(ui, "seal", width * 0.75, width * 0.75),
    ]
    pile, arrow = sized_picture(ui, "pile", width * 0.6, width * 0.74), sign(glyphs.icon("next"))
    pictures: dict[str, list[ft.Control]] = {
        "deal": [card(None, turn, zoom=0.72) for turn in (-0.12, -0.04, 0.04, 0.12)],
        "turn": [pile, arrow, card("priest", -0.05), card("guard", 0.05, PAPER)],
        "effect": [card("guard", -0.05), arrow, ft.Stack([card("king", 0.05), stamp], alignment=MIDDLE)],
        "round": [card("baron", zoom=0.85), card("prince", zoom=0.85), card("princess", edge=GOLD)],
        "token": [sign(glyph, 0.62) for glyph in (*glyphs.TOKEN * 3, glyphs.NO_TOKEN)],
        "seal": [ft.Stack([*letter], alignment=MIDDLE)],
    }
    parts = pictures[step]
    if moving:
        parts = [arriving(ui, part, Pose(y=0.25), 360, 0.35 * at) for at, part in enumerate(parts)]
    shown = row(parts, width * 0.08, tight=True)
    return spoken(ft.Container(shown, height=width * SMALL_SHAPE + 8, alignment=MIDDLE), "")
