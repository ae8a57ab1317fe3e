"""The log, the last move and the pile."""

import flet as ft

from loveletter.engine import Edition
from loveletter.table.scenes import PublicState
from loveletter.text.log import Entry

from .. import glyphs
from ..context import Action, UiContext
from ..theme import GAP, GOLD, MIST, PALE_GOLD, Face
from .buttons import press
from .cards import CHIP_HEIGHT, CHIP_WIDTH, chip, inline
from .frame import picture
from .text import CENTRE, ornament, sentence, spoken, text

_PILE = 82


def entry_row(ui: UiContext, entry: Entry, edition: Edition, width: float) -> ft.Control:
    sign = (
        chip(ui, entry.card, edition)
        if entry.card
        else ornament(ui, glyphs.icon("eye"), 20, GOLD, width=CHIP_WIDTH)
    )
    words = sentence(entry.public, 15, None if entry.card else MIST, width=width - CHIP_WIDTH - 10)
    if entry.secret:
        secret = ft.TextSpan(f"\n{glyphs.icon('eye')} {entry.secret}", ft.TextStyle(color=PALE_GOLD))
        words.spans = [*(words.spans or []), secret]
    return spoken(
        ft.Row([sign, words], spacing=10, width=width), ui.say.paragraph([entry.public, entry.secret])
    )


def entry_height(ui: UiContext, entry: Entry, width: float) -> float:
    return max(CHIP_HEIGHT, ui.layout.block(entry.public, 15, width - CHIP_WIDTH - 10))


def entry_rows(ui: UiContext, entries: list[Entry], edition: Edition, width: float) -> list[ft.Control]:
    rows = [entry_row(ui, entry, edition, width) for entry in entries]
    return rows or [text(ui.say("log.empty"), 15, MIST, text_align=CENTRE, width=width)]


class News:
    """The last move with any looks since, or who starts. Touching it opens the log."""

    def __init__(self, ui: UiContext, public: PublicState, width: float, captioned: bool = False) -> None:
        self.ui, self.edition, self.width = ui, public.table.edition, width
        narrator, table, layout = ui.narrator(public), public.table, ui.layout
        last = narrator.last_move(table.events) or Entry(
            None, ui.say("log.begins", player=narrator.names[table.starter])
        )
        self.card = last.card
        self.words = ui.say.paragraph([last.public, *narrator.latest_looks(table.events, public.looks)])
        self.size = layout.fit(self.words, 17 if layout.form == "tablet" else 15, width - 42, lines=3)
        self.captioned = captioned and bool(last.card)
        caption = layout.line(12) * self.captioned
        self.height = max(52, layout.block(self.words, self.size, width - 42) + caption + 4)

    def control(self, action: Action) -> ft.Control:
        ui = self.ui
        sign = chip(ui, self.card, self.edition, zoom=1.15) if self.card else picture(ui, "back", 32, 46)
        told: ft.Control = sentence(self.words, self.size, width=self.width - 42)
        if self.captioned:
            told = ft.Column([text(ui.say("log.last"), 12, GOLD), told], spacing=0, tight=True)
        row = ft.Row([sign, told], spacing=8)
        return press(
            ui, ui.say("news.spoken", news=self.words), row, action, width=self.width, height=self.height
        )


def pile_width(ui: UiContext) -> float:
    return _PILE + 40 * (ui.layout.text_scale - 1)


def pile(ui: UiContext, public: PublicState) -> ft.Control:
    count, say = public.table.pile, ui.say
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
        [picture(ui, "pile", 36, 44), words],
        spacing=4,
        width=pile_width(ui),
        alignment=ft.MainAxisAlignment.END,
    )
    return spoken(row, say("pile.count", count=count))


def _pile_note(ui: UiContext, public: PublicState) -> str:
    """The cards set aside face up, and that this turn is the last."""
    table, notes = public.table, []
    if table.face_up:
        notes.append(
            ui.say("pile.face_up", cards="  ".join(inline(card, table.edition) for card in table.face_up))
        )
    if not table.pile:
        notes.append(ui.say("pile.empty"))
    return "\n".join(notes)


def pile_note_height(ui: UiContext, public: PublicState, width: float) -> float:
    """With the gap above it."""
    note = _pile_note(ui, public)
    return ui.layout.block(note, 14, width) + GAP if note else 0


def pile_note_text(ui: UiContext, public: PublicState, width: float) -> list[ft.Control]:
    table, note = public.table, _pile_note(ui, public)
    said = note
    if table.face_up:
        said = f"{ui.say('pile.face_up', cards=ui.say.listed(table.face_up))} {note.partition(chr(10))[2]}"
    return [text(note, 14, PALE_GOLD, text_align=CENTRE, width=width, semantics_label=said)] if note else []
