"""Sheets that tell what has happened: the log, a seat's discards, and a player's own notes."""

import flet as ft

from loveletter.table.scenes import Board, Letter

from ..kit import Kit
from ..theme import MIST
from ..widgets.log import entry_height, entry_rows
from ..widgets.recap import notes_block, recap_block, table_block
from ..widgets.seats import hearts, seat_in_words, statuses
from ..widgets.text import CENTRE, label, spoken, text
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
    tokens, cards = hearts(board.tokens[seat], board.goal, width / 2), dict.fromkeys(table.discards[seat])
    standing = "   ".join([tokens, *(status.signed for status in statuses(kit, board, seat, table.turn))])
    summary = text(standing, 18, MIST, text_align=CENTRE, width=width)
    entries = [card_entry(kit, card, table.edition, width, portrait=True) for card in cards]
    controls = [
        spoken(summary, seat_in_words(kit, board, seat, table.turn)),
        *(entries or [text(say("seat.no_discards"), 15, MIST)]),
    ]
    rules = (layout.block(say.rule(card, table.edition), 14, width - 114) for card in cards)
    height = sum(max(72, rule + layout.line(16)) + 10 for rule in rules) or layout.line(15) + 10
    return sheet(
        kit, kit.teller(board).names[seat], controls, height=height + layout.block(standing, 18, width)
    )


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
