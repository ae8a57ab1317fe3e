"""A phone's frames: one column, or two panes on its side. A tablet with enlarged text has them too."""

from collections.abc import Sequence

import flet as ft

from ..context import Draw, UiContext
from ..theme import GAP, MARGIN, TOUCH
from ..widgets.boxes import STRETCH, body, column, flexible, row, side_margin
from ..widgets.flights import Spots
from ..widgets.log import pile_note
from ..widgets.seats import seat_columns, seat_list
from .parts import Parts, top_bar

_SEAT, _HAND = 52, 190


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
    return _two_panes(ui, parts) if ui.layout.two_panes else _one_column(ui, parts)


def spots_in_columns(ui: UiContext, parts: Parts) -> Spots:
    layout = ui.layout
    width = layout.width / 2 if layout.two_panes else layout.width
    room = min(ui.room, width - 2 * MARGIN)
    columns, height = _seats_shape(ui.within(room), parts)
    rows, foot = -(-len(parts.seats) // columns), bool(parts.foot) * (parts.foot_height + GAP) + MARGIN
    top = (layout.height - foot - height) / (2 if layout.two_panes else 1)
    seats = [
        (
            width / 2 + room * ((at % columns + 0.5) / columns - 0.5),
            top + height * (at // columns + 0.5) / rows,
        )
        for at in range(len(parts.seats))
    ]
    return Spots((1.5 * width, layout.height * 0.4) if layout.two_panes else (width / 2, top / 2), seats)


def _seats_shape(ui: UiContext, parts: Parts) -> tuple[int, float]:
    """How many go side by side, and about how high they all are."""
    columns = seat_columns(ui, len(parts.seats), parts.small_seats)
    return columns, -(-len(parts.seats) // columns) * _SEAT * ui.layout.text_scale


def _one_column(ui: UiContext, parts: Parts) -> ft.Control:
    seats, main, layout = _seats(ui, parts), parts.main(ui), ui.layout
    # Where the seats would push the hand out of sight, it comes first.
    needed = 1.2 * _seats_shape(ui, parts)[1] + _HAND * layout.text_scale + TOUCH + parts.foot_height
    below = parts.private and not layout.enlarged and needed < layout.height
    above = _drawn(ui, parts.above)
    order = [above, *seats, main] if below else [main, above, *seats]
    return page(
        ui, top_bar(ui, parts), [*order, _drawn(ui, parts.beside)], _drawn(ui, parts.foot), parts.foot_height
    )


def _two_panes(ui: UiContext, parts: Parts) -> ft.Control:
    """The bar is over one pane only, so that eight seats and the guesses fit the other."""

    def table(ui: UiContext) -> ft.Control:
        under = _drawn(ui, parts.beside if parts.private else parts.foot)
        over = [ft.Container(), _drawn(ui, parts.above), *_seats(ui, parts)]
        if parts.private:
            return page(ui, None, [*over, under], gap=4)
        return page(ui, None, over, under, parts.foot_height)

    def main(ui: UiContext) -> ft.Control:
        foot = _drawn(ui, parts.foot) if parts.private else None
        return page(ui, top_bar(ui, parts), [parts.main(ui)], foot, parts.foot_height)

    return panes(ui, table, main)


def _seats(ui: UiContext, parts: Parts) -> list[ft.Control | None]:
    listed = seat_list(ui, parts.seats, parts.small_seats)
    return [column([listed, pile_note(ui, parts.public)], 2)] if parts.seats else []


def _drawn(ui: UiContext, draw: Draw | None) -> ft.Control | None:
    return draw(ui) if draw else None
