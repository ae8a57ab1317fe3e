"""A tablet's frame: a table that never goes away, with the seats round it and the rest in the middle."""

from functools import partial

import flet as ft

from ..context import UiContext
from ..fitting import lines_taken, text_width
from ..theme import GAP, MARGIN, MIST, NAME, SMALL, TOUCH, Face
from ..widgets.boxes import (
    FILL,
    Measured,
    column,
    flexible,
    picture,
    spare,
)
from ..widgets.cards import SMALL_SHAPE
from ..widgets.fan import Fan
from ..widgets.flights import Spots
from ..widgets.log import pile_note, pile_picture
from ..widgets.rooms import narrowed
from ..widgets.seats import SeatLook, SeatTile
from ..widgets.text import bold_for, text
from ..widgets.tray import tray_size
from .columns import page, panes
from .parts import Parts, help_button, pile_button, tool_button, way_out
from .places import BOTTOM, LEFT, RIGHT, TOP, Place, middle_of, places, seat_depth

_LOG_WIDTH, _LOG_FROM, _PLATE = 260, 1180, 58
_TALLEST_STAGE, _TALLEST_HAND = 600, 520
_WIDEST_STAGE, _WIDEST_FOOT, _PANES_FROM = 620, 420, 540


def round_table(ui: UiContext, parts: Parts) -> tuple[ft.Control, Spots]:
    layout, seats = ui.layout, places(ui.layout, parts.public.table.players)
    owner = parts.owner if parts.foot else None
    cloth = picture(ui, "table", layout.width, fit=ft.BoxFit.FILL, **dict.fromkeys(FILL, _PLATE / 2))
    facing = seats[parts.owner].edge if parts.private and parts.owner is not None else BOTTOM
    middle, with_the_pile = _middle(ui, parts, facing)
    layers: list[ft.Control] = [cloth, middle]
    for look in parts.seats:
        layers.append(_place(ui, look, seats[look.seat], fanned=look.seat != owner))
    layers += _corners(ui, parts, seats, with_the_pile)
    if owner is not None:
        layers += _at_the_edge(ui, parts, seats[owner])
    where = [place.rect(layout, 0, seat_depth(layout)).middle for place in seats]
    return ft.Stack(layers, expand=True), Spots(middle_of(layout, len(seats)).middle, where)


def _middle(ui: UiContext, parts: Parts, turns: int) -> tuple[ft.Control, bool]:
    """And whether the pile lies there."""
    rect = middle_of(ui.layout, parts.public.table.players)
    # A page brings its own margins. Lying flat, a letter reaches a little way in.
    rect = rect.grown(-GAP if ui.flat and not parts.private else GAP)
    # On an upright tablet, what belongs together stays together, and a hand stays near the foot.
    if not (ui.flat and parts.private):
        rect = rect.shortened(_TALLEST_HAND if parts.private else _TALLEST_STAGE, 1 if parts.private else 0.5)
    width, height = (rect.height, rect.width) if turns % 2 else (rect.width, rect.height)
    inside = ui._replace(layout=ui.layout._replace(width=width, height=height))
    foot = None if ui.flat and parts.owner is not None else parts.foot

    def pane(ui: UiContext, main: bool, rest: bool) -> ft.Control:
        ui = ui.within(min(ui.layout.column, _WIDEST_FOOT if parts.private else _WIDEST_STAGE))
        shown = [parts.main(ui) if main else None, parts.beside(ui) if rest and parts.beside else None]
        if not main and not parts.beside:
            shown = [spare(0, Measured(ui, partial(pile_picture, ui, parts.public.table.pile)))]
        # Held in the hand, the cards lie nearest the foot.
        shown = shown[::-1] if parts.private and not ui.flat else shown
        if not rest:
            return page(ui, None, shown)
        under = foot and narrowed(ui, _WIDEST_FOOT, foot)
        return page(ui, None, [*shown, pile_note(ui, parts.public)], under, parts.foot_height)

    if width > max(1.5 * height, _PANES_FROM) and (parts.beside or (foot and parts.foot_height > 2 * _PLATE)):
        both = panes(inside, partial(pane, main=True, rest=False), partial(pane, main=False, rest=True))
        return rect.holding(both, turns), parts.main_has_the_pile or not parts.beside
    return rect.holding(pane(inside, main=True, rest=True), turns), parts.main_has_the_pile


def _place(ui: UiContext, look: SeatLook, place: Place, fanned: bool) -> ft.Control:
    """Held in the hand, every seat is upright. Lying flat, each faces its player."""
    depth, upright_side = seat_depth(ui.layout), not ui.flat and place.edge in (LEFT, RIGHT)
    length = min(place.length, depth + _PLATE if upright_side else 260)
    each, table = ui.within(depth if upright_side else length), look.public.table
    plate = SeatTile(each, look, "plate", with_discards=not fanned)
    # A note deepens the plate, which would push the discards into the middle.
    note = (
        lines_taken(look.note, Face.BODY, SMALL, length - 2 * MARGIN) if look.note and not upright_side else 0
    )
    card = (depth - _PLATE * ui.layout.text_scale - GAP - min(note, 2) * ui.layout.line(14)) / SMALL_SHAPE
    fan = Fan(each, table.discards[look.seat] if fanned else (), table.edition, card)
    if ui.flat or place.edge == BOTTOM:
        parts = [flexible(fan, alignment=ft.Alignment.BOTTOM_CENTER), plate]
    else:
        parts = [plate, flexible(fan, alignment=ft.Alignment.TOP_CENTER)]
    return place.rect(ui.layout, length, depth).holding(column(parts, GAP, tight=False), place.edge * ui.flat)


def _corners(ui: UiContext, parts: Parts, seats: list[Place], with_the_pile: bool) -> list[ft.Control]:
    """The title is written only where no seat wants the room."""
    edges = (place.along - place.length / 2 for place in seats if place.edge == TOP)
    room = min(edges, default=ui.layout.width / 2) - TOUCH - 2 * MARGIN
    fits = text_width(parts.title, Face.NAME, NAME) * ui.layout.text_scale < room
    words = text(parts.title, NAME, MIST, bold_for(parts.title)) if fits else ft.Container(width=1, height=1)
    title = ft.Semantics(
        content=words, label=str(parts.title), header=True, container=True, exclude_semantics=True
    )
    return [
        ft.Container(title, left=TOUCH + MARGIN, top=19),
        ft.Container(way_out(ui, parts), left=GAP, top=GAP),
        ft.Container(help_button(ui, parts), right=GAP, top=GAP),
        ft.Container(pile_button(ui, parts, with_the_pile), left=GAP, bottom=GAP),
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
