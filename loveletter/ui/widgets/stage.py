"""Draws a beat: the cards large, and under them what is asked or has happened."""

from functools import partial

import flet as ft

from loveletter.app.actions import Action
from loveletter.app.match.stage.beats import Beat, Mood

from ..context import UiContext
from ..theme import BODY, CLEAR, NAME
from .boxes import FILL, Measured, at_least, column, spare
from .motion import ease
from .stage_cards import Origins, StageCards
from .text import CENTRE, headline, headline_size, sentence, spoken
from .touch import press

_GLOWS: dict[Mood, str] = {"calm": "2B4670", "out": "8C2038", "princess": "B83C68", "won": "34548A"}
_LEAST_CARDS = 84


def stage(ui: UiContext, beat: Beat, take: int, name: str, action: Action, origins: Origins) -> ft.Control:
    """It takes the spare height. The words keep theirs from the start, so that the cards do not jump."""
    picture, layout = beat.picture, ui.layout
    size = NAME if layout.form == "tablet" else BODY if layout.tall else 14
    detail = sentence(picture.detail, size, text_align=CENTRE)
    lines = 3 if beat.kind in ("showdown", "verdict") else 2 if layout.height >= 600 else 1
    room = layout.line(headline_size(ui))
    words = at_least(room + lines * layout.line(size), column([headline(ui, picture.headline), detail], 0))
    # For those who sit opposite.
    mirrored = (
        ui.flat and layout.round_table and at_least(room, headline(ui, picture.headline), rotate=3.14159)
    )
    glow = ft.RadialGradient([f"#E0{_GLOWS[picture.mood]}", f"#00{_GLOWS[picture.mood]}"], radius=0.5)
    cards = Measured(ui, partial(_cards, ui, beat, take, origins))
    shown = column([mirrored or None, spare(_LEAST_CARDS, cards), words], 2, tight=False)
    layers: list[ft.Control] = [
        ft.Container(gradient=glow, animate=ease(ui, 360), scale=ft.Scale(scale_x=1.7, scale_y=1.25), **FILL),
        spoken(shown, ""),
        ft.Container(press(ui, name, ft.Container(bgcolor=CLEAR), action), **FILL),
    ]
    return ft.Stack(layers, fit=ft.StackFit.PASS_THROUGH, clip_behavior=ft.ClipBehavior.NONE, expand=True)


def _cards(ui: UiContext, beat: Beat, take: int, origins: Origins, width: float, height: float) -> ft.Control:
    entering = beat.kind in ("landing", "showdown")
    cards = StageCards(ui, beat.picture, beat.glimpse.public, entering, origins, width, height)
    return ft.Container(cards, key=f"take {take}")
