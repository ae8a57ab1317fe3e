"""Sheets that tell what has happened: the log, a seat's discards, and a player's own notes."""

import flet as ft

from loveletter.table.scenes import PrivateScene, PublicState

from ..context import UiContext
from ..theme import MIST
from ..widgets.log import entry_height, entry_rows
from ..widgets.recap import notes_block, recap_block, table_block
from ..widgets.seats import hearts, seat_in_words, statuses
from ..widgets.text import CENTRE, label, spoken, text
from .help import card_entry
from .sheet import inner_width, sheet


def log_sheet(ui: UiContext, public: PublicState) -> ft.Control:
    entries, width = ui.narrator(public).log(public.table.events, public.looks), inner_width(ui)
    height = sum(entry_height(ui, entry, width) + 10 for entry in entries)
    return sheet(
        ui, ui.say("log"), entry_rows(ui, entries, public.table.edition, width), height=max(height, 80)
    )


def seat_sheet(ui: UiContext, public: PublicState, seat: int) -> ft.Control:
    table, say, width, layout = public.table, ui.say, inner_width(ui), ui.layout
    tokens, cards = hearts(public.tokens[seat], public.goal, width / 2), dict.fromkeys(table.discards[seat])
    standing = "   ".join([tokens, *(status.signed for status in statuses(ui, public, seat, table.turn))])
    summary = text(standing, 18, MIST, text_align=CENTRE, width=width)
    entries = [card_entry(ui, card, table.edition, width, portrait=True) for card in cards]
    controls = [
        spoken(summary, seat_in_words(ui, public, seat, table.turn)),
        *(entries or [text(say("seat.no_discards"), 15, MIST)]),
    ]
    rules = (layout.block(say.rule(card, table.edition), 14, width - 114) for card in cards)
    height = sum(max(72, rule + layout.line(16)) + 10 for rule in rules) or layout.line(15) + 10
    return sheet(
        ui, ui.narrator(public).names[seat], controls, height=height + layout.block(standing, 18, width)
    )


def notebook_sheet(ui: UiContext, letter: PrivateScene) -> ft.Control:
    public, width = letter.public, inner_width(ui)
    controls = [
        *recap_block(ui, letter, width),
        *notes_block(ui, letter, width),
        *table_block(ui, public, width),
    ]
    if letter.since:
        whole = ui.narrator(public).log(
            letter.view.events, public.looks, None if ui.hold_to_reveal else letter.view.seat
        )
        controls += [label(ui.say("log"), width=width), *entry_rows(ui, whole, public.table.edition, width)]
    return sheet(ui, ui.say("notebook"), controls, gap=8)
