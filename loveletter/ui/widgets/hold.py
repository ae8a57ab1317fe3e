"""Something that a finger must stay on, while a key or a screen reader need only press it."""

from collections.abc import Callable
from typing import Any

import flet as ft

from loveletter.app.actions import Action

from ..context import UiContext
from ..theme import CLEAR
from .boxes import FILL


def hold(
    ui: UiContext,
    button: ft.Control,
    down: Callable[[ft.DragDownEvent[Any]], None] | None,
    up: Action,
    slide: Callable[[ft.DragUpdateEvent[Any]], None] | None = None,
    **more: Any,
) -> ft.Control:
    # The detector lies on top and takes every pointer, so the button under it is left to keys and readers.
    # A drag, unlike a tap, survives the wobble of a resting thumb.
    finger = ft.GestureDetector(
        ft.Container(bgcolor=CLEAR),
        on_pan_down=down,
        on_pan_update=slide,
        on_pan_end=ui.on(up),
        on_pan_cancel=ui.on(up),
        # A move that was dropped could leave a card chosen that is not under the finger.
        drag_interval=0,
        exclude_from_semantics=True,
        mouse_cursor=ft.MouseCursor.CLICK,
        **FILL,
    )
    named = ft.Semantics(content=button, identifier="hold", container=True)
    layers = [named, finger] if down else [named]
    return ft.Stack(list(layers), fit=ft.StackFit.PASS_THROUGH, clip_behavior=ft.ClipBehavior.NONE, **more)
