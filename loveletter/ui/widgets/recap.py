"""What an opened letter says besides the hand: the moves since, the notes, and the table in brief."""

import flet as ft

from loveletter.engine.notes import notes
from loveletter.table.scenes import Board, Letter
from loveletter.text.log import Entry
from loveletter.text.notes import note_sentences
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..kit import Action, Kit
from ..theme import GOLD, MIST, PALE_GOLD, SEAT_COLOURS, Face, text_style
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
    return note_sentences(notes(letter.view), kit.teller(letter.board))


def _heading(kit: Kit, letter: Letter) -> Phrase:
    return kit.say("recap" if letter.since else "recap.first")


def _whole(kit: Kit, letter: Letter) -> Phrase:
    parts = [part for entry in recap(kit, letter) for part in (entry.public, entry.secret)]
    return kit.say.paragraph(parts) or kit.say("recap.nothing")


def fits_strip(kit: Kit, letter: Letter, width: float) -> bool:
    return kit.layout.lines(f"{_heading(kit, letter)}\u3000{_whole(kit, letter)}", 13, width - 44) <= 2


def strip_height(kit: Kit) -> float:
    return kit.layout.control(13, 13)


def recap_strip(kit: Kit, letter: Letter, width: float, action: Action) -> ft.Control:
    """Two lines: the whole recap if it fits, or else what touched this seat, with the rest under the hand."""
    words, entries, heading = _whole(kit, letter), recap(kit, letter), _heading(kit, letter)
    if not fits_strip(kit, letter, width):
        secrets = [entry.secret for entry in entries if entry.secret]
        candidates = [kit.say.paragraph(secrets), *secrets[-1:], kit.say("recap.many", count=len(entries))]
        fitting = (
            one
            for one in candidates
            if one and kit.layout.lines(f"{heading}\u3000{one}", 13, width - 44) <= 2
        )
        words = next(fitting, Phrase())
    lead = ft.TextSpan(f"{heading}\u3000", ft.TextStyle(color=GOLD))
    lines = text("", 13, spans=[lead, ft.TextSpan(str(words))], width=width - 44)
    row = ft.Row([lines, ornament(kit, glyphs.icon("next"), 18, GOLD)], spacing=2, tight=True)
    name = kit.say("and_detail", name=heading, detail=_whole(kit, letter))
    return panel(press(kit, name, row, action), width, 0, height=strip_height(kit))


def recap_block(kit: Kit, letter: Letter, width: float, size: float = 15) -> list[ft.Control]:
    rows = [entry_row(kit, entry, letter.board.table.edition, width, size) for entry in recap(kit, letter)]
    return [
        label(_heading(kit, letter), width=width),
        *(rows or [text(kit.say("recap.nothing"), size, MIST, width=width)]),
    ]


def notes_block(kit: Kit, letter: Letter, width: float, size: float = 15) -> list[ft.Control]:
    if kit.veiled or not kit.settings.notes or not (sentences := _notes(kit, letter)):
        return []
    lines = "\n".join(f"{glyphs.icon('notes')} {words}" for words in sentences)
    return [
        label(kit.say("notes"), width=width),
        text(lines, size, PALE_GOLD, width=width, semantics_label=" ".join(sentences)),
    ]


def table_block(kit: Kit, board: Board, width: float, size: float = 15) -> list[ft.Control]:
    table, names = board.table, kit.teller(board).names
    controls: list[ft.Control] = [label(kit.say("recap.table", count=table.pile), width=width)]
    for seat, name in enumerate(names):
        parts = [f"{glyphs.TOKEN}\u00a0{board.tokens[seat]}/{board.goal}"]
        parts += [inline(card, table.edition) for card in table.discards[seat]]
        parts += [f"{status.sign}\u00a0{status.word}" for status in statuses(kit, board, seat, None)]
        rest = [ft.TextSpan("   " + "  ".join(parts), text_style(Face.BODY, size))]
        said = str(seat_in_words(kit, board, seat, None))
        controls.append(
            text(
                titled(board, seat, name),
                size,
                SEAT_COLOURS[seat],
                Face.NAME,
                spans=rest,
                width=width,
                semantics_label=said,
            )
        )
    return controls + pile_note_text(kit, board, width)
