"""What a match came to: its story in a line, the score, and the awards."""

from functools import partial

import flet as ft

from loveletter.engine import CARDS
from loveletter.table.awards import Award, Kind
from loveletter.table.scenes import MatchEnd, PublicState
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..context import UiContext
from ..fitting import text_width
from ..theme import BODY, MIST, NAME, NOTE, Face, accent
from .boxes import centred, column
from .people import crested
from .rooms import Fixed, Share, across, cells, how_many_fit, in_panel, placed, portion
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
    say, names = ui.say, ui.narrator(end.public).names
    parts = [
        say("story.early") if end.public.finished_early else Phrase(),
        say("story.rounds", count=end.rounds),
        say("story.minutes", count=end.minutes) if end.minutes else Phrase(),
        say("story.streak", count=streak) if streak > 1 else Phrase(),
        *(say("story.minded", player=names[seat]) for seat in end.winners if seat in end.uncredited),
        *(
            say("story.credited", player=say.name(credited.name, seat))
            for seat, credited in enumerate(end.public.credited)
            if seat in end.winners and credited.identity != end.public.seats[seat].identity
        ),
    ]
    return Phrase.joined(parts, " · ")


def score(ui: UiContext, public: PublicState) -> ft.Control:
    names, crests = ui.narrator(public).names, public.crests

    def cell(seat: int, ui: UiContext) -> ft.Control:
        tokens, bot = public.tokens[seat], not public.seats[seat].person
        name = crested(ui, names[seat], crests[seat], NAME, bot, text_align=CENTRE)
        won = ornament(ui, hearts(tokens, public.goal, how_many_fit(ui, 15 / ui.layout.text_scale)), 15)
        said = ui.say("seat.spoken", player=names[seat], tokens=tokens, goal=public.goal)
        return spoken(centred([name, won], 0), said)

    def ranked(ui: UiContext) -> ft.Control:
        most = how_many_fit(ui, max(text_width(f"\u3000 {name}", Face.NAME, 14) for name in names) + 12)
        columns = min(len(names), 3 if len(names) in (5, 6) else 4, max(most, 1 if ui.layout.enlarged else 2))
        order = sorted(range(len(names)), key=lambda seat: -public.tokens[seat])
        return cells(ui, [partial(cell, seat) for seat in order], columns)

    return in_panel(ui, ft.Padding(8, 6, 8, 6), ranked)


def awards(ui: UiContext, end: MatchEnd) -> ft.Control:
    return column([_award(ui, end.public, award) for award in end.awards], 4)


def _award(ui: UiContext, public: PublicState, award: Award) -> ft.Control:
    say, card, name = ui.say, CARDS[_EMBLEMS[award.kind]], ui.narrator(public).names[award.seat]
    title, detail = (
        say(f"award.{award.kind}"),
        say(f"award.{award.kind}.body", count=award.count, of=award.of),
    )
    words = [text(title, BODY, accent(card, public.table.edition), Face.BOLD), text(detail, NOTE, MIST)]
    sign = placed(26, ornament(ui, glyphs.emblem(card, public.table.edition), 26))

    def who(ui: UiContext) -> ft.Control:
        return crested(ui, name, public.crests[award.seat], 16, text_align=ft.TextAlign.END)

    def line(ui: UiContext) -> ft.Control:
        if ui.layout.enlarged:
            return across(ui, [sign, Share(1, lambda ui: column([*words, who(ui)], 0))], 10)
        width = min(portion(ui, 0.34), text_width(name, Face.NAME, 16) + 30)
        return across(ui, [sign, Share(1, lambda ui: column(words, 0)), Fixed(width, who)], 10)

    said = say("award.spoken", award=title, player=name, detail=detail)
    return spoken(in_panel(ui, ft.Padding(10, 3, 10, 3), line), said)
