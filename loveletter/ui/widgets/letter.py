"""The sealed letter, and the seal that must be held to open it."""

import asyncio
from math import pi
from typing import NamedTuple

import flet as ft
import flet.canvas as cv

from loveletter.table.scenes import Cover

from ..kit import Kit, component
from ..theme import ADDRESSEE, INK, LEAD_IN, PAPER, Face
from .frame import picture, stack_of
from .hold import hold
from .motion import ease
from .text import CENTRE, spoken, text

ASPECT = 232 / 328
HOLD_SECONDS, _SPLIT_SECONDS = 0.4, 0.12
_RING = "#A9803A"


def letter(kit: Kit, cover: Cover, width: float, height: float) -> ft.Control:
    """As large as the room allows. Where an envelope's words would be too small, it is a slip of paper."""
    say, name = kit.say, kit.teller(cover.board).names[cover.addressee]
    hint = say("cover.broken" if cover.seal_broken else "cover.hold")
    state = say("cover.broken.spoken" if cover.seal_broken else "cover.whole.spoken")
    across = min(width, height / ASPECT)
    fits = across >= 210 and kit.layout.span(name, 12) <= across * 0.8 and kit.layout.text_scale < 1.15
    paper, seal = _envelope(kit, name, hint, across) if fits else _slip(kit, name, hint, width)
    layers = [
        spoken(paper, say.paragraph([say("announce.cover", player=name), state])),
        ft.Container(_Seal(kit, cover, seal.side), left=seal.left, top=seal.top),
    ]
    return ft.Stack(layers)


class _Place(NamedTuple):
    left: float
    top: float
    side: float


def _envelope(kit: Kit, name: str, hint: str, width: float) -> tuple[ft.Control, _Place]:
    layout, zoom = kit.layout, width / 328

    def line(words: str, size: float, colour: str, face: Face, middle: float) -> ft.Control:
        top = middle * zoom - layout.line(size) / 2
        return text(words, size, colour, face, text_align=CENTRE, no_wrap=True, left=0, right=0, top=top)

    size, side = layout.fit(name, round(40 * zoom), width * 0.8), 124 * zoom
    printed = [
        picture(kit, "letter", width, width * ASPECT),
        line(kit.say("cover.for"), max(12, 16 * zoom), LEAD_IN, Face.HEADLINE, 22),
        line(name, size, ADDRESSEE, Face.HEADLINE_NAME, 55 if size > 24 * zoom else 45),
        line(hint, layout.fit(hint, 15, width - 16), INK, Face.BOLD, 213),
    ]
    return ft.Stack(printed), _Place((width - side) / 2, 138 * zoom - side / 2, side)


def _slip(kit: Kit, name: str, hint: str, width: float) -> tuple[ft.Control, _Place]:
    layout, side = kit.layout, 96
    room = width - side - 22
    size = layout.fit(name, 30, room, least=16)
    lines = [
        (kit.say("cover.for"), 13, LEAD_IN, Face.HEADLINE),
        (name, size, ADDRESSEE, Face.HEADLINE_NAME),
        (hint, 13, INK, Face.BOLD),
    ]
    height = max(side + 4, sum(layout.block(words, size, room) for words, size, _, _ in lines) + 12)
    words = stack_of([text(*line, text_align=CENTRE, width=room) for line in lines], 0)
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


@component
def _Seal(kit: Kit, cover: Cover, side: float) -> ft.Control:
    session = kit.session
    stage, set_stage = ft.use_state("resting")
    presses = ft.use_ref(0)

    def up() -> None:
        presses.current = (presses.current or 0) + 1
        set_stage(lambda stage: stage if stage == "breaking" else "resting")

    async def held(press: int | None, hidings: int) -> None:
        await asyncio.sleep(HOLD_SECONDS)
        if press != presses.current:
            return
        if not kit.still and not cover.seal_broken:
            set_stage("breaking")
            await asyncio.sleep(_SPLIT_SECONDS)
        if hidings == session.table.hidings:  # or the hand would be waiting for whoever picks the phone up
            await session.table.open(cover)
        else:
            set_stage("resting")

    def down() -> object:
        set_stage("held")
        return held(presses.current, session.table.hidings)

    wax, apart = side * 0.84, cover.seal_broken or stage == "breaking"
    halves: list[ft.Control] = [
        picture(
            kit,
            f"seal-{half}",
            wax,
            wax,
            offset=ft.Offset(0.04 * way * apart, 0),
            rotate=0.14 * way * apart,
            animate_offset=ease(120),
            animate_rotation=ease(120),
        )
        for half, way in (("left", -1), ("right", 1))
    ]
    closing = ft.Animation(round(HOLD_SECONDS * 1000)) if stage == "held" else ease(120)
    sinking = ft.Stack(halves, scale=0.94 if stage == "held" and not kit.still else 1, animate_scale=closing)
    ring = ft.Row([_half_ring(side, way, stage != "resting", closing) for way in (-1, 1)], spacing=0)
    name = kit.say("cover.open", player=kit.teller(cover.board).names[cover.addressee])
    content = ft.Stack([ring, sinking], alignment=ft.Alignment.CENTER, width=side, height=side)
    return hold(kit, name, content, side, side, down, up, lambda: session.table.open(cover))


def _half_ring(side: float, way: int, closed: bool, motion: ft.Animation) -> ft.Control:
    """Half a ring turns out from behind a clipped edge: Flutter animates that without a word from Python."""
    paint = ft.Paint(_RING, style=ft.PaintingStyle.STROKE, stroke_width=4)
    arc = cv.Arc(4, 4, side - 8, side - 8, start_angle=way * pi / 2, sweep_angle=pi, paint=paint)
    half = cv.Canvas([arc], width=side, height=side, rotate=-way * pi * closed, animate_rotation=motion)
    return ft.Stack(
        [ft.Container(half, left=-side / 2 if way > 0 else 0, top=0)], width=side / 2, height=side
    )
