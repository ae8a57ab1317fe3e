"""Sheets that tell what has happened: the log, a seat's discards, and a player's own notes."""

import flet as ft

from loveletter.table.scenes import Board, Letter

from ..kit import Kit
from ..theme import MIST
from ..widgets.log import entry_height, entry_rows
from ..widgets.recap import notes_block, recap_block, table_block
from ..widgets.seats import seat_in_words
from ..widgets.text import CENTRE, label, text
from .help import card_entry
from .sheet import inner_width, sheet


def log_sheet(kit: Kit, board: Board) -> ft.Control:
    entries, width = kit.teller(board).log(board.table.events, board.looks), inner_width(kit)
    height = sum(entry_height(kit, entry, width) + 10 for entry in entries)
    return sheet(
        kit, kit.say("log"), entry_rows(kit, entries, board.table.edition, width), height=max(height, 80)
    )


def seat_sheet(kit: Kit, board: Board, seat: int) -> ft.Control:
    table, say, width, layout = board.table, kit.say, inner_width(kit), kit.layout
    summary, cards = seat_in_words(kit, board, seat, table.turn), dict.fromkeys(table.discards[seat])
    summary = summary if cards else say.paragraph([summary, say("seat.no_discards")])
    controls: list[ft.Control] = [text(summary, 15, MIST, text_align=CENTRE, width=width)]
    controls += [card_entry(kit, card, table.edition, width, portrait=True) for card in cards]
    height = layout.block(summary, 15, width) + 10
    height += sum(
        max(72, layout.block(say.rule(card, table.edition), 14, width - 114) + layout.line(16)) + 10
        for card in cards
    )
    return sheet(kit, kit.teller(board).names[seat], controls, height=height)


def notebook_sheet(kit: Kit, letter: Letter) -> ft.Control:
    board, width = letter.board, inner_width(kit)
    controls = [
        *recap_block(kit, letter, width),
        *notes_block(kit, letter, width),
        *table_block(kit, board, width),
    ]
    if letter.since:
        whole = kit.teller(board).log(
            letter.view.events, board.looks, None if kit.veiled else letter.view.seat
        )
        controls += [label(kit.say("log"), width=width), *entry_rows(kit, whole, board.table.edition, width)]
    return sheet(kit, kit.say("notebook"), controls, gap=8)
