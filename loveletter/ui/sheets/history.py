"""Finished matches, and a tally for each name."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.sheets import HistorySheet, Question
from loveletter.table.history import Summary, Tally

from .. import glyphs
from ..context import UiContext, component
from ..theme import BODY, GOLD, MIST, NOTE, PALE_GOLD, Face
from ..widgets.boxes import column, flexible, panel, row, sized_picture
from ..widgets.buttons import Button, Offer, buttons, press
from ..widgets.text import CENTRE, label, ornament, spoken, text
from .sheet import Contents


def history(ui: UiContext, sheet: HistorySheet) -> Contents:
    say = ui.say
    offers = [Offer(say("history.import"), do.ImportFile())]
    if not sheet.summaries:
        empty = [sized_picture(ui, "seal", 96, 96), text(say("history.empty"), BODY, MIST, text_align=CENTRE)]
        return Contents(say("history"), empty, buttons(ui, offers))
    controls = [
        label(say("history.tally")),
        panel(column([_tally(ui, tally) for tally in sheet.tallies[: sheet.listed]])),
        label(say("history.matches", count=len(sheet.summaries))),
        *(_Match(ui, summary) for summary in sheet.summaries[: sheet.listed]),
    ]
    if sheet.listed < max(len(sheet.summaries), len(sheet.tallies)):
        controls.append(Button(ui, Offer(say("history.more"), do.ShowMore(), "down")))
    offers += [
        Offer(say("history.export"), do.ExportHistory()),
        Offer(say("history.clear"), do.OpenSheet(Question("history.clear.ask", do.ClearHistory()))),
    ]
    return Contents(say("history"), controls, buttons(ui, offers, 3), long=True)


def _tally(ui: UiContext, tally: Tally) -> ft.Control:
    score = ui.say("history.won", won=tally.won, count=tally.played)
    line = row([flexible(text(tally.name, 16, face=Face.NAME)), text(score, 14, PALE_GOLD)])
    return spoken(line, ui.say("and_detail", name=tally.name, detail=score))


@component
def _Match(ui: UiContext, summary: Summary) -> ft.Control:
    say, names = ui.say, ui.say.names(seat.name for seat in summary.seats)
    key = "won.match" if len(summary.winners) == 1 else "won.match.shared"
    title = say(key, players=say.listed(names[seat] for seat in summary.winners))
    scores = list(zip(names, summary.tokens, strict=True))
    score = "   ".join(f"{name}\u00a0{glyphs.TOKEN}\u2060{tokens}" for name, tokens in scores)
    when = " · ".join(filter(None, (summary.date, say(f"edition.{summary.edition.name}"))))
    lines = column([text(title, 16, face=Face.NAME), text(score, 14), text(when, NOTE, MIST)], 0)
    arrow = ornament(ui, glyphs.icon("next"), 20, GOLD) if summary.replay else None
    told = say.paragraph(
        say("seat.spoken", player=name, tokens=tokens, goal=summary.goal) for name, tokens in scores
    )
    return panel(
        press(
            ui, f"{title}. {told} {when}", row([flexible(lines), arrow], margin=10), do.OpenReview(summary)
        ),
        0,
    )
