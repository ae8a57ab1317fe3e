"""Everything that can be touched. Each is a real button, with a name, a focus ring and a key to press it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import flet as ft
import flet.canvas as cv

from .. import glyphs
from ..context import Action, UiContext, component
from ..theme import (
    BRASS,
    BUTTON_FOOT,
    BUTTON_LINE,
    BUTTON_TOP,
    CLEAR,
    GOLD,
    INK,
    MIST,
    PANEL,
    PAPER,
    RAISED,
    STEEL,
    TOUCH,
    WAX,
    Face,
)
from .frame import outline
from .motion import use_after
from .text import CENTRE, bold_for, ornament, spoken, text

# The second half of a double tap must not press whatever the first half put under the finger.
_DOUBLE_TAP = 0.3

Standing = Literal["open", "chosen", "barred"]


class Offer(NamedTuple):
    name: str
    action: Action | None
    icon: str = ""
    chosen: bool | None = None


def press(
    ui: UiContext,
    name: str,
    content: ft.Control,
    action: Action | None,
    chosen: bool | None = None,
    on: bool | None = None,
    **size: Any,
) -> ft.Control:
    """Makes `content` a button called `name`; a disabled one if there is no action."""
    named = ft.Semantics(
        content=content, label=str(name), selected=chosen, toggled=on, exclude_semantics=True
    )
    on_click = (lambda: ui.session.touch(action)) if action else None
    layers: list[ft.Control] = [ft.TextButton(named, on_click=on_click, disabled=not action)]
    if action:
        # Fingers land here instead. A button's ink ripple cannot be turned off, and even when it is
        # invisible it redraws the whole screen for half a second, just when the answer should be drawn.
        layers.append(ft.Container(on_click=on_click, bgcolor=CLEAR, left=0, top=0, right=0, bottom=0))
    return ft.MergeSemantics(content=ft.Stack(layers, fit=ft.StackFit.PASS_THROUGH, **size))


def icon_button(ui: UiContext, icon: str, name: str, action: Action | None) -> ft.Control:
    sign = ornament(ui, glyphs.icon(icon), 24, GOLD if action else STEEL)
    return press(ui, name, sign, action, width=TOUCH, height=TOUCH)


def dashes(width: float, height: float, radius: float = 10) -> ft.Control:
    paint = ft.Paint(STEEL, style=ft.PaintingStyle.STROKE, stroke_width=1, stroke_dash_pattern=[4, 3])
    outline = cv.Rect(0.5, 0.5, width - 1, height - 1, border_radius=radius, paint=paint)
    return cv.Canvas([outline], width=width, height=height)


def badge(ui: UiContext, sign: str, ground: str = WAX, **place: Any) -> ft.Control:
    return ft.Container(
        spoken(ornament(ui, sign, 13, PAPER), ""),
        width=20,
        height=20,
        bgcolor=ground,
        border=ft.Border.all(1, PAPER),
        border_radius=10,
        alignment=ft.Alignment.CENTER,
        ignore_interactions=True,
        **place,
    )


def option(
    ui: UiContext,
    name: str,
    content: ft.Control,
    action: Action | None,
    standing: Standing,
    width: float,
    height: float,
) -> ft.Control:
    """One of several. Chosen is a border and a tick, never a bright fill that would light a face."""
    chosen = standing == "chosen"
    button = press(ui, name, content, None if standing == "barred" else action, chosen)
    box = ft.Container(button, width=width, height=height, border_radius=10)
    if standing == "barred":
        return ft.Stack([box, ft.TransparentPointer(dashes(width, height))])
    box.bgcolor = RAISED if chosen else PANEL
    box.foreground_decoration = outline(PAPER, 2) if chosen else outline(STEEL)
    ticks = [badge(ui, glyphs.icon("tick"), right=-3, top=-6)] if chosen else []
    return ft.Stack([box, *ticks], clip_behavior=ft.ClipBehavior.NONE)


def main_height(ui: UiContext) -> float:
    return max(52, ui.layout.control(18, 13))


@component
def MainButton(
    ui: UiContext, name: str, action: Action | None, width: float, detail: str = "", icon: str = ""
) -> ft.Control:
    """The one gold button of a screen. Without an action it is an outline that says what is missing."""
    settled, layout, room = use_after(_DOUBLE_TAP), ui.layout, width - 20
    size = layout.fit(name, 18, room, least=15)
    size = size if layout.lines(name, size, room) == 1 else layout.fit(name, 15, room, lines=2)
    height = max(
        main_height(ui), layout.block(name, size, room) + bool(detail) * layout.block(detail, 13, room) + 8
    )
    face = bold_for(name)
    lines = [
        text(
            name, size, INK if action else MIST, face if action else Face.BODY, text_align=CENTRE, width=room
        )
    ]
    if detail:
        words = f"{glyphs.icon(icon)} {detail}" if icon else detail
        lines.append(text(words, 13, INK, Face.NAME, text_align=CENTRE, width=room))
    spoken = ui.say("and_detail", name=name, detail=detail) if detail else name
    button = press(ui, spoken, ft.Column([*lines], spacing=0, tight=True), action if settled else None)
    box = ft.Container(button, width=width, height=height, border_radius=10)
    if action:
        box.gradient = ft.LinearGradient(
            [BUTTON_TOP, BUTTON_FOOT], begin=ft.Alignment(0, -1), end=ft.Alignment(0, 1)
        )
    return ft.Stack([box, _MainEdge(ui, width, height, bool(action))])


@component
def _MainEdge(ui: UiContext, width: float, height: float, gold: bool) -> ft.Control:
    if not gold:
        return ft.TransparentPointer(dashes(width, height))
    line = ft.Border.all(1, BUTTON_LINE)
    return ft.Container(
        width=width - 6, height=height - 6, margin=3, border=line, border_radius=7, ignore_interactions=True
    )


def _lettering(ui: UiContext, name: str, width: float, icon: str) -> tuple[str, float, float]:
    """A button's words, their size, and the button's height."""
    words = f"{glyphs.icon(icon)}  {name}" if icon else name
    size = ui.layout.fit(words, 17, width - 12, least=14)
    return words, size, max(TOUCH, ui.layout.block(words, size, width - 12) + 10)


def button(ui: UiContext, name: str, action: Action | None, width: float, icon: str = "") -> ft.Control:
    return _button(ui, Offer(name, action, icon), width)


def button_rows(
    ui: UiContext, offers: Sequence[Offer], width: float, columns: int, gap: float = 6
) -> ft.Control:
    """Buttons side by side are as tall as the tallest of them."""
    each = share(width, columns, gap)
    heights = _row_heights(ui, offers, each, columns)
    return row_of(
        [_button(ui, offer, each, heights[at // columns]) for at, offer in enumerate(offers)], width, gap
    )


def button_rows_height(
    ui: UiContext, offers: Sequence[Offer], width: float, columns: int, gap: float
) -> float:
    heights = _row_heights(ui, offers, share(width, columns, gap), columns)
    return sum(heights) + gap * (len(heights) - 1)


def _row_heights(ui: UiContext, offers: Sequence[Offer], each: float, columns: int) -> list[float]:
    heights = [_lettering(ui, offer.name, each, offer.icon)[2] for offer in offers]
    return [max(heights[first : first + columns]) for first in range(0, len(heights), columns)]


def _button(ui: UiContext, offer: Offer, width: float, row_height: float = 0) -> ft.Control:
    name, action, icon, chosen = offer
    words, size, own_height = _lettering(ui, name, width, icon)
    height = max(own_height, row_height)
    face = bold_for(name)
    content = text(words, size, PAPER if action else MIST, face, text_align=CENTRE, width=width - 12)
    if chosen is not None:
        return option(
            ui, name, content, action, "chosen" if chosen else "open" if action else "barred", width, height
        )
    return ft.Container(
        press(ui, name, content, action),
        width=width,
        height=height,
        bgcolor=PANEL,
        foreground_decoration=outline(BRASS),
        border_radius=10,
    )


def link_height(ui: UiContext, name: str, width: float) -> float:
    return max(TOUCH, ui.layout.block(f"MM {name}", 15, width) + 4)


@component
def Link(ui: UiContext, name: str, action: Action, width: float, icon: str) -> ft.Control:
    """A quiet way on, where another screen has its main button."""
    sign = ft.TextSpan(f"{glyphs.icon(icon)}  ", ft.TextStyle(color=GOLD))
    words = text("", 15, MIST, spans=[sign, ft.TextSpan(str(name))], text_align=CENTRE)
    settled = use_after(_DOUBLE_TAP)
    return press(
        ui, name, words, action if settled else None, width=width, height=link_height(ui, name, width)
    )


def row_of(controls: list[ft.Control], width: float, gap: float = 6) -> ft.Control:
    return ft.Row(
        controls,
        wrap=True,
        spacing=gap,
        run_spacing=gap,
        width=width + 0.5,
        vertical_alignment=ft.CrossAxisAlignment.START,
    )


def share(width: float, columns: int, gap: float = 6) -> float:
    """The width of each of so many side by side."""
    return (width - gap * (columns - 1)) / columns
