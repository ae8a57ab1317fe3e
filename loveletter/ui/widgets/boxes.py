"""The few ways in which things are arranged. Flutter does the arithmetic."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft
import flet.canvas as cv

from loveletter.app.actions import Touched

from ..context import UiContext, component
from ..pictures import bitmap
from ..theme import CLEAR, GAP, MARGIN, NIGHT, PANEL, RAISED, SHADE, STEEL

MIDDLE, STRETCH = ft.Alignment.CENTER, ft.CrossAxisAlignment.STRETCH
FILL: dict[str, Any] = {"left": 0, "top": 0, "right": 0, "bottom": 0}
"""Of a Stack."""


def column(controls: Sequence[ft.Control | None], gap: float = GAP, **more: Any) -> ft.Column:
    """As wide as its room, and as tall as its contents."""
    more.setdefault("tight", True)
    more.setdefault("horizontal_alignment", STRETCH)
    return ft.Column([control for control in controls if control], spacing=gap, **more)


def centred(controls: Sequence[ft.Control | None], gap: float = GAP, **more: Any) -> ft.Column:
    return column(controls, gap, horizontal_alignment=ft.CrossAxisAlignment.CENTER, **more)


def row(controls: Sequence[ft.Control | None], gap: float = GAP, **more: Any) -> ft.Row:
    return ft.Row([control for control in controls if control], spacing=gap, **more)


def flexible(content: ft.Control | None, share: int = 1, **more: Any) -> ft.Container:
    """Takes its share of what is left of a row or column."""
    return ft.Container(content, expand=share, **more)


def grid(controls: Sequence[ft.Control], columns: int, gap: float = GAP) -> ft.Control:
    """Equal widths, and each row as tall as its tallest."""
    if columns == 1:
        return column(controls, gap)
    cells = [flexible(control) for control in (*controls, *[None] * (-len(controls) % columns))]
    rows = (cells[first : first + columns] for first in range(0, len(cells), columns))
    return column([row(one, gap, intrinsic_height=True, vertical_alignment=STRETCH) for one in rows], gap)


def layer(content: ft.Control, key: str) -> ft.Control:
    """Over a whole screen. A Container would take the touches that are meant for what lies under it."""
    return ft.Stack([content], fit=ft.StackFit.EXPAND, key=key)


def at_least(height: float, content: ft.Control, **more: Any) -> ft.Stack:
    more.setdefault("fit", ft.StackFit.PASS_THROUGH)
    return ft.Stack([ft.Container(height=height), content], clip_behavior=ft.ClipBehavior.NONE, **more)


def spare(least: float, content: ft.Control, **more: Any) -> ft.Stack:
    """Takes the height that a body has to spare. Below `least`, the body scrolls instead."""
    return at_least(least, ft.Container(content, alignment=MIDDLE, **FILL, **more), expand=True)


@component
def Measured(
    ui: UiContext,
    draw: Callable[[float, float], ft.Control],
    guess: tuple[float, float] = (0, 0),
    era: object = None,
) -> ft.Control:
    """A picture composed for the size that Flutter finds for it.

    With a `guess`, no frame goes without it. A new `era` says that the size is about to change.
    """
    (measured_in, measured), set_size = ft.use_state((era, guess))
    size = measured if measured_in == era else guess
    return ft.Stack(
        [draw(*size)] if min(size) > 0 else [ft.Container()],
        fit=ft.StackFit.EXPAND,
        clip_behavior=ft.ClipBehavior.NONE,
        on_size_change=lambda event: set_size((era, (event.width, event.height))),
    )


def scrolling(ui: UiContext, content: ft.Control, **more: Any) -> ft.Column:
    """It scrolls only when it must, and a bar then says so."""
    return ft.Column(
        [content],
        scroll=ft.ScrollMode.ALWAYS,
        horizontal_alignment=STRETCH,
        on_scroll=ui.on(Touched()),
        scroll_interval=1000,
        **more,
    )


def side_margin(ui: UiContext) -> float:
    return max(MARGIN, (ui.layout.width - ui.room) / 2)


def body(ui: UiContext, controls: Sequence[ft.Control | None], height: float, gap: float = GAP) -> ft.Control:
    """A column whose `spare` parts fill `height`. It scrolls if even their least is too much."""
    inside = column(controls, gap, tight=False, alignment=ft.MainAxisAlignment.CENTER)
    filled = [
        ft.Container(height=max(0, height)),
        flexible(inside, padding=ft.Padding.symmetric(horizontal=side_margin(ui))),
    ]
    return scrolling(ui, row(filled, 0, intrinsic_height=True, vertical_alignment=STRETCH), expand=True)


def outline(colour: str, thickness: float = 1, radius: float = 10) -> ft.BoxDecoration:
    """A border to draw over a container. A container's own would take its room out of what can be touched."""
    return ft.BoxDecoration(border=ft.Border.all(thickness, colour), border_radius=radius)


def dashed(ui: UiContext, content: ft.Control, radius: float = 10) -> ft.Control:
    """The border of what is unavailable or out."""

    def draw(width: float, height: float) -> ft.Control:
        paint = ft.Paint(STEEL, style=ft.PaintingStyle.STROKE, stroke_width=1, stroke_dash_pattern=[4, 3])
        return cv.Canvas([cv.Rect(0.5, 0.5, width - 1, height - 1, border_radius=radius, paint=paint)])

    border = ft.Container(Measured(ui, draw), ignore_interactions=True, **FILL)
    # With no decoration, Flutter would build the content anew once it is chosen, and drop the focus.
    ground = ft.Container(content, bgcolor=NIGHT, border_radius=radius, foreground_decoration=outline(CLEAR))
    return ft.Stack([ground, border], fit=ft.StackFit.PASS_THROUGH)


def shadow() -> ft.BoxShadow:
    return ft.BoxShadow(blur_radius=12, color=SHADE, offset=ft.Offset(0, 5))


def panel(content: ft.Control, padding: float | ft.Padding = MARGIN, **more: Any) -> ft.Container:
    more.setdefault("foreground_decoration", outline(RAISED))
    return ft.Container(content, bgcolor=PANEL, border_radius=10, padding=padding, **more)


def picture(ui: UiContext, name: str, across: float, **more: Any) -> ft.Image:
    """`across` is about how wide it will be, which picks the bitmap."""
    more.setdefault("fit", ft.BoxFit.CONTAIN)
    source = bitmap(name, across * ui.pixel_ratio)
    return ft.Image(source, exclude_from_semantics=True, anti_alias=True, gapless_playback=True, **more)


def sized_picture(ui: UiContext, name: str, width: float, height: float, **more: Any) -> ft.Image:
    return picture(ui, name, width, width=width, height=height, **more)
