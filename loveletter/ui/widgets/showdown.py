"""The hands that were left at a round's end, turned over one by one."""

import flet as ft

from loveletter.engine import Card
from loveletter.table.scenes import Board

from ..kit import Kit
from ..theme import BRASS, GAP, GOLD, PALE_GOLD, PAPER, Face
from .buttons import share
from .cards import natural_height, shown_card, width_for
from .frame import picture, stack_of
from .motion import Pose, TurningOver, arriving
from .text import CENTRE, spoken, text

_APART, _LOSER = 0.12, 0.8


def showdown(kit: Kit, board: Board, width: float, height: float) -> ft.Control:
    table, layout, names = board.table, kit.layout, kit.teller(board).names
    assert table.ending
    hands = [(seat, card) for seat, card in enumerate(table.ending.hands) if card]
    rows = 1 if len(hands) <= max(4, width // 90) else 2
    column = min(share(width, -(-len(hands) // rows), GAP), 220)
    caption = max(layout.block(names[seat], layout.fit(names[seat], 16, column), column) for seat, _ in hands)
    # The winners take the width that the others give up, unless those need it for their names.
    shares = sum(1 if seat in table.winners else _LOSER for seat, _ in hands)
    widest = min((width - GAP * (len(hands) - 1)) / shares, 220)
    if rows > 1 or any(layout.span(names[seat], 12) > widest * _LOSER for seat, _ in hands) or column < 100:
        widest = column
    best = width_for(kit, table.edition, height / rows - caption - GAP, widest, ruled=False)
    shown = []
    for order, (seat, card) in enumerate(hands):
        won, name = seat in table.winners, names[seat]
        side = best if won or best < 90 else best * _LOSER
        room = side if best > column else max(side, min(column, layout.span(name, 16)))
        colour = PALE_GOLD if won else PAPER
        owner = text(name, layout.fit(name, 16, room), colour, Face.NAME, text_align=CENTRE, width=room)
        face = _hand(kit, board, card, side, _APART * order, _APART * len(hands) + 0.3 if won else None)
        both = stack_of([face, ft.Container(owner, height=caption)], 2)
        shown.append(spoken(both, kit.say("review.hand", player=name, cards=card)))
    return ft.Row(
        shown,
        wrap=True,
        spacing=GAP,
        run_spacing=4,
        width=width + 0.5,
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )


def _hand(
    kit: Kit, board: Board, card: Card, width: float, turned: float, stamped: float | None
) -> ft.Control:
    """`turned` and `stamped` are seconds from now. Only a winner is stamped."""
    edition = board.table.edition
    face = shown_card(kit, card, edition, width, ruled=False, border=GOLD if stamped else BRASS)
    height = natural_height(kit, edition, width, ruled=False)
    layers = [face if kit.still else TurningOver(kit, face, width, height, turned)]
    if stamped:
        stamp = arriving(kit, picture(kit, "seal", width * 0.36, width * 0.36), Pose(scale=1.4), 240, stamped)
        layers.append(ft.Container(stamp, right=-4, top=height * 0.45))
    return ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE)
