"""Finished matches, and a tally for each name."""

from functools import partial

import flet as ft

from loveletter.engine import LoveLetterError
from loveletter.table.history import KEPT, Summary, Tally, tallies
from loveletter.table.review import Review
from loveletter.table.storage import StorageError
from loveletter.text.errors import cause_of

from .. import glyphs
from ..context import UiContext, component
from ..theme import GAP, GOLD, MIST, PALE_GOLD, Face
from ..widgets.buttons import Offer, button_rows, press
from ..widgets.frame import column_of, panel, picture
from ..widgets.text import CENTRE, label, ornament, spoken, text
from .files import minding_storage
from .review import LookBack
from .sheet import ask, inner_width, message, sheet


@component
def HistorySheet(ui: UiContext) -> ft.Control:
    say, session, width = ui.say, ui.session, inner_width(ui)
    history = session.saves.history
    summaries, set_summaries = ft.use_state(list[Summary]())
    note, set_note = ft.use_state("")

    async def load() -> None:
        try:
            set_summaries(await history.summaries())
            set_note("history.empty")
        except StorageError:
            set_note("storage.refused")

    ft.use_effect(load, [])

    async def export() -> None:
        await session.device.save_file(f"love-letter-history-{session.today()}.jsonl", await history.export())

    async def clear() -> None:
        await history.clear()
        await load()

    if not summaries:
        words = say(note) if note else ""
        empty = [picture(ui, "seal", 96, 96), text(words, 16, MIST, text_align=CENTRE, width=width)]
        return sheet(ui, say("history"), [*empty], height=120 + ui.layout.block(words, 16, width), gap=20)
    rows = [_tally(ui, tally, width - 24) for tally in tallies(summaries, say.name)]
    controls = [label(say("history.tally"), width=width), panel(column_of(rows), width)]
    controls += [
        label(say("history.matches", count=KEPT), width=width),
        *(_match(ui, one, width) for one in summaries),
    ]
    ask_to_clear = partial(ask, ui, "history.clear.ask", partial(minding_storage, ui, clear))
    offers = [
        Offer(say("history.export"), partial(minding_storage, ui, export), "export"),
        Offer(say("history.clear"), ask_to_clear, "trash"),
    ]
    return sheet(ui, say("history"), controls, button_rows(ui, offers, width, 2), gap=8)


def _tally(ui: UiContext, tally: Tally, width: float) -> ft.Control:
    score = ui.say("history.won", won=tally.won, count=tally.played)
    name, won = partial(text, tally.name, 16, face=Face.NAME), text(score, 14, PALE_GOLD)
    row: ft.Control
    if ui.layout.enlarged:
        row = ft.Column([name(width=width), won], spacing=0, tight=True)
    else:
        beside = name(width=width - ui.layout.span(score, 14) - GAP)
        row = ft.Row([beside, won], spacing=0, width=width, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
    return spoken(row, ui.say("and_detail", name=tally.name, detail=score))


def _match(ui: UiContext, summary: Summary, width: float) -> ft.Control:
    say, session = ui.say, ui.session
    names = say.names(seat.name for seat in summary.seats)
    key = "won.match" if len(summary.winners) == 1 else "won.match.shared"
    title = say(key, players=say.listed(names[seat] for seat in summary.winners))
    score = " · ".join(f"{name}\u00a0{tokens}" for name, tokens in zip(names, summary.tokens, strict=True))
    when = " · ".join(filter(None, (summary.date, say(f"edition.{summary.edition.name}"))))

    async def look_back() -> None:
        try:
            session.open_sheet(
                partial(LookBack, review=Review(await session.saves.history.open(summary)), first=0)
            )
        except LoveLetterError as error:
            session.open_sheet(message(say("damage"), cause_of(error, say)))

    lines = ft.Column(
        [text(title, 16, face=Face.NAME), text(score, 14), text(when, 13, MIST)],
        spacing=0,
        tight=True,
        width=width - 52,
    )
    content = ft.Container(
        ft.Row([lines, ornament(ui, glyphs.icon("next"), 20, GOLD)], spacing=8), padding=12
    )
    return panel(
        press(ui, f"{title}. {score}. {when}", content, partial(minding_storage, ui, look_back)),
        width,
        padding=0,
    )
