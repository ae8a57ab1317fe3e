"""What a match came to: its story in a line, the score, and the awards."""

import flet as ft

from loveletter.engine import CARDS
from loveletter.table.awards import Award, Kind
from loveletter.table.scenes import MatchEnd, PublicState
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..context import UiContext
from ..fitting import text_width
from ..theme import BODY, MIST, NAME, NOTE, Face, accent
from .boxes import centred, column, flexible, grid, panel, row
from .people import crested
from .seats import hearts
from .text import CENTRE, ornament, spoken, text

_EMBLEMS: dict[Kind, str] = {
    "comeback": "prince",
    "sharpest_guess": "guard",
    "duellist": "baron",
    "unluckiest": "princess",
    "untouchable": "handmaid",
    "survivor": "king",
    "most_wanted": "spy",
}


def story(ui: UiContext, end: MatchEnd, streak: int) -> Phrase:
    say = ui.say
    parts = [
        say("story.early") if end.public.finished_early else Phrase(),
        say("story.rounds", count=end.rounds),
        say("story.minutes", count=end.minutes) if end.minutes else Phrase(),
        say("story.streak", count=streak) if streak > 1 else Phrase(),
        say("story.minded") if set(end.winners) & set(end.uncredited) else Phrase(),
    ]
    return Phrase.joined(parts, " · ")


def score(ui: UiContext, public: PublicState) -> ft.Control:
    names, crests, cells = ui.narrator(public).names, public.crests, []
    widest = max(text_width(f"\u3000 {name}", Face.NAME, 14) for name in names) * ui.layout.text_scale + 12
    most = int((ui.room - 16) // widest)
    columns = min(len(names), 3 if len(names) in (5, 6) else 4, max(most, 1 if ui.layout.enlarged else 2))
    each = ui.within((ui.room - 16) / columns - 6)
    for seat in sorted(range(len(names)), key=lambda seat: -public.tokens[seat]):
        tokens, bot = public.tokens[seat], not public.seats[seat].person
        name = crested(each, names[seat], crests[seat], NAME, bot, text_align=CENTRE)
        cell = centred([name, ornament(ui, hearts(tokens, public.goal, int(each.room // 15)), 15)], 0)
        cells.append(spoken(cell, ui.say("seat.spoken", player=names[seat], tokens=tokens, goal=public.goal)))
    return panel(grid(cells, columns), ft.Padding.symmetric(horizontal=8, vertical=6))


def awards(ui: UiContext, end: MatchEnd) -> ft.Control:
    return column([_award(ui, end.public, award) for award in end.awards], 4)


def _award(ui: UiContext, public: PublicState, award: Award) -> ft.Control:
    say, card, name = ui.say, CARDS[_EMBLEMS[award.kind]], ui.narrator(public).names[award.seat]
    title, detail = (
        say(f"award.{award.kind}"),
        say(f"award.{award.kind}.body", count=award.count, of=award.of),
    )
    across = ui.room - 60 if ui.layout.enlarged else min(ui.room * 0.32, text_width(name, Face.NAME, 16) + 30)
    who = crested(
        ui.within(across), name, public.crests[award.seat], 16, width=across, text_align=ft.TextAlign.END
    )
    words = [text(title, BODY, accent(card), Face.BOLD), text(detail, NOTE, MIST)]
    sign = ornament(ui, glyphs.emblem(card), 26)
    parts = [flexible(column([*words, who], 0))] if ui.layout.enlarged else [flexible(column(words, 0)), who]
    said = say("award.spoken", award=title, player=name, detail=detail)
    return spoken(panel(row([sign, *parts], 10), ft.Padding.symmetric(horizontal=10, vertical=3)), said)
