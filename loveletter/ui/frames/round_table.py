"""A tablet's frame: a table that never goes away, with the seats round it and the rest in the middle."""

import flet as ft

from loveletter.engine import Card, Edition
from loveletter.table.scenes import PublicState

from ..context import UiContext, component
from ..theme import BRASS, GAP, MARGIN, MIST, PALE_GOLD, PANEL, TITLE, Face
from ..widgets.boxes import FILL, MIDDLE, STRETCH, column, flexible, row, scrolling, sized_picture
from ..widgets.cards import SMALL_SHAPE, small_card
from ..widgets.log import entry_rows, pile_note
from ..widgets.seats import Seat, SeatLook
from ..widgets.text import CENTRE, as_heading, spoken, text
from ..widgets.tray import tray_size
from .columns import page, panes
from .parts import Parts, help_button, pile_button, tool_button, way_out
from .places import BOTTOM, LEFT, RIGHT, Place, Rect, middle_of, places, seat_depth

_LOG_WIDTH, _LOG_FROM, _PLATE, _WIDEST_MIDDLE = 260, 1180, 58, 620


def without_the_log(ui: UiContext) -> UiContext:
    """The table's own room. Lying flat, a log at one side would be upside down for most."""
    beside = ui.layout.round_table and ui.layout.width >= _LOG_FROM and not ui.flat
    return ui.resized(ui.layout.width - _LOG_WIDTH, ui.layout.height) if beside else ui


def round_table(whole: UiContext, parts: Parts) -> ft.Control:
    ui, public = without_the_log(whole), parts.public
    layout, seats = ui.layout, places(ui.layout, public.table.players)
    owner = parts.owner if ui.flat and parts.foot else None
    across = min(layout.width, layout.height) - 2 * _PLATE
    layers: list[ft.Control] = [
        ft.Container(sized_picture(ui, "table", across, across), alignment=MIDDLE, **FILL)
    ]
    layers.append(
        _middle(ui, parts, seats[parts.owner].edge if ui.flat and parts.private and parts.owner else 0)
    )
    for look in sorted(parts.seats, key=lambda look: look.seat):
        layers.append(_place(ui, look, seats[look.seat], fanned=look.seat != owner))
    layers += _corners(ui, parts)
    if owner is not None:
        layers += _at_the_edge(ui, parts, seats[owner])
    table = ft.Stack(layers, expand=True)
    return row([table, _Log(ui, public) if ui is not whole else None], 0, vertical_alignment=STRETCH)


def _middle(ui: UiContext, parts: Parts, turns: int) -> ft.Control:
    rect = middle_of(ui.layout, parts.public.table.players)
    width, height = (rect.height, rect.width) if turns % 2 else (rect.width, rect.height)
    layout = ui.layout._replace(width=width + 2 * MARGIN, height=height + MARGIN)
    inside = ui._replace(layout=layout, room=min(width, _WIDEST_MIDDLE))
    foot = None if ui.flat and parts.owner is not None else parts.foot

    def side(ui: UiContext, main: ft.Control | None = None) -> ft.Control:
        drawn = [parts.beside and parts.beside(ui), main]
        return page(ui, None, [*drawn, pile_note(ui, parts.public)], foot and foot(ui), parts.foot_height)

    if width > 1.5 * height and width >= 600 and (parts.beside or (foot and parts.foot_height > 2 * _PLATE)):
        content = panes(inside, lambda ui: page(ui, None, [parts.main(ui)]), side)
    elif ui.flat:
        content = page(
            inside,
            None,
            [parts.main(inside), parts.beside and parts.beside(inside)],
            foot and foot(inside),
            parts.foot_height,
        )
    else:
        content = side(inside, parts.main(inside))
    across, down = (MARGIN / 2, MARGIN) if turns % 2 else (MARGIN, MARGIN / 2)
    return Rect(rect.left - across, rect.top - down, rect.width + 2 * across, rect.height + 2 * down).holding(
        content, turns
    )


