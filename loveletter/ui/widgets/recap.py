"""What an opened letter says besides the hand: the moves since, the notes, and the table in brief."""

from typing import NamedTuple

import flet as ft

from loveletter.table.scenes import Board, Letter
from loveletter.text.log import Entry
from loveletter.text.notes import note_sentences
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..kit import Action, Kit
from ..theme import GOLD, LINE, MIST, PALE_GOLD, SEAT_COLOURS
from .buttons import press
from .cards import inline
from .frame import panel
from .log import entry_row, pile_note_text
from .seats import seat_in_words, statuses, titled
from .text import label, ornament, text


def recap(kit: Kit, letter: Letter) -> list[Entry]:
    reader = None if kit.veiled else letter.view.seat
    return kit.teller(letter.board).log(letter.view.events, letter.board.looks, reader, letter.since)


def private_lines(kit: Kit, letter: Letter) -> list[Phrase]:
    """What touched this seat since its last turn, and its notes."""
    secrets = [entry.secret for entry in recap(kit._replace(veiled=False), letter) if entry.secret]
    return secrets + (_notes(kit, letter) if kit.settings.notes else [])


def _notes(kit: Kit, letter: Letter) -> list[Phrase]:
    return note_sentences(letter.notes, kit.teller(letter.board))


def _heading(kit: Kit, letter: Letter) -> Phrase:
    return kit.say("recap" if letter.since else "recap.first")


def _whole(kit: Kit, entries: list[Entry]) -> Phrase:
    parts = [part for entry in entries for part in (entry.public, entry.secret)]
    return kit.say.paragraph(parts) or kit.say("recap.nothing")


def _fits_strip(kit: Kit, letter: Letter, words: str, width: float) -> bool:
    return kit.layout.lines(f"{_heading(kit, letter)}\u3000{words}", 13, width - 44) <= 2


def strip_height(kit: Kit) -> float:
    return kit.layout.control(13, 13)


def recap_strip(kit: Kit, letter: Letter, width: float, action: Action) -> ft.Control:
    """Two lines: the whole recap if it fits, or else what touched this seat, with the rest under the hand."""
    entries, heading = recap(kit, letter), _heading(kit, letter)
    whole, secrets = _whole(kit, entries), [entry.secret for entry in entries if entry.secret]
    latest = [kit.say("recap.latest", move=entry.public) for entry in entries[-1:]]
    choices = [
        whole,
        kit.say.paragraph(secrets),
        *secrets[-1:],
        *latest,
        kit.say("recap.many", count=len(entries)),
    ]
    words = next((one for one in choices if one and _fits_strip(kit, letter, one, width)), "")
    lead = ft.TextSpan(f"{heading}\u3000", ft.TextStyle(color=GOLD))
    lines = text("", 13, spans=[lead, ft.TextSpan(str(words))], width=width - 44)
    row = ft.Row([lines, ornament(kit, glyphs.icon("next"), 18, GOLD)], spacing=2, tight=True)
    name = kit.say("and_detail", name=heading, detail=whole)
    return panel(press(kit, name, row, action), width, 0, height=strip_height(kit))


def recap_block(kit: Kit, letter: Letter, width: float) -> list[ft.Control]:
    rows = [entry_row(kit, entry, letter.board.table.edition, width) for entry in recap(kit, letter)]
    nothing = text(kit.say("recap.nothing"), 15, MIST, width=width)
    return [label(_heading(kit, letter), width=width), *(rows or [nothing])]


def notes_block(kit: Kit, letter: Letter, width: float) -> list[ft.Control]:
    lines = _note_lines(kit, letter)
    return [label(kit.say("notes"), width=width), _lines(lines, 15, width)] if lines else []


def table_block(kit: Kit, board: Board, width: float) -> list[ft.Control]:
    return [_lines(_table_lines(kit, board), 15, width, leading=1.6), *pile_note_text(kit, board, width)]


def digest(kit: Kit, letter: Letter, width: float, height: float) -> ft.Control:
    """The recap, the notes and the table, as far as whole parts fit. The notebook has them all."""
    entries, layout, room = recap(kit, letter), kit.layout, width - 20
    if _fits_strip(kit, letter, _whole(kit, entries), width):
        entries = []
    moves = [
        _Line(glyphs.emblem(entry.card) if entry.card else glyphs.icon("eye"), f" {words}", words)
        for entry in entries
        for words in [kit.say.paragraph([entry.public, entry.secret])]
    ]
    notes_, table = _note_lines(kit, letter), _table_lines(kit, letter.board)
    plans = [(size, [*moves, *notes_, *table]) for size in (16, 15, 14, 13)]
    plans += [(size, [*moves, *notes_] or table) for size in (14, 13)]
    plans += [(12, [*moves[first:], *notes_]) for first in range(len(moves) + 1)]
    for size, lines in plans:
        if lines and sum(layout.block(line.lead + line.rest, size, room) for line in lines) <= height - 14:
            shown = _lines(lines, size, room)
            return panel(shown, width, 6, height=height, alignment=ft.Alignment.CENTER)
    return ft.Container()


class _Line(NamedTuple):
    lead: str
    rest: str
    spoken: str
    colour: str = GOLD
    """Of the lead."""


def _note_lines(kit: Kit, letter: Letter) -> list[_Line]:
    sentences = _notes(kit, letter) if kit.settings.notes and not kit.veiled else []
    return [_Line(f"{glyphs.icon('notes')} {words}", "", words, PALE_GOLD) for words in sentences]


def _table_lines(kit: Kit, board: Board) -> list[_Line]:
    table, heading = board.table, kit.say("recap.table", count=board.table.pile)
    lines = [_Line(heading, "", f"{heading}{kit.say('full_stop')}")]
    for seat, name in enumerate(kit.teller(board).names):
        parts = [f"{glyphs.TOKEN}\u00a0{board.tokens[seat]}/{board.goal} "]
        parts += [inline(card, table.edition) for card in table.discards[seat]]
        parts += [f"{status.sign}\u00a0{status.word}" for status in statuses(kit, board, seat, None)]
        said = seat_in_words(kit, board, seat, None)
        lines.append(_Line(titled(board, seat, name), "   " + "  ".join(parts), said, SEAT_COLOURS[seat]))
    return lines


def _lines(lines: list[_Line], size: float, width: float, leading: float = LINE) -> ft.Control:
    """One text for them all: a control costs far more to send than a span."""
    spans = []
    for index, line in enumerate(lines):
        spans.append(ft.TextSpan(("\n" if index else "") + line.lead, ft.TextStyle(color=line.colour)))
        spans += [ft.TextSpan(line.rest)] if line.rest else []
    said = " ".join(line.spoken for line in lines)
    return text("", size, spans=spans, width=width, semantics_label=said, style=ft.TextStyle(height=leading))
