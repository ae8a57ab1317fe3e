"""The log, the last move and the pile."""

import flet as ft

from loveletter.engine import Edition
from loveletter.table.scenes import Board
from loveletter.text.log import Entry

from .. import glyphs
from ..kit import Action, Kit
from ..theme import GOLD, MIST, PALE_GOLD, Face
from .buttons import press
from .cards import CHIP_WIDTH, chip, inline
from .frame import picture
from .text import CENTRE, ornament, sentence, spoken, text

_PILE = 82


def entry_row(kit: Kit, entry: Entry, edition: Edition, width: float, size: float = 15) -> ft.Control:
    sign = (
        chip(kit, entry.card, edition)
        if entry.card
        else ornament(kit, glyphs.icon("eye"), 20, GOLD, width=CHIP_WIDTH)
    )
    words = text(entry.public, size, None if entry.card else MIST, width=width - CHIP_WIDTH - 10)
    if entry.secret:
        words.spans = [ft.TextSpan(f"\n{glyphs.icon('eye')} {entry.secret}", ft.TextStyle(color=PALE_GOLD))]
    return spoken(
        ft.Row([sign, words], spacing=10, width=width), kit.say.paragraph([entry.public, entry.secret])
    )


def entry_rows(kit: Kit, entries: list[Entry], edition: Edition, width: float) -> list[ft.Control]:
    rows = [entry_row(kit, entry, edition, width) for entry in entries]
    return rows or [text(kit.say("log.empty"), 15, MIST, text_align=CENTRE, width=width)]


def news(kit: Kit, board: Board) -> Entry:
    """The last move with any looks since, or how the round was set up."""
    teller, table = kit.teller(board), board.table
    if not (last := teller.last_move(table.events)):
        last = Entry(None, kit.say("log.begins", number=board.round, player=teller.names[table.starter]))
    return last._replace(
        public=kit.say.paragraph([last.public, *teller.latest_looks(table.events, board.looks)])
    )


def _news_size(kit: Kit, board: Board, width: float) -> float:
    return kit.layout.fit(
        news(kit, board).public, 17 if kit.layout.form == "tablet" else 15, width - 42, lines=3
    )


def news_height(kit: Kit, board: Board, width: float) -> float:
    return max(52, kit.layout.block(news(kit, board).public, _news_size(kit, board, width), width - 42) + 4)


def news_strip(kit: Kit, board: Board, width: float, action: Action) -> ft.Control:
    entry = news(kit, board)
    sign = chip(kit, entry.card, board.table.edition, zoom=1.15) if entry.card else picture("back", 32, 46)
    words = sentence(entry.public, _news_size(kit, board, width), width=width - 42)
    name = kit.say("news.spoken", news=entry.public)
    return press(
        kit,
        name,
        ft.Row([sign, words], spacing=8),
        action,
        width=width,
        height=news_height(kit, board, width),
    )


def pile_width(kit: Kit) -> float:
    return _PILE + 40 * (kit.layout.text_scale - 1)


def pile(kit: Kit, board: Board) -> ft.Control:
    count, say = board.table.pile, kit.say
    figure = text(
        str(count), 22, PALE_GOLD if count <= 2 else None, Face.BOLD, style=ft.TextStyle(height=1.05)
    )
    words = ft.Column(
        [figure, text(say("pile.short"), 12, MIST)],
        spacing=0,
        tight=True,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    row = ft.Row(
        [picture("pile", 36, 44), words], spacing=4, width=pile_width(kit), alignment=ft.MainAxisAlignment.END
    )
    return spoken(row, say("pile.count", count=count))


def pile_note(kit: Kit, board: Board) -> str:
    """The cards set aside face up, and that this turn is the last."""
    table, notes = board.table, []
    if table.face_up:
        notes.append(
            kit.say("pile.face_up", cards="  ".join(inline(card, table.edition) for card in table.face_up))
        )
    if not table.pile:
        notes.append(kit.say("pile.empty"))
    return "\n".join(notes)


def pile_note_text(kit: Kit, board: Board, width: float) -> list[ft.Control]:
    table, note = board.table, pile_note(kit, board)
    said = note
    if table.face_up:
        said = f"{kit.say('pile.face_up', cards=kit.say.listed(table.face_up))} {note.partition(chr(10))[2]}"
    return [text(note, 14, PALE_GOLD, text_align=CENTRE, width=width, semantics_label=said)] if note else []
