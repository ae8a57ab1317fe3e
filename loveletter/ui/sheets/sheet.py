"""The panel that every sheet is."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from loveletter.app.actions import CloseSheet

from ..context import UiContext
from ..theme import BRASS, MARGIN, NIGHT, RULE, TOUCH
from ..widgets.bar import bar
from ..widgets.boxes import column, scrolling
from ..widgets.buttons import IconButton

_WIDEST, _TALLEST = 600, 900


class Contents(NamedTuple):
    title: str
    controls: Sequence[ft.Control | None]
    foot: ft.Control | None = None
    long: bool = False
    """Known to want the whole height."""
    page: int = 0
    """A long sheet scrolls back to its top when this changes."""


def sheet_width(ui: UiContext) -> float:
    return min(ui.layout.width, _WIDEST)


def sheet_height(ui: UiContext) -> float:
    """At its tallest."""
    return min(ui.layout.height - (96 if ui.layout.form == "tablet" else 8), _TALLEST)


def sheet_panel(ui: UiContext, contents: Contents) -> ft.Control:
    """As tall as its contents, which scroll once they are too tall.

    Only a height changes when they prove to be, because Flutter drops a touch on whatever it builds anew.
    """
    layout, width, most = ui.layout, sheet_width(ui), sheet_height(ui)
    measured: dict[str, float] = ft.use_memo(lambda: {"inside": 0.0, "foot": 0.0}, [])
    _, redraw_for = ft.use_state(0.0)

    def limit() -> float:
        room = most - TOUCH - 1 - measured["foot"] * bool(contents.foot)
        return max(room, TOUCH) if measured["inside"] > room else 0

    def measuring(part: str, content: ft.Control, padding: ft.Padding | float) -> ft.Control:
        def heard(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
            measured[part] = event.height
            redraw_for(limit())

        return ft.Container(content, padding=padding, on_size_change=None if contents.long else heard)

    close = IconButton(ui, "close", ui.say("close"), CloseSheet())
    inside = measuring("inside", column(contents.controls, 8), MARGIN)
    parts = [
        bar(ui._replace(layout=layout._replace(width=width)), contents.title, None, [close]),
        ft.Container(height=1, bgcolor=RULE),
        scrolling(ui, inside, expand=True, key=f"page {contents.page}")
        if contents.long
        else scrolling(ui, inside, width=width, height=limit() or None),
        contents.foot and measuring("foot", contents.foot, ft.Padding(MARGIN, 6, MARGIN, MARGIN)),
    ]
    corners = 14 if layout.form == "tablet" else ft.BorderRadius.vertical(top=14)
    return ft.Container(
        column(parts, 0),
        width=width,
        height=most if contents.long else None,
        bgcolor=NIGHT,
        border_radius=corners,
        foreground_decoration=ft.BoxDecoration(border=ft.Border.all(1, BRASS), border_radius=corners),
    )
