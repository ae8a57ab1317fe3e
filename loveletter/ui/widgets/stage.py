"""Draws a beat: the cards large, and under them what is asked or has happened."""

from functools import partial
from typing import NamedTuple

import flet as ft

from loveletter.app.match.stage.beats import Beat, Mood

from ..context import UiContext
from ..theme import BODY, CLEAR, NAME
from .boxes import FILL, Measured, at_least, column, spare
from .buttons import Offer
from .motion import ease
from .rival import OnStage, stage_room
from .stage_cards import StageCards
from .text import CENTRE, headline, headline_size, sentence, spoken
from .touch import press

_GLOWS: dict[Mood, str] = {"calm": "2B4670", "out": "8C2038", "princess": "B83C68", "won": "34548A"}
_LEAST_CARDS = 72


class Staged(NamedTuple):
    beat: Beat
    take: int
    moving: bool
    touch: Offer
    """While a question waits it is the asked card's. Otherwise it is the whole stage's."""


def stage(ui: UiContext, staged: Staged) -> ft.Control:
    """It takes the spare height. The words keep theirs from the start, so that the cards do not jump."""
    beat, layout = staged.beat, ui.layout
    picture, waits = beat.picture, beat.kind == "waiting"
    size = NAME if layout.form == "tablet" else BODY if layout.tall else 14
    detail = picture.detail
    if waits:
        asked = ui.narrator(beat.glimpse.public).names[picture.owners[-1] or 0]
        detail = ui.say.paragraph([detail, ui.say("stage.touch", player=asked)])
    lines = 3 if beat.kind in ("showdown", "verdict") else 2 if layout.height >= 600 or ui.flat else 1
    room = layout.line(headline_size(ui))
    told = column([headline(ui, picture.headline), sentence(detail, size, text_align=CENTRE)], 0)
    words = spoken(at_least(room + lines * layout.line(size), told), "")
    # For those who sit opposite.
    mirrored = ui.flat and headline(ui, picture.headline)
    opposite = spoken(at_least(room, mirrored, rotate=3.14159), "") if mirrored else None
    glow = ft.RadialGradient([f"#E0{_GLOWS[picture.mood]}", f"#00{_GLOWS[picture.mood]}"], radius=0.5)
    guess = ui.room, layout.height * (0.55 if picture.lead else 0.25)
    # Only where the letter lies under the stage does a question take its room.
    gives_way = beat.glimpse.public.covers and not ui.flat and (layout.round_table or not layout.two_panes)
    cards = Measured(ui, partial(_cards, ui, staged), guess, gives_way and bool(picture.lead))
    rival = OnStage(ui, beat.rival, above) if (above := stage_room(ui, beat.glimpse.public)) else None
    layers: list[ft.Control] = [
        ft.Container(gradient=glow, animate=ease(ui, 360), scale=ft.Scale(scale_x=1.7, scale_y=1.25), **FILL),
        column([opposite, rival, spare(_LEAST_CARDS, cards), words], 2, tight=False),
    ]
    if not waits:
        whole = press(ui, staged.touch.name, ft.Container(bgcolor=CLEAR), staged.touch.action)
        layers.append(ft.Container(whole, **FILL))
    return ft.Stack(layers, fit=ft.StackFit.PASS_THROUGH, clip_behavior=ft.ClipBehavior.NONE, expand=True)


def _cards(ui: UiContext, staged: Staged, width: float, height: float) -> ft.Control:
    beat = staged.beat
    entering = staged.moving and beat.kind not in ("answer", "settled")
    answer = staged.touch if beat.kind == "waiting" and not ui.flat else None
    cards = StageCards(ui, beat.picture, beat.glimpse.public, entering, answer, width, height)
    return ft.Container(cards, key=f"take {staged.take}")
