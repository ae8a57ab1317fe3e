"""The sealed letter, addressed to whoever is next."""

from typing import NamedTuple

import flet as ft

from loveletter.table.scenes import Cover

from ..context import UiContext, component
from ..pictures import bitmap
from ..theme import ADDRESSEE, INK, LEAD_IN, PAPER, Face
from .frame import column_of, picture, shadow
from .motion import ease
from .seal import Stage, seal, use_opening
from .text import CENTRE, spoken, text

ASPECT, NARROWEST_ENVELOPE = 232 / 328, 210


@component
def SealedLetter(ui: UiContext, cover: Cover, width: float, height: float) -> ft.Control:
    """As large as the room allows. Where an envelope's words would be too small, it is a slip of paper."""
    say, name, opening = ui.say, ui.narrator(cover.public).names[cover.addressee], use_opening(ui, cover)
    hint = say("cover.broken" if cover.seal_broken else "cover.hold")
    state = say("cover.broken.spoken" if cover.seal_broken else "cover.whole.spoken")
    across = min(width, height / ASPECT)
    fits = (
        across >= NARROWEST_ENVELOPE
        and ui.layout.span(name, 12) <= across * 0.8
        and ui.layout.text_scale < 1.15
    )
    paper, place = _envelope(ui, name, hint, across, opening.stage) if fits else _slip(ui, name, hint, width)
    layers = [
        spoken(paper, say.paragraph([say("announce.cover", player=name), state])),
        ft.Container(seal(ui, cover, place.side, opening), left=place.left, top=place.top),
    ]
    return ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE)


class _Place(NamedTuple):
    left: float
    top: float
    side: float


def _envelope(ui: UiContext, name: str, hint: str, width: float, stage: Stage) -> tuple[ft.Control, _Place]:
    layout, zoom = ui.layout, width / 328

    def line(words: str, size: float, colour: str, face: Face, middle: float) -> ft.Control:
        top = middle * zoom - layout.line(size) / 2
        return text(words, size, colour, face, text_align=CENTRE, no_wrap=True, left=0, right=0, top=top)

    size, side = layout.fit(name, round(40 * zoom), width * 0.8), 124 * zoom
    address = [
        line(ui.say("cover.for"), max(12, 16 * zoom), LEAD_IN, Face.HEADLINE, 22),
        line(name, size, ADDRESSEE, Face.HEADLINE_NAME, 55 if size > 24 * zoom else 45),
    ]
    printed = [
        shadow(width, width * ASPECT, 6),
        picture(ui, "letter", width, width * ASPECT),
        ft.Stack([] if stage == "resting" else _flap(ui, width, lifted=stage == "breaking")),
        line(hint, layout.fit(hint, 15, width - 16), INK, Face.BOLD, 213),
        *([] if stage == "breaking" else address),
    ]
    paper = ft.Stack(printed, clip_behavior=ft.ClipBehavior.NONE)
    return paper, _Place((width - side) / 2, 138 * zoom - side / 2, side)


def _flap(ui: UiContext, width: float, lifted: bool) -> list[ft.Control]:
    """A loose flap over the printed one. It is laid there during the hold, so that it has loaded in time."""
    zoom = width / 328
    flap = ft.Image(bitmap("flap", width * ui.pixel_ratio), fit=ft.BoxFit.FILL, exclude_from_semantics=True)
    return [
        picture(ui, "lining", width, 154 * zoom, opacity=int(lifted)),
        ft.Container(flap, width=width, height=(8 if lifted else 146) * zoom, animate=ease(300)),
    ]


def _slip(ui: UiContext, name: str, hint: str, width: float) -> tuple[ft.Control, _Place]:
    layout, side = ui.layout, 96
    room = width - side - 22
    size = layout.fit(name, 30, room, least=16 if layout.keeps_words(name, 16, room) else 12)
    lines = [
        (ui.say("cover.for"), 13, LEAD_IN, Face.HEADLINE),
        (name, size, ADDRESSEE, Face.HEADLINE_NAME),
        (hint, 13, INK, Face.BOLD),
    ]
    height = max(side + 4, sum(layout.block(words, size, room) for words, size, _, _ in lines) + 12)
    words = column_of([text(*line, text_align=CENTRE, width=room) for line in lines], 0)
    paper = ft.Container(
        words,
        width=width,
        height=height,
        bgcolor=PAPER,
        border_radius=6,
        padding=ft.Padding.only(left=12),
        alignment=ft.Alignment.CENTER_LEFT,
    )
    return paper, _Place(width - side - 6, (height - side) / 2, side)
