"""Entrances. Nothing here loops, blocks a touch, or keeps an old screen alive."""

import asyncio
from typing import NamedTuple

import flet as ft

from ..context import UiContext, component
from ..pictures import bitmap
from ..theme import ADDRESSEE

_FIRST_FRAME, _HALF_TURN_MS = 0.05, 180


class Pose(NamedTuple):
    """Where something starts from. `x` and `y` are in its own widths and heights."""

    x: float = 0
    y: float = 0
    scale: float = 1
    opacity: float = 0
    turn: float = 0


def ease(milliseconds: int) -> ft.Animation:
    return ft.Animation(milliseconds, ft.AnimationCurve.EASE_OUT_CUBIC)


def use_after(seconds: float) -> bool:
    """False until the component has been on the screen for so long."""
    passed, set_passed = ft.use_state(False)

    async def wait() -> None:
        await asyncio.sleep(_FIRST_FRAME + seconds)
        set_passed(True)

    ft.use_effect(wait, [])
    return passed


def arriving(
    ui: UiContext, content: ft.Control, start: Pose, milliseconds: int, delay: float = 0
) -> ft.Control:
    return content if ui.reduced_motion else _Arrival(ui, content, start, milliseconds, delay)


@component
def _Arrival(ui: UiContext, content: ft.Control, start: Pose, milliseconds: int, delay: float) -> ft.Control:
    pose, motion = Pose(opacity=1) if use_after(delay) else start, ease(milliseconds)
    # Not a Container: Flet loses track of a lone child that is handed to it twice, but not of one in a list.
    box = ft.Stack([content], clip_behavior=ft.ClipBehavior.NONE)
    if start.opacity != 1:
        # Never quite nothing: Flutter would drop it from the accessibility tree.
        box.opacity, box.animate_opacity = max(pose.opacity, 0.01), motion
    if start.x or start.y:
        box.offset, box.animate_offset = ft.Offset(pose.x, pose.y), motion
    if start.scale != 1:
        box.scale, box.animate_scale = pose.scale, motion
    if start.turn:
        box.rotate, box.animate_rotation = pose.turn, motion
    return box


def fading_in(ui: UiContext, content: ft.Control) -> ft.Control:
    """Content with a new key fades in, and what it replaces is cut."""
    if ui.reduced_motion:
        return ft.Stack([content], clip_behavior=ft.ClipBehavior.NONE)
    curve = ft.AnimationCurve.EASE_OUT_CUBIC
    return ft.AnimatedSwitcher(content, duration=140, reverse_duration=0, switch_in_curve=curve)


@component
def TurningOver(ui: UiContext, face: ft.Control, width: float, height: float, delay: float) -> ft.Control:
    """A card's back narrows to its edge, and then its face widens from there."""
    edge_on, face_up = use_after(delay), use_after(delay + _HALF_TURN_MS / 1000)
    back = ft.Image(bitmap("back", width * ui.pixel_ratio), fit=ft.BoxFit.FILL, exclude_from_semantics=True)
    narrowing = ft.Container(
        back,
        width=0 if edge_on else width,
        height=height,
        bgcolor=ADDRESSEE,
        border_radius=12,
        animate=ft.Animation(_HALF_TURN_MS, ft.AnimationCurve.EASE_IN),
    )
    widening = ft.Container(
        ft.Stack([ft.Container(face, left=0, top=0)]),  # cropped, since words cannot be squeezed
        width=width if face_up else 0,
        height=height,
        border_radius=12,
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
        animate=ease(_HALF_TURN_MS),
    )
    return ft.Stack([narrowing, widening], alignment=ft.Alignment.CENTER, width=width, height=height)
