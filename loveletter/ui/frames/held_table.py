"""A tablet that is passed round. The seats keep to its edges, and the rest is for the hand or the stage."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from loveletter.table.scenes import PublicState

from ..context import Draw, UiContext, component
from ..layout import clamp
from ..theme import BRASS, GAP, MARGIN, MIST, PALE_GOLD, PANEL, TITLE, TOUCH, Face
from ..widgets.boxes import FILL, MIDDLE, STRETCH, body, column, flexible, picture, row, scrolling
from ..widgets.cards import SMALL_SHAPE
from ..widgets.fan import LEAST_STEP, Fan
from ..widgets.flights import Spots
from ..widgets.log import entry_rows, pile_note
from ..widgets.rooms import cells, narrowed
from ..widgets.seats import SeatLook, SeatTile
from ..widgets.text import CENTRE, as_heading, text
from .columns import page
from .parts import Parts, top_bar

_LOG_WIDTH, _LOG_FROM, _PLATE, _WIDEST_MIDDLE, _WIDEST_FOOT = 250, 1180, 58, 680, 460


def has_a_log(ui: UiContext) -> bool:
    return ui.layout.round_table and ui.screen[0] >= _LOG_FROM * ui.layout.text_scale


def held_table(whole: UiContext, parts: Parts) -> tuple[ft.Control, Spots]:
    ui = _narrower(whole, whole.layout.width - _LOG_WIDTH * has_a_log(whole))
    table, spots = _between_the_seats(ui, parts) if ui.layout.two_panes else _under_the_seats(ui, parts)
    log = _Log(whole, parts.public) if has_a_log(whole) else None
    return row([flexible(table), log], 0, vertical_alignment=STRETCH), spots


def _between_the_seats(ui: UiContext, parts: Parts) -> tuple[ft.Control, Spots]:
    """On its side. The seats go up the left and down the right."""
    (width, height, scale, _), half = ui.layout, (len(parts.seats) + 1) // 2
    side = clamp(width * 0.22, 204, 260)
    card = clamp(((height - 2 * MARGIN) / half - _PLATE * scale - 28) / SMALL_SHAPE, 0, 84)
    pitch = _PLATE * scale + card * SMALL_SHAPE + 3 * GAP

    def seats(looks: Sequence[SeatLook]) -> ft.Control:
        each = _narrower(ui, side)
        listed = body(each, [_seat(each, look, card) for look in looks], height - 0.01, 2 * GAP)
        return column([listed], width=side, tight=False)

    def spots(x: float, count: int) -> list[tuple[float, float]]:
        return [(x, height / 2 + pitch * (at - (count - 1) / 2)) for at in range(count)]

    middle = _middle(_narrower(ui, width - 2 * side), parts, None)
    halves = [seats(parts.seats[:half][::-1]), flexible(middle), seats(parts.seats[half:])]
    where = spots(side / 2, half)[::-1] + spots(width - side / 2, len(parts.seats) - half)
    table = _on_the_cloth(ui, row(halves, 0, vertical_alignment=STRETCH))
    return table, Spots((width / 2, height * 0.35), where)


def _under_the_seats(ui: UiContext, parts: Parts) -> tuple[ft.Control, Spots]:
    """Upright. The seats lie across the far side of the table."""
    (width, height, scale, _), count = ui.layout, len(parts.seats)
    rows = 1 if count * 165 * scale <= width else 2
    columns = -(-count // rows)
    card = clamp((height * 0.26 / rows - _PLATE * scale) / SMALL_SHAPE, 0, 84)
    pitch = _PLATE * scale + card * SMALL_SHAPE + 2 * GAP

    def seats(ui: UiContext) -> ft.Control:
        return cells(ui, [partial(_seat, look=look, card=card) for look in parts.seats], columns, 8)

    where = [
        (width * (at % columns + 0.5) / columns, TOUCH + pitch * (at // columns + 0.5)) for at in range(count)
    ]
    table = _on_the_cloth(ui, _middle(ui, parts, seats))
    return table, Spots((width / 2, (rows * pitch + height * 0.6) / 2), where)


def _middle(ui: UiContext, parts: Parts, seats: Draw | None) -> ft.Control:
    inner = ui.within(min(ui.room, _WIDEST_MIDDLE))
    # The hand lies nearest the foot, where the other hand can shield it.
    shown = [
        *(draw(inner) for draw in (parts.above, parts.beside, parts.main) if draw),
        pile_note(ui, parts.public),
    ]
    margin = ft.Margin.symmetric(horizontal=(ui.room - inner.room) / 2)
    inside = column(shown, tight=False, expand=True, margin=margin, alignment=ft.MainAxisAlignment.CENTER)
    foot = narrowed(ui, _WIDEST_FOOT, parts.foot) if parts.foot else None
    return page(ui, top_bar(ui, parts), [seats(ui) if seats else None, inside], foot, parts.foot_height)


def _seat(ui: UiContext, look: SeatLook, card: float) -> ft.Control:
    """Discards that would be too small or too close to read go on the plate instead."""
    table = look.public.table
    discards = table.discards[look.seat]
    fanned = card >= 44 and card + LEAST_STEP * (len(discards) - 1) <= ui.room
    fan = Fan(ui, discards, table.edition, card) if fanned else None
    under = ft.Container(fan, height=card * SMALL_SHAPE, alignment=MIDDLE) if card >= 44 else None
    return column([SeatTile(ui, look, "plate", with_discards=not fanned), under])


def _on_the_cloth(ui: UiContext, content: ft.Control) -> ft.Control:
    edges = dict.fromkeys(FILL, _PLATE / 2) | {"top": TOUCH - 8, "bottom": -ui.layout.height * 0.2}
    cloth = picture(ui, "table", ui.layout.width, fit=ft.BoxFit.FILL, opacity=0.4, **edges)
    return ft.Stack([cloth, ft.Container(content, **FILL)])


def _narrower(ui: UiContext, width: float) -> UiContext:
    """It is still a tablet's, however narrow."""
    return ui._replace(layout=ui.layout._replace(width=width), room=width - 2 * MARGIN)


@component
def _Log(ui: UiContext, public: PublicState) -> ft.Control:
    """Newest first."""
    entries = ui.narrator(public).whole_round(public)[::-1]
    title = as_heading(text(ui.say("log"), TITLE, PALE_GOLD, Face.HEADLINE, text_align=CENTRE))
    where = ui.say("round.goal", number=public.round, count=public.goal)
    round_ = text(where, 13, MIST, text_align=CENTRE) if ui.for_tokens else None
    rows = column([title, round_, *entry_rows(ui, entries, public.table.edition)], MARGIN, margin=MARGIN)
    return ft.Container(
        scrolling(ui, rows), width=_LOG_WIDTH, bgcolor=PANEL, border=ft.Border(left=ft.BorderSide(1, BRASS))
    )
