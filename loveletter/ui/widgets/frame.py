"""The parts that screens share: the bar, a scrolling body with a fixed foot, and panels."""

from typing import Any

import flet as ft

from ..context import UiContext
from ..pictures import bitmap
from ..theme import GAP, MARGIN, PANEL, RAISED, SHADE, TOUCH
from .text import CENTRE, as_heading, bold_for, text

MIDDLE = ft.CrossAxisAlignment.CENTER


def bar_height(ui: UiContext, title: str, buttons: int = 2) -> float:
    room = ui.layout.width - 8 - TOUCH * buttons
    return max(TOUCH, ui.layout.block(title, ui.layout.fit(title, 18, room), room))


def bar(ui: UiContext, title: str, left: list[ft.Control], right: list[ft.Control]) -> ft.Control:
    buttons = max(1, len(left)) + max(1, len(right))
    room = ui.layout.width - 8 - TOUCH * buttons
    size = ui.layout.fit(title, 18, room)
    # With room to spare, the title is centred on the screen and not between unequal sides.
    lean = TOUCH * (max(1, len(right)) - max(1, len(left)))
    lean = lean if ui.layout.span(title, size) + abs(lean) < room else 0
    heading = as_heading(text(title, size, face=bold_for(title), text_align=CENTRE))
    middle = ft.Container(heading, width=room, padding=ft.Padding.only(left=lean))
    sides = [side or [ft.Container(width=TOUCH)] for side in (left, right)]
    return ft.Row(
        [*sides[0], middle, *sides[1]],
        spacing=0,
        alignment=ft.MainAxisAlignment.CENTER,
        height=bar_height(ui, title, buttons),
    )


def column_of(controls: list[ft.Control], gap: float = GAP, **more: Any) -> ft.Column:
    return ft.Column(controls, spacing=gap, tight=True, horizontal_alignment=MIDDLE, **more)


def body(controls: list[ft.Control], gap: float = GAP, spread: bool = True, **more: Any) -> ft.Column:
    """Takes the height that is left. It scrolls only when it must, and a bar then says so."""
    return ft.Column(
        controls,
        spacing=gap,
        expand=True,
        scroll=ft.ScrollMode.ALWAYS,
        horizontal_alignment=MIDDLE,
        alignment=ft.MainAxisAlignment.SPACE_EVENLY if spread else ft.MainAxisAlignment.START,
        **more,
    )


def side_by_side(left: ft.Control, right: ft.Control) -> ft.Control:
    """Two bodies that share the height that is left."""
    return ft.Row([left, right], spacing=0, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


def screen(
    ui: UiContext, top: ft.Control | None, middle: ft.Control, foot: ft.Control | None = None
) -> ft.Control:
    edge = ft.Padding.only(top=GAP, bottom=MARGIN)
    parts = [top, middle, foot and ft.Container(foot, padding=edge, alignment=ft.Alignment.CENTER)]
    width, height = ui.layout.width, ui.layout.height
    return ft.Column(
        [part for part in parts if part],
        spacing=0,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        width=width,
        height=height,
    )


def outline(colour: str, thickness: float = 1, radius: float = 10) -> ft.BoxDecoration:
    """A border to draw over a container. A container's own would take its room out of what can be touched."""
    return ft.BoxDecoration(border=ft.Border.all(thickness, colour), border_radius=radius)


def shadow(width: float, height: float, radius: float, **more: Any) -> ft.Container:
    """A layer to go under something that lies on the table."""
    cast = ft.BoxShadow(blur_radius=12, color=SHADE, offset=ft.Offset(0, 5))
    return ft.Container(width=width, height=height, border_radius=radius, shadow=cast, **more)


def panel(
    content: ft.Control, width: float, padding: float | ft.Padding = MARGIN, **more: Any
) -> ft.Container:
    more.setdefault("foreground_decoration", outline(RAISED, radius=12))
    return ft.Container(content, width=width, bgcolor=PANEL, border_radius=12, padding=padding, **more)


def picture(ui: UiContext, name: str, width: float, height: float, **more: Any) -> ft.Image:
    return ft.Image(
        bitmap(name, width * ui.pixel_ratio),
        width=width,
        height=height,
        fit=ft.BoxFit.CONTAIN,
        exclude_from_semantics=True,
        **more,
    )
