"""The sealed letter, and the seal that must be held to open it."""

import asyncio
from math import pi

import flet as ft
import flet.canvas as cv

from loveletter.table.scenes import Cover

from ..kit import Kit, component
from ..layout import Layout
from ..theme import ADDRESSEE, INK, LEAD_IN, MIST, Face
from .frame import picture, stack_of
from .hold import hold
from .motion import ease
from .text import CENTRE, spoken, text

ASPECT = 232 / 328
HOLD_SECONDS, _SPLIT_SECONDS = 0.4, 0.12
_RING = "#A9803A"


def hint_height(kit: Kit) -> float:
    """Enlarged, the hint does not fit on the letter, and goes under it."""
    return 2 * kit.layout.line(15) + 6 if kit.layout.text_scale > 1.15 else 0


def letter(kit: Kit, cover: Cover, width: float) -> ft.Control:
    say, zoom, name = kit.say, width / 328, kit.teller(cover.board).names[cover.addressee]
    hint = say("cover.broken" if cover.seal_broken else "cover.hold")

    def line(words: str, size: float, colour: str, face: Face, middle: float) -> ft.Control:
        shrunk = size / kit.layout.text_scale
        return text(
            words,
            shrunk,
            colour,
            face,
            text_align=CENTRE,
            no_wrap=True,
            left=0,
            right=0,
            top=middle * zoom - size * 0.65,
        )

    plain = Layout(width, width)
    size = plain.fit(name, round(40 * zoom), 264 * zoom, least=10)
    printed = [
        picture("letter", width, width * ASPECT),
        line(say("cover.for"), max(12, 16 * zoom), LEAD_IN, Face.HEADLINE, 22),
        line(name, size, ADDRESSEE, Face.HEADLINE_NAME, 55 if size > 24 * zoom else 45),
    ]
    if not hint_height(kit):
        printed.append(line(hint, plain.fit(hint, 15, width - 16), INK, Face.BOLD, 213))
    side = 124 * zoom
    seal = ft.Container(_Seal(kit, cover, side), left=(width - side) / 2, top=138 * zoom - side / 2)
    words = say.paragraph(
        [
            say("announce.cover", player=name),
            say("cover.broken.spoken" if cover.seal_broken else "cover.whole.spoken"),
        ]
    )
    whole = ft.Stack([spoken(ft.Stack(printed), words), seal], width=width, height=width * ASPECT)
    if hint_height(kit):
        return stack_of([whole, text(hint, 15, MIST, text_align=CENTRE, width=width)])
    return whole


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
        if hidings == session.hidings:  # or the hand would be waiting for whoever picks the phone up
            await session.table.open(cover)
        else:
            set_stage("resting")

    def down() -> object:
        set_stage("held")
        return held(presses.current, session.hidings)

    wax, apart = side * 0.84, cover.seal_broken or stage == "breaking"
    halves: list[ft.Control] = [
        picture(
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
