"""The wax seal, which must be held to open a letter."""

import asyncio
from math import pi
from typing import Literal, NamedTuple

import flet as ft
import flet.canvas as cv

from loveletter.table.scenes import Cover

from ..context import Action, UiContext
from .frame import picture
from .hold import hold
from .motion import ease

HOLD_SECONDS, _SPLIT_SECONDS = 0.4, 0.12
_RING = "#A9803A"

Stage = Literal["resting", "held", "breaking"]
_RESTING: Stage = "resting"


class Opening(NamedTuple):
    stage: Stage
    down: Action
    up: Action


def use_opening(ui: UiContext, cover: Cover) -> Opening:
    """How far a finger has got with the seal."""
    session = ui.session
    stage, set_stage = ft.use_state(_RESTING)
    presses = ft.use_ref(0)

    def up() -> None:
        presses.current = (presses.current or 0) + 1
        set_stage(lambda stage: stage if stage == "breaking" else "resting")

    async def held(press: int | None, cover_count: int) -> None:
        await asyncio.sleep(HOLD_SECONDS)
        if press != presses.current:
            return
        if not ui.reduced_motion and not cover.seal_broken:
            set_stage("breaking")
            await asyncio.sleep(_SPLIT_SECONDS)
        if (
            cover_count == session.table.cover_count
        ):  # or the hand would be waiting for whoever picks the phone up
            await session.table.open(cover)
        else:
            set_stage("resting")

    def down() -> object:
        set_stage("held")
        return held(presses.current, session.table.cover_count)

    return Opening(stage, down, up)


def seal(ui: UiContext, cover: Cover, side: float, opening: Opening) -> ft.Control:
    stage, down, up = opening
    wax, apart = side * 0.84, cover.seal_broken or stage == "breaking"
    halves: list[ft.Control] = [
        picture(
            ui,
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
    sinking = ft.Stack(
        halves, scale=0.94 if stage == "held" and not ui.reduced_motion else 1, animate_scale=closing
    )
    ring = ft.Row([_half_ring(side, way, stage != "resting", closing) for way in (-1, 1)], spacing=0)
    name = ui.say("cover.open", player=ui.narrator(cover.public).names[cover.addressee])
    content = ft.Stack([ring, sinking], alignment=ft.Alignment.CENTER, width=side, height=side)
    return hold(ui, name, content, side, side, down, up, lambda: ui.session.table.open(cover))


def _half_ring(side: float, way: int, closed: bool, motion: ft.Animation) -> ft.Control:
    """Half a ring turns out from behind a clipped edge: Flutter animates that without a word from Python."""
    paint = ft.Paint(_RING, style=ft.PaintingStyle.STROKE, stroke_width=4)
    arc = cv.Arc(4, 4, side - 8, side - 8, start_angle=way * pi / 2, sweep_angle=pi, paint=paint)
    half = cv.Canvas([arc], width=side, height=side, rotate=-way * pi * closed, animate_rotation=motion)
    return ft.Stack(
        [ft.Container(half, left=-side / 2 if way > 0 else 0, top=0)], width=side / 2, height=side
    )
