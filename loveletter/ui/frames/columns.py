"""A phone's frames: one column, or two panes on its side. A tablet with enlarged text has them too."""

from collections.abc import Sequence

import flet as ft

from ..context import Draw, UiContext
from ..theme import GAP, MARGIN, TOUCH
from ..widgets.bar import bar
from ..widgets.boxes import FILL, STRETCH, body, column, flexible, row, side_margin
from ..widgets.log import pile_note
from ..widgets.seats import seat_list
from .parts import Parts, help_button, pile_button, tool_button, way_out


def page(
    ui: UiContext,
    top: ft.Control | None,
    middle: Sequence[ft.Control | None],
    foot: ft.Control | None = None,
    foot_height: float = 0,
    gap: float = GAP,
) -> ft.Control:
    """A bar, a body and a foot that stays in reach. `foot_height` is what the foot has in ordinary text."""
    edge = side_margin(ui)
    below = MARGIN if ui.layout.height >= 400 else GAP
    under = ft.Container(foot, padding=ft.Padding(edge, GAP if foot else 0, edge, below))
    height = ui.layout.height - bool(top) * TOUCH - bool(foot) * (foot_height + GAP) - below
    return column([top, body(ui, middle, height - 0.01, gap), under], 0, tight=False)


def panes(ui: UiContext, left: Draw, right: Draw) -> ft.Control:
    layout = ui.layout._replace(width=ui.layout.width / 2)
    half = ui._replace(layout=layout, room=layout.column)
    return row([flexible(left(half)), flexible(right(half))], 0, vertical_alignment=STRETCH)


def in_columns(ui: UiContext, parts: Parts) -> ft.Control:
    frame = _two_panes(ui, parts) if ui.layout.two_panes else _one_column(ui, parts)
    over_the_pad = ft.Alignment(0.6 if ui.layout.two_panes else 0, 1)
    tray = ft.Container(parts.tray(ui), alignment=over_the_pad, **FILL) if parts.tray else None
    return ft.Stack([frame, *filter(None, [tray])], fit=ft.StackFit.EXPAND)


def _one_column(ui: UiContext, parts: Parts) -> ft.Control:
    seats, main = _seats(ui, parts), parts.main(ui)
    # Enlarged, the seats alone can fill the screen, so there the hand comes first.
    below = parts.private and not ui.layout.enlarged
    order = [_drawn(ui, parts.above), *([*seats, main] if below else [main, *seats])]
    return page(
        ui, _bar(ui, parts), [*order, _drawn(ui, parts.beside)], _drawn(ui, parts.foot), parts.foot_height
    )


def _two_panes(ui: UiContext, parts: Parts) -> ft.Control:
    """The bar is over one pane only, so that eight seats and the guesses fit the other."""

    def table(ui: UiContext) -> ft.Control:
        under = _drawn(ui, parts.beside if parts.private else parts.foot)
        if parts.private:
            return page(ui, None, [ft.Container(), *_seats(ui, parts), under], gap=4)
        return page(ui, None, [ft.Container(), *_seats(ui, parts)], under, parts.foot_height)

    def main(ui: UiContext) -> ft.Control:
        foot = _drawn(ui, parts.foot) if parts.private else None
        return page(ui, _bar(ui, parts), [parts.main(ui)], foot, parts.foot_height)

    return panes(ui, table, main)


def _bar(ui: UiContext, parts: Parts) -> ft.Control:
    tools = (tool_button(ui, parts), pile_button(ui, parts), help_button(ui, parts))
    return bar(ui, parts.title, way_out(ui, parts), [tool for tool in tools if tool])


def _seats(ui: UiContext, parts: Parts) -> list[ft.Control | None]:
    return [column([seat_list(ui, parts.seats), pile_note(ui, parts.public)], 2)] if parts.seats else []


def _drawn(ui: UiContext, draw: Draw | None) -> ft.Control | None:
    return draw(ui) if draw else None