def _place(ui: UiContext, look: SeatLook, place: Place, fanned: bool) -> ft.Control:
    """Held in the hand, every seat is upright. Lying flat, each faces its player."""
    depth, upright_side = seat_depth(ui.layout), not ui.flat and place.edge in (LEFT, RIGHT)
    length = min(place.length, depth + _PLATE if upright_side else 260)
    each, table = ui.within(depth if upright_side else length), look.public.table
    plate = Seat(each, look, "plate", with_discards=not fanned)
    card = (depth - _PLATE * ui.layout.text_scale - GAP) / SMALL_SHAPE
    fan = _Fan(each, table.discards[look.seat] if fanned else (), table.edition, card)
    if ui.flat or place.edge == BOTTOM:
        parts = [flexible(fan, alignment=ft.Alignment.BOTTOM_CENTER), plate]
    else:
        parts = [plate, flexible(fan, alignment=ft.Alignment.TOP_CENTER)]
    return place.rect(ui.layout, length, depth).holding(column(parts, GAP, tight=False), place.edge * ui.flat)


@component
def _Fan(ui: UiContext, cards: tuple[Card, ...], edition: Edition, width: float) -> ft.Control:
    """They overlap as far as they must, and every value stays in sight. The seat's own words name them."""
    step = min(width * 0.92, (ui.room - width) / max(1, len(cards) - 1))
    fan: list[ft.Control] = [
        small_card(
            ui, card, edition, width, left=step * at, top=0, rotate=(at - (len(cards) - 1) / 2) * 0.035
        )
        for at, card in enumerate(cards)
    ]
    across = width + step * (len(cards) - 1)
    return spoken(
        ft.Stack(fan, width=across, height=width * SMALL_SHAPE, clip_behavior=ft.ClipBehavior.NONE), ""
    )


def _corners(ui: UiContext, parts: Parts) -> list[ft.Control]:
    title = ft.Semantics(
        content=ft.Container(width=1, height=1), label=str(parts.title), header=True, container=True
    )
    return [
        ft.Container(title, left=0, top=0),
        ft.Container(way_out(ui, parts), left=GAP, top=GAP),
        ft.Container(help_button(ui, parts), right=GAP, top=GAP),
        ft.Container(pile_button(ui, parts), left=GAP, bottom=GAP),
        ft.Container(tool_button(ui, parts), right=GAP, bottom=GAP),
    ]


def _at_the_edge(ui: UiContext, parts: Parts, place: Place) -> list[ft.Control]:
    """The letter or the pad lies where its owner's discards were. The tray opens over them."""
    assert parts.foot
    layout, inset = ui.layout, MARGIN + _PLATE * ui.layout.text_scale + GAP
    foot = column([parts.foot(ui.within(place.length))], tight=False, alignment=ft.MainAxisAlignment.END)
    layers: list[ft.Control] = [
        place.rect(layout, place.length, parts.foot_height, inset).holding(foot, place.edge)
    ]
    if parts.tray:
        layers.append(
            place.rect(layout, *tray_size(ui, parts.public), GAP).holding(parts.tray(ui), place.edge)
        )
    return layers


@component
def _Log(ui: UiContext, public: PublicState) -> ft.Control:
    """Newest first."""
    table = public.table
    entries = ui.narrator(public).log(table.events, public.looks)[::-1]
    title = as_heading(text(ui.say("log"), TITLE, PALE_GOLD, Face.HEADLINE, text_align=CENTRE))
    round_ = text(ui.say("round.goal", number=public.round, count=public.goal), 13, MIST, text_align=CENTRE)
    rows = column([title, round_, *entry_rows(ui, entries, table.edition)], MARGIN, margin=MARGIN)
    return ft.Container(
        scrolling(ui, rows), width=_LOG_WIDTH, bgcolor=PANEL, border=ft.Border(left=ft.BorderSide(1, BRASS))
    )
