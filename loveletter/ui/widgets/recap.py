"""What an opened letter says besides the hand: the moves since, the notes, and the table in brief."""

from typing import NamedTuple

import flet as ft

from loveletter.table.scenes import Board, Letter
from loveletter.text.log import Entry
from loveletter.text.notes import note_sentences
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..kit import Action, Kit
from ..theme import GAP, GOLD, MIST, PALE_GOLD, SEAT_COLOURS, Face
from .buttons import press
from .cards import inline
from .frame import panel, stack_of
from .log import entry_row, pile_note_text
from .seats import seat_in_words, statuses, titled
from .text import label, ornament, sentence, spoken, text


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
    rows = [line.control(15, width) for line in note_lines(kit, letter)]
    return [label(kit.say("notes"), width=width), *rows] if rows else []


def table_block(kit: Kit, board: Board, width: float) -> list[ft.Control]:
    rows = [line.control(15, width) for line in table_lines(kit, board)]
    heading = label(kit.say("recap.table", count=board.table.pile), width=width)
    return [heading, *rows, *pile_note_text(kit, board, width)]


class Line(NamedTuple):
    """A lead, and words that wrap beside it."""

    kit: Kit
    lead: str
    words: Phrase
    spoken: str
    lead_colour: str = GOLD
    colour: str | None = None
    peers: tuple[str, ...] = ()
    """The leads of the lines that this one lines up with."""

    def height(self, size: float, width: float) -> float:
        block, indent = self.kit.layout.block, self._indent(size, width)
        if not indent:
            return block(self.lead, size, width) + block(self.words, size, width)
        return max(block(self.lead, size, indent - GAP), block(self.words, size, width - indent))

    def control(self, size: float, width: float) -> ft.Control:
        indent = self._indent(size, width)
        parts: list[ft.Control] = [
            text(self.lead, size, self.lead_colour, Face.NAME, width=indent - GAP if indent else width),
            sentence(self.words, size, self.colour, width=width - indent),
        ]
        if not indent:
            return spoken(stack_of(parts, 0), self.spoken)
        row = ft.Row(parts, spacing=GAP, width=width, vertical_alignment=ft.CrossAxisAlignment.START)
        return spoken(row, self.spoken)

    def _indent(self, size: float, width: float) -> float:
        """Nothing, where a long lead in a narrow place goes over the words."""
        layout = self.kit.layout
        widest = max(layout.span(lead, size) for lead in (self.lead, *self.peers)) + GAP + 2
        return widest if widest <= width / 2 else width / 2 if width >= 270 * layout.text_scale else 0


def move_lines(kit: Kit, letter: Letter, width: float) -> list[Line]:
    """The recap, unless a strip of this width tells it whole."""
    entries = recap(kit, letter)
    if _fits_strip(kit, letter, _whole(kit, entries), width):
        return []
    return [
        Line(kit, glyphs.emblem(entry.card) if entry.card else glyphs.icon("eye"), words, words)
        for entry in entries
        for words in [kit.say.paragraph([entry.public, entry.secret])]
    ]


def note_lines(kit: Kit, letter: Letter) -> list[Line]:
    sentences = _notes(kit, letter) if kit.settings.notes and not kit.veiled else []
    return [Line(kit, glyphs.icon("notes"), words, words, colour=PALE_GOLD) for words in sentences]


def table_lines(kit: Kit, board: Board) -> list[Line]:
    table, lines = board.table, []
    titles = tuple(titled(board, seat, name) for seat, name in enumerate(kit.teller(board).names))
    for seat, title in enumerate(titles):
        parts = [f"{glyphs.TOKEN}\u00a0{board.tokens[seat]}/{board.goal} "]
        parts += [inline(card, table.edition) for card in table.discards[seat]]
        parts += [status.signed for status in statuses(kit, board, seat, None)]
        said = seat_in_words(kit, board, seat, None)
        lines.append(
            Line(kit, title, Phrase([("  ".join(parts), None)]), said, SEAT_COLOURS[seat], peers=titles)
        )
    return lines
