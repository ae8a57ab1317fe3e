"""Something that a finger must stay on, while a key or a screen reader need only press it."""

import flet as ft

from ..context import Action, UiContext
from .buttons import press


def hold(
    ui: UiContext,
    name: str,
    content: ft.Control,
    width: float,
    height: float,
    down: Action,
    up: Action,
    activate: Action,
) -> ft.Control:
    def on_down() -> None:
        ui.session.touch(down)

    def on_up() -> None:
        ui.session.touch(up)

    # The detector lies on top and takes every pointer, so the button under it is left to keys and readers.
    # A drag, unlike a tap, survives the wobble of a resting thumb.
    finger = ft.GestureDetector(
        ft.Container(width=width, height=height, bgcolor="#00000000"),
        on_pan_down=on_down,
        on_pan_end=on_up,
        on_pan_cancel=on_up,
        exclude_from_semantics=True,
        mouse_cursor=ft.MouseCursor.CLICK,
    )
    button = press(ui, name, content, activate, width=width, height=height)
    return ft.Stack(
        [ft.Semantics(content=button, identifier="hold", container=True), finger],
        clip_behavior=ft.ClipBehavior.NONE,
    )
