"""Entrances. Flutter runs them; nothing here loops, blocks a touch, or keeps an old screen alive."""

import asyncio
from typing import NamedTuple

import flet as ft

from ..context import UiContext, component

_FIRST_FRAME = 0.05


class Pose(NamedTuple):
    """Where something starts from. `x` and `y` are in its own widths and heights."""

    x: float = 0
    y: float = 0
    scale: float = 1
    opacity: float = 0
    turn: float = 0


def ease(
    ui: UiContext, milliseconds: int, curve: ft.AnimationCurve = ft.AnimationCurve.EASE_OUT_CUBIC
) -> ft.Animation | None:
    return None if ui.reduced_motion else ft.Animation(milliseconds, curve)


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
    pose, motion = Pose(opacity=1) if use_after(delay) else start, ease(ui, milliseconds)
    # Not a Container: Flet loses track of a lone child that is handed to it twice, but not of one in a list.
    box = ft.Stack([content], clip_behavior=ft.ClipBehavior.NONE, fit=ft.StackFit.PASS_THROUGH)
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
        return ft.Stack([content], clip_behavior=ft.ClipBehavior.NONE, fit=ft.StackFit.PASS_THROUGH)
    curve = ft.AnimationCurve.EASE_OUT_CUBIC
    return ft.AnimatedSwitcher(content, duration=140, reverse_duration=0, switch_in_curve=curve)
