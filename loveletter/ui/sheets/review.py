"""Looking back through a round with every hand open."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.sheets import LookBack
from loveletter.table.review import Moment
from loveletter.text.advice import advice_sentences
from loveletter.text.log import Narrator

from .. import glyphs
from ..context import UiContext
from ..theme import BODY, GOLD, MIST, NOTE, PALE_GOLD, RULE, SEAT_COLOURS, Face
from ..widgets.boxes import MIDDLE, at_least, centred, column, flexible, grid, outline, panel, row
from ..widgets.buttons import Button, IconButton, Offer
from ..widgets.cards import inline, small_card
from ..widgets.text import CENTRE, announced, fit, sentence, spoken, text
from .sheet import Contents


def look_back(ui: UiContext, sheet: LookBack) -> Contents:
    say, moment, round_, step = ui.say, sheet.moment, sheet.round, sheet.step
    narrator = Narrator(say, say.names(seat.name for seat in sheet.seats), moment.before.edition)
    players, last = len(moment.hands), sheet.steps - 1
    columns = 1 if ui.layout.enlarged else min(players, 4) if ui.layout.form == "sideways" else 2
    each = ui.within(ui.room / columns - 6)
    rounds = _stepper(
        say("round", number=round_ + 1),
        IconButton(
            ui, "back", say("review.previous_round"), do.StepReview(round_ - 1, 0) if round_ else None
        ),
        IconButton(
            ui,
            "next",
            say("review.next_round"),
            do.StepReview(round_ + 1, 0) if round_ + 1 < sheet.rounds else None,
        ),
    )
    steps = _stepper(
        say("review.step", number=step + 1, count=last) if moment.move else say("review.end"),
        IconButton(ui, "back", say("review.previous"), do.StepReview(round_, step - 1) if step else None),
        IconButton(ui, "next", say("review.next"), do.StepReview(round_, step + 1) if step < last else None),
    )
    controls = [
        rounds if sheet.rounds > 1 else None,
        _story(ui, moment, narrator),
        grid([_hand(each, moment, narrator, seat) for seat in range(players)], columns),
        sentence(say("review.aside", cards=say.listed(moment.aside)), 14, MIST, text_align=CENTRE)
        if moment.aside
        else None,
    ]
    opinion = _second_opinion(ui, sheet, narrator)
    if ui.layout.form == "sideways" or ui.layout.enlarged:
        return Contents(say("review"), [*controls, opinion], steps, long=True)
    return Contents(say("review"), controls, column([opinion, steps], 0), long=True)


def _stepper(words: str, back: ft.Control, on: ft.Control) -> ft.Control:
    return row([back, flexible(text(words, 16, face=Face.BOLD, text_align=CENTRE)), on])


def _story(ui: UiContext, moment: Moment, narrator: Narrator) -> ft.Control:
    table = moment.after
    if moment.move and (entry := narrator.last_move(table.events)):
        words = entry.public
    elif table.winners:
        words = ui.say(
            "replay.won", headline=narrator.headline(table.winners, "round"), why=narrator.why(table)
        )
    else:
        words = ui.say("review.cut_short")
    told = sentence(words, 16, text_align=CENTRE)
    return announced(at_least(2 * ui.layout.line(16), told, fit=ft.StackFit.LOOSE, alignment=MIDDLE))


def _hand(ui: UiContext, moment: Moment, narrator: Narrator, seat: int) -> ft.Control:
    say, table, hand, name = ui.say, moment.before, moment.hands[seat], narrator.names[seat]
    each = min((ui.room - 8) / max(2, len(hand)) - 4, 96)
    title = f"{glyphs.crest(seat)}\u00a0{name}"
    lines = [
        text(
            title,
            fit(ui, title, Face.NAME, BODY, ui.room - 12),
            SEAT_COLOURS[seat],
            Face.NAME,
            text_align=CENTRE,
        ),
        row([small_card(ui, card, table.edition, each) for card in hand], 4, tight=True)
        if hand
        else text(say("seat.out"), 14, MIST),
        text(
            "  ".join(inline(card, table.edition) for card in table.discards[seat]), NOTE, text_align=CENTRE
        ),
    ]
    edge = outline(GOLD if seat == table.turn and moment.move else RULE, 1.5)
    said = say("review.hand", player=name, cards=say.listed(hand)) if hand else say("log.out", player=name)
    return spoken(panel(centred(lines, 3), 4, foreground_decoration=edge), said)


def _second_opinion(ui: UiContext, sheet: LookBack, narrator: Narrator) -> ft.Control | None:
    view, move = sheet.moment.view, sheet.moment.move
    if not (view and move and len(view.legal_moves) > 1):
        return None
    if not sheet.advice:
        return Button(ui, Offer(ui.say("review.ask"), do.AskAdvice(), "bulb"))
    return announced(
        panel(text("\n".join(advice_sentences(sheet.advice, view, move, narrator)), 14, PALE_GOLD), 10)
    )
