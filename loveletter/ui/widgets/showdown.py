"""The hands that were left at a round's end, turned over one by one."""

from typing import NamedTuple

import flet as ft

from loveletter.engine import Card
from loveletter.table.scenes import PublicState

from .. import glyphs
from ..context import UiContext
from ..pictures import bitmap
from ..theme import BRASS, GAP, GOLD, MARGIN, PALE_GOLD, PAPER, SEAT_COLOURS, Face
from .buttons import share
from .cards import natural_height, shown_card, width_for
from .frame import column_of, picture
from .motion import Pose, TurningOver, arriving
from .text import CENTRE, spoken, text

_APART, _LOSER = 0.12, 0.8
_ONE_ROW = 4  # so many hands fit side by side on any screen


class _Plan(NamedTuple):
    owners: dict[int, str]
    best: float
    """The width of a winner's card."""
    column: float
    caption: float


def showdown(ui: UiContext, public: PublicState, width: float, height: float) -> ft.Control:
    """The winners stand in the middle, and turn over last."""
    table, layout, names = public.table, ui.layout, ui.narrator(public).names
    assert table.ending
    hands = {seat: card for seat, card in enumerate(table.ending.hands) if card}
    losers = [seat for seat in hands if seat not in table.winners]
    turning = [*losers, *(seat for seat in hands if seat in table.winners)]
    seats = losers[: len(losers) // 2] + turning[len(losers) :] + losers[len(losers) // 2 :]
    plan = _named(ui, public, seats, width, height) or _crested(ui, public, seats, width, height)
    shown = []
    for seat in seats:
        card, order, won, owner = hands[seat], turning.index(seat), seat in table.winners, plan.owners[seat]
        side = plan.best if won or plan.best < 90 else plan.best * _LOSER
        room = side if plan.best > plan.column else max(side, min(plan.column, layout.span(owner, 16)))
        colour = SEAT_COLOURS[seat] if owner != names[seat] else PALE_GOLD if won else PAPER
        caption = text(owner, layout.fit(owner, 16, room), colour, Face.NAME, text_align=CENTRE, width=room)
        face = _hand(ui, public, card, side, _APART * order, _APART * len(hands) + 0.3 if won else None)
        both = column_of([face, ft.Container(caption, height=plan.caption)], 2)
        shown.append(spoken(both, ui.say("review.hand", player=names[seat], cards=card)))
    row = ft.Row(
        shown,
        wrap=True,
        spacing=GAP,
        run_spacing=4,
        width=width + 0.5,
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )
    if len(seats) > _ONE_ROW:  # rays would cross the names between two rows
        return row
    return ft.Stack([_burst(ui, width, plan.caption), row], clip_behavior=ft.ClipBehavior.NONE)


def _burst(ui: UiContext, width: float, caption: float) -> ft.Control:
    """Rays behind the cards, which fade out before they reach the words above and below."""
    reach = MARGIN if ui.layout.form == "sideways" else 80  # sideways, the score is beside them
    source = bitmap("burst", (width + 2 * reach) * ui.pixel_ratio)
    rays = ft.Image(source, fit=ft.BoxFit.FILL, exclude_from_semantics=True)
    return ft.Container(rays, left=-reach, right=-reach, top=-2 * GAP, bottom=caption)


def _named(ui: UiContext, public: PublicState, seats: list[int], width: float, height: float) -> _Plan | None:
    """Each card over its owner's name, if there is room."""
    table, layout, names = public.table, ui.layout, ui.narrator(public).names
    rows = 1 if len(seats) <= max(_ONE_ROW, width // 90) else 2
    column = min(share(width, -(-len(seats) // rows), GAP), 220)
    if any(
        layout.lines(names[seat], 12, column) > 3 or not layout.keeps_words(names[seat], 12, column)
        for seat in seats
    ):
        return None
    caption = max(layout.block(names[seat], layout.fit(names[seat], 16, column), column) for seat in seats)
    # The winners take the width that the others give up, unless those need it for their names.
    shares = sum(1 if seat in table.winners else _LOSER for seat in seats)
    widest = min((width - GAP * (len(seats) - 1)) / shares, 220)
    if rows > 1 or any(layout.span(names[seat], 12) > widest * _LOSER for seat in seats) or column < 100:
        widest = column
    tallest = height / rows - caption - GAP
    best = width_for(ui, table.edition, tallest, widest, ruled=False)
    if layout.text_scale == 1 and natural_height(ui, table.edition, best, ruled=False) > tallest + GAP:
        return None  # enlarged text scrolls anyway
    return _Plan({seat: names[seat] for seat in seats}, best, column, caption)


def _crested(ui: UiContext, public: PublicState, seats: list[int], width: float, height: float) -> _Plan:
    """One row of small cards over crests. The score says who held what."""
    caption, widest = ui.layout.line(16), min(share(width, len(seats), GAP), 88)
    side = width_for(ui, public.table.edition, height - caption + GAP, widest, ruled=False, least=58)
    return _Plan({seat: glyphs.crest(seat) for seat in seats}, side, side, caption)


def _hand(
    ui: UiContext, public: PublicState, card: Card, width: float, turned: float, stamped: float | None
) -> ft.Control:
    """`turned` and `stamped` are seconds from now. Only a winner is stamped."""
    edition = public.table.edition
    face = shown_card(ui, card, edition, width, ruled=False, border=GOLD if stamped else BRASS)
    height = natural_height(ui, edition, width, ruled=False)
    layers = [face if ui.reduced_motion else TurningOver(ui, face, width, height, turned)]
    if stamped:
        stamp = arriving(ui, picture(ui, "seal", width * 0.36, width * 0.36), Pose(scale=1.4), 240, stamped)
        layers.append(ft.Container(stamp, right=-4, top=height * 0.45))
    return ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE)
