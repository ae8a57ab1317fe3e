"""The panel that every sheet is."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from loveletter.app.actions import CloseSheet

from ..context import UiContext
from ..theme import BRASS, MARGIN, NIGHT, RULE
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


def sheet_width(ui: UiContext) -> float:
    return min(ui.layout.width, _WIDEST)


def sheet_height(ui: UiContext) -> float:
    """At its tallest."""
    return min(ui.layout.height - (96 if ui.layout.form == "tablet" else 8), _TALLEST)


def sheet_panel(ui: UiContext, contents: Contents) -> ft.Control:
    """As tall as its contents. A scrolling body would fill the screen, so it scrolls only once it has to."""
    layout, width, most = ui.layout, sheet_width(ui), sheet_height(ui)
    too_tall_in, set_too_tall_in = ft.use_state(layout._replace(height=0))
    long, measured = contents.long or too_tall_in == layout, ft.use_ref(0.0)

    def measure(height: float | None) -> None:
        measured.current = height
        if height and height > most and not long:
            set_too_tall_in(layout)

    # When the device turns, Flutter may report the sheet's new height before the screen's.
    ft.use_effect(lambda: measure(measured.current), [layout])
    close = IconButton(ui, "close", ui.say("close"), CloseSheet())
    inside = column(contents.controls, 8, margin=MARGIN)
    parts = [
        bar(ui._replace(layout=layout._replace(width=width)), contents.title, None, [close]),
        ft.Container(height=1, bgcolor=RULE),
        scrolling(ui, inside, expand=True) if long else inside,
        contents.foot and ft.Container(contents.foot, padding=ft.Padding(MARGIN, 6, MARGIN, MARGIN)),
    ]
    corners = 14 if layout.form == "tablet" else ft.BorderRadius.vertical(top=14)
    return ft.Container(
        column(parts, 0),
        width=width,
        height=most if long else None,
        bgcolor=NIGHT,
        border_radius=corners,
        foreground_decoration=ft.BoxDecoration(border=ft.Border.all(1, BRASS), border_radius=corners),
        on_size_change=lambda event: measure(event.height),
    )
