"""Boxes that hand their children their room, so that each inset and each ratio is written once.

Flutter lays the boxes out. A child needs its width only to fit text or to compose a picture.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import flet as ft

from ..context import Draw, UiContext
from ..theme import GAP
from .boxes import STRETCH, centred, flexible, grid, panel, row


class Fixed(NamedTuple):
    """A part of a row that has a width of its own."""

    width: float
    draw: Draw


class Share(NamedTuple):
    """A part of a row that has so many shares of what the fixed parts leave."""

    shares: int
    draw: Draw


def placed(width: float, control: ft.Control) -> Fixed:
    return Fixed(width, lambda ui: control)


def inset(ui: UiContext, padding: float | ft.Padding, draw: Draw, **more: Any) -> ft.Container:
    return ft.Container(draw(_less(ui, padding)), padding=padding, **more)


def in_panel(ui: UiContext, padding: float | ft.Padding, draw: Draw, **more: Any) -> ft.Container:
    return panel(draw(_less(ui, padding)), padding, **more)


def narrowed(ui: UiContext, widest: float, draw: Draw) -> ft.Control:
    """In the middle, and no wider than it needs to be."""
    width = min(ui.room, widest)
    return centred([ft.Container(draw(ui.within(width)), width=width)])


def across(ui: UiContext, parts: Sequence[Fixed | Share | None], gap: float = GAP, **more: Any) -> ft.Row:
    given = [part for part in parts if part]
    left = ui.room - gap * (len(given) - 1) - sum(part.width for part in given if isinstance(part, Fixed))
    shares = sum(part.shares for part in given if isinstance(part, Share))
    boxes = [
        ft.Container(part.draw(ui.within(part.width)), width=part.width)
        if isinstance(part, Fixed)
        else flexible(part.draw(ui.within(left * part.shares / shares)), part.shares)
        for part in given
    ]
    return row(boxes, gap, **more)


def level(ui: UiContext, parts: Sequence[Fixed | Share | None], gap: float = GAP) -> ft.Row:
    """As `across`, with every part as tall as the tallest."""
    return across(ui, parts, gap, intrinsic_height=True, vertical_alignment=STRETCH)


def cells(ui: UiContext, draws: Sequence[Draw], columns: int, gap: float = GAP) -> ft.Control:
    each = one_of(ui, columns, gap)
    return grid([draw(each) for draw in draws], columns, gap)


def one_of(ui: UiContext, count: int, gap: float = GAP, widest: float = float("inf")) -> UiContext:
    """The room of one of so many things side by side."""
    return ui.within(min((ui.room + gap) / count - gap, widest))


def portion(ui: UiContext, share: float) -> float:
    return ui.room * share


def how_many_fit(ui: UiContext, narrowest: float, gap: float = 0) -> int:
    """`narrowest` is for ordinary text, and grows with it."""
    return int((ui.room + gap) // (narrowest * ui.layout.text_scale))


def _less(ui: UiContext, padding: float | ft.Padding) -> UiContext:
    return ui.within(
        ui.room - (padding.left + padding.right if isinstance(padding, ft.Padding) else 2 * padding)
    )
