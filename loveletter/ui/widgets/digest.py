"""What a player reads beside the hand before choosing a card."""

import flet as ft

from loveletter.engine.notes import unseen
from loveletter.table.scenes import PrivateScene

from ..context import UiContext, component
from ..theme import GAP, MARGIN, MIST, PAPER, RAISED
from .buttons import share
from .cards import chip
from .frame import column_of, panel
from .recap import move_lines, note_lines, table_lines
from .text import CENTRE, label, spoken, text

_PADDING, _LEAST_GAP = 5, 1


@component
def Digest(ui: UiContext, letter: PrivateScene, width: float, height: float) -> ft.Control:
    """The recap, the notes and the table, as far as whole parts fit. The notebook has them all."""
    moves, notes, table = (
        move_lines(ui, letter, width),
        note_lines(ui, letter),
        table_lines(ui, letter.public),
    )
    room, title = width - 20, ui.say("recap.table", count=letter.public.table.pile)
    plans = [(size, [*moves, *notes], table) for size in (16, 15, 14, 13)]
    plans += [(size, [*moves, *notes], []) for size in (15, 14, 13)]
    plans += [(12, [*moves[first:], *notes], []) for first in range(len(moves) + 1)]
    for size, told, seats in plans:
        needed = sum(line.height(size, room) + _LEAST_GAP for line in (*told, *seats))
        needed += bool(seats) * ui.layout.block(title, 13, room) + bool(told and seats) * 5
        if not needed or needed > height - 2 * _PADDING:
            continue
        rows = [line.control(size, room) for line in told]
        rows += [ft.Container(width=room, height=1, bgcolor=RAISED)] if told and seats else []
        rows += [label(title, width=room), *(line.control(size, room) for line in seats)] if seats else []
        column = ft.Column(rows, spacing=0, alignment=ft.MainAxisAlignment.SPACE_EVENLY)
        tall = min(height, needed + 2 * _PADDING + MARGIN * (len(rows) + 1))
        return panel(column, width, _PADDING, height=tall, alignment=ft.Alignment.CENTER)
    return ft.Container()


@component
def Unseen(ui: UiContext, letter: PrivateScene, width: float) -> ft.Control:
    """Each card with how many are still unseen; or with the notes off, how many the deck has."""
    edition, counting = letter.public.table.edition, ui.settings.notes
    counts, cards = unseen(letter.view), edition.cards
    columns = len(cards) if len(cards) <= 10 else -(-len(cards) // 2)
    tiles, each = [], share(width - 2 * MARGIN, columns, 0)
    for card in cards:
        count = counts[card] if counting else edition.deck.count(card)
        figure = text(f"×{count}", 15, PAPER if count else MIST, text_align=CENTRE)
        sign = chip(ui, card, edition, zoom=1.3 if len(cards) <= 10 else 1.1)
        sign.opacity = 1 if count else 0.4
        said = ui.say("help.unseen" if counting else "help.copies", count=count)
        tiles.append(
            spoken(column_of([sign, figure], 2, width=each), ui.say("and_detail", name=card, detail=said))
        )
    grid = ft.Row(tiles, wrap=True, spacing=0, run_spacing=GAP, alignment=ft.MainAxisAlignment.CENTER)
    title = label(ui.say("deck.unseen" if counting else "deck"))
    return panel(column_of([title, grid], MARGIN), width + 1)
