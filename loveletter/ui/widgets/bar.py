"""The bar at the top of a screen or a sheet."""

from collections.abc import Sequence

import flet as ft

from ..context import UiContext
from ..theme import BUTTON, TOUCH
from .boxes import flexible, row
from .text import CENTRE, as_heading, bold_for, fit, text


def bar(ui: UiContext, title: str, left: ft.Control | None, right: Sequence[ft.Control]) -> ft.Control:
    face, room = bold_for(title), ui.layout.width - TOUCH * (1 + max(1, len(right))) - 16
    size = fit(ui.within(room), title, face, BUTTON, least=12 / ui.layout.text_scale)
    heading = as_heading(text(title, size, face=face, text_align=CENTRE, max_lines=2))
    sides = [left or ft.Container(width=TOUCH), *(right or [ft.Container(width=TOUCH)])]
    return row(
        [sides[0], flexible(heading), *sides[1:]], 0, height=TOUCH, margin=ft.Margin.symmetric(horizontal=2)
    )
