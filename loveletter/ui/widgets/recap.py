"""What an opened letter says besides the hand: the moves since, the notes, and the table in brief."""

from typing import NamedTuple

import flet as ft

from loveletter.table.scenes import PrivateScene, PublicState
from loveletter.text.log import Entry
from loveletter.text.notes import note_sentences
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..context import Action, UiContext
from ..theme import GAP, GOLD, MIST, PALE_GOLD, SEAT_COLOURS, Face
from .buttons import press
from .cards import inline
from .frame import column_of, panel
from .log import entry_row, pile_note_text
from .seats import seat_in_words, statuses, titled
from .text import label, ornament, sentence, spoken, text


def recap(ui: UiContext, letter: PrivateScene) -> list[Entry]:
    reader = None if ui.hold_to_reveal else letter.view.seat
    return ui.narrator(letter.public).log(letter.view.events, letter.public.looks, reader, letter.since)


def private_lines(ui: UiContext, letter: PrivateScene) -> list[Phrase]:
    """What touched this seat since its last turn, and its notes."""
    secrets = [entry.secret for entry in recap(ui._replace(hold_to_reveal=False), letter) if entry.secret]
    return secrets + (_notes(ui, letter) if ui.settings.notes else [])


def _notes(ui: UiContext, letter: PrivateScene) -> list[Phrase]:
    return note_sentences(letter.notes, ui.narrator(letter.public))


def _heading(ui: UiContext, letter: PrivateScene) -> Phrase:
    return ui.say("recap" if letter.since else "recap.first")


def _whole(ui: UiContext, entries: list[Entry]) -> Phrase:
    parts = [part for entry in entries for part in (entry.public, entry.secret)]
    return ui.say.paragraph(parts) or ui.say("recap.nothing")


def _fits_strip(ui: UiContext, letter: PrivateScene, words: str, width: float) -> bool:
    return ui.layout.lines(f"{_heading(ui, letter)}\u3000{words}", 13, width - 44) <= 2


def strip_height(ui: UiContext) -> float:
    return ui.layout.control(13, 13)


def recap_strip(ui: UiContext, letter: PrivateScene, width: float, action: Action) -> ft.Control:
    """Two lines: the whole recap if it fits, or else what touched this seat, with the rest under the hand."""
    entries, heading = recap(ui, letter), _heading(ui, letter)
    whole, secrets = _whole(ui, entries), [entry.secret for entry in entries if entry.secret]
    latest = [ui.say("recap.latest", move=entry.public) for entry in entries[-1:]]
    choices = [
        whole,
        ui.say.paragraph(secrets),
        *secrets[-1:],
        *latest,
        ui.say("recap.many", count=len(entries)),
    ]
    words = next((one for one in choices if one and _fits_strip(ui, letter, one, width)), "")
    lead = ft.TextSpan(f"{heading}\u3000", ft.TextStyle(color=GOLD))
    lines = text("", 13, spans=[lead, ft.TextSpan(str(words))], width=width - 44)
    row = ft.Row([lines, ornament(ui, glyphs.icon("next"), 18, GOLD)], spacing=2, tight=True)
    name = ui.say("and_detail", name=heading, detail=whole)
    return panel(press(ui, name, row, action), width, 0, height=strip_height(ui))


def recap_block(ui: UiContext, letter: PrivateScene, width: float) -> list[ft.Control]:
    rows = [entry_row(ui, entry, letter.public.table.edition, width) for entry in recap(ui, letter)]
    nothing = text(ui.say("recap.nothing"), 15, MIST, width=width)
    return [label(_heading(ui, letter), width=width), *(rows or [nothing])]


def notes_block(ui: UiContext, letter: PrivateScene, width: float) -> list[ft.Control]:
    rows = [line.control(15, width) for line in note_lines(ui, letter)]
    return [label(ui.say("notes"), width=width), *rows] if rows else []


def table_block(ui: UiContext, public: PublicState, width: float) -> list[ft.Control]:
    rows = [line.control(15, width) for line in table_lines(ui, public)]
    heading = label(ui.say("recap.table", count=public.table.pile), width=width)
    return [heading, *rows, *pile_note_text(ui, public, width)]


class Line(NamedTuple):
    """A lead, and words that wrap beside it."""

    ui: UiContext
    lead: str
    words: Phrase
    spoken: str
    lead_colour: str = GOLD
    colour: str | None = None
    peers: tuple[str, ...] = ()
    """The leads of the lines that this one lines up with."""

    def height(self, size: float, width: float) -> float:
        block, indent = self.ui.layout.block, self._indent(size, width)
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
            return spoken(column_of(parts, 0), self.spoken)
        row = ft.Row(parts, spacing=GAP, width=width, vertical_alignment=ft.CrossAxisAlignment.START)
        return spoken(row, self.spoken)

    def _indent(self, size: float, width: float) -> float:
        """Nothing, where a long lead in a narrow place goes over the words."""
        layout = self.ui.layout
        widest = max(layout.span(lead, size) for lead in (self.lead, *self.peers)) + GAP + 2
        return widest if widest <= width / 2 else width / 2 if width >= 270 * layout.text_scale else 0


def move_lines(ui: UiContext, letter: PrivateScene, width: float) -> list[Line]:
    """The recap, unless a strip of this width tells it whole."""
    entries = recap(ui, letter)
    if _fits_strip(ui, letter, _whole(ui, entries), width):
        return []
    return [
        Line(ui, glyphs.emblem(entry.card) if entry.card else glyphs.icon("eye"), words, words)
        for entry in entries
        for words in [ui.say.paragraph([entry.public, entry.secret])]
    ]


def note_lines(ui: UiContext, letter: PrivateScene) -> list[Line]:
    sentences = _notes(ui, letter) if ui.settings.notes and not ui.hold_to_reveal else []
    return [Line(ui, glyphs.icon("notes"), words, words, colour=PALE_GOLD) for words in sentences]


def table_lines(ui: UiContext, public: PublicState) -> list[Line]:
    table, lines = public.table, []
    titles = tuple(titled(public, seat, name) for seat, name in enumerate(ui.narrator(public).names))
    for seat, title in enumerate(titles):
        parts = [f"{glyphs.TOKEN}\u00a0{public.tokens[seat]}/{public.goal} "]
        parts += [inline(card, table.edition) for card in table.discards[seat]]
        parts += [status.signed for status in statuses(ui, public, seat, None)]
        said = seat_in_words(ui, public, seat, None)
        lines.append(
            Line(ui, title, Phrase([("  ".join(parts), None)]), said, SEAT_COLOURS[seat], peers=titles)
        )
    return lines
