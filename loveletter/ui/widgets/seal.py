"""The wax seal, which must be held to open a letter."""

from math import pi
from typing import Any

import flet as ft
import flet.canvas as cv

from loveletter.app.actions import OpenLetter, PressSeal, ReleaseSeal
from loveletter.app.match.view import HOLD_SECONDS, Seal
from loveletter.table.scenes import Cover

from ..context import Guard, UiContext, component
from .boxes import MIDDLE, sized_picture
from .hold import hold
from .motion import ease
from .touch import is_ready, press

_RING = "#A9803A"


@component
def WaxSeal(ui: UiContext, guard: Guard, cover: Cover, state: Seal, side: float) -> ft.Control:
    """It takes no finger until it has been in sight for a moment: one may still be where Play was."""

    def down(event: ft.DragDownEvent[Any]) -> None:
        ui.dispatch(PressSeal(cover, event.global_position.x, event.global_position.y))

    name = ui.say("cover.open", player=ui.narrator(cover.public).names[cover.addressee])
    button = press(ui, name, _wax(ui, cover.seal_broken, state, side), OpenLetter(cover))
    live = is_ready(guard, OpenLetter(cover))
    return hold(ui, button, down if live else None, ReleaseSeal(), width=side, height=side)


def _wax(ui: UiContext, broken: bool, state: Seal, side: float) -> ft.Control:
    wax, apart = side * 0.86, broken or state == "breaking"
    halves: list[ft.Control] = [
        sized_picture(
            ui,
            f"seal-{half}",
            wax,
            wax,
            offset=ft.Offset(0.04 * way * apart, 0),
            rotate=0.14 * way * apart,
            animate_offset=ease(ui, 120),
            animate_rotation=ease(ui, 120),
        )
        for half, way in (("left", -1), ("right", 1))
    ]
    closing = ft.Animation(round(HOLD_SECONDS * 1000) if state == "held" else 120)
    sunk = state == "held" and not ui.reduced_motion
    sinking = ft.Stack(halves, scale=0.94 if sunk else 1, animate_scale=closing)
    ring = ft.Row([_half_ring(side, way, state != "resting", closing) for way in (-1, 1)], spacing=0)
    return ft.Stack([ring, sinking], alignment=MIDDLE, width=side, height=side)


def _half_ring(side: float, way: int, closed: bool, motion: ft.Animation) -> ft.Control:
    """Half a ring turns out from behind a clipped edge: Flutter animates that without a word from Python."""
    paint = ft.Paint(_RING, style=ft.PaintingStyle.STROKE, stroke_width=4)
    arc = cv.Arc(3, 3, side - 6, side - 6, start_angle=way * pi / 2, sweep_angle=pi, paint=paint)
    half = cv.Canvas([arc], width=side, height=side, rotate=-way * pi * closed, animate_rotation=motion)
    return ft.Stack(
        [ft.Container(half, left=-side / 2 if way > 0 else 0, top=0)], width=side / 2, height=side
    )
