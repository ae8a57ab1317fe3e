"""Stepping through a round with every hand open."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.review.view import LookBackView
from loveletter.engine import Keep
from loveletter.table.review import Moment
from loveletter.table.seat import crests_of
from loveletter.text.log import Narrator, names_at_the_table

from ..context import UiContext
from ..layout import clamp
from ..theme import BODY, GOLD, MIST, NOTE, RULE
from ..widgets.boxes import MIDDLE, at_least, centred, flexible, outline, row
from ..widgets.cards import SMALL_SHAPE, inline, small_card
from ..widgets.people import crested
from ..widgets.rooms import cells, in_panel, one_of
from ..widgets.rows import step_to, stepper
from ..widgets.text import CENTRE, announced, sentence, spoken, text
from .sheet import Contents, sheet_height


def look_back(ui: UiContext, sheet: LookBackView) -> Contents:
    ui = ui.of(sheet.moment.before.edition)
    say, moment, round_, step, last = ui.say, sheet.moment, sheet.round, sheet.step, sheet.steps - 1
    narrator = Narrator(say, names_at_the_table(say, sheet.seats), moment.before.edition)
    seats = [seat for seat in range(len(moment.hands)) if seat not in moment.before.absent]
    sideways = ui.layout.form == "sideways"
    columns = 1 if ui.layout.enlarged else min(len(seats), 4) if sideways else 2 if len(seats) < 5 else 3
    tall = (sheet_height(ui) - (207 if sideways else 282)) / -(-len(seats) // columns) - 52
    card = clamp(tall / SMALL_SHAPE, 44, 96)
    rounds = stepper(
        ui,
        say("round", number=round_ + 1),
        step_to(say("review.previous_round"), do.OpenSheet(do.LookBack(round_ - 1, 0)), round_ > 0),
        step_to(
            say("review.next_round"), do.OpenSheet(do.LookBack(round_ + 1, 0)), round_ + 1 < sheet.rounds
        ),
    )
    steps = stepper(
        ui,
        say("review.step", number=step + 1, count=last) if moment.move else say("review.end"),
        step_to(say("review.previous"), do.OpenSheet(do.LookBack(round_, step - 1)), step > 0),
        step_to(say("review.next"), do.OpenSheet(do.LookBack(round_, step + 1)), step < last),
    )
    crests = crests_of(sheet.seats)
    aside = say("review.aside", cards=say.listed(moment.aside)) if moment.aside else None
    controls = [
        rounds if sheet.rounds > 1 and not sideways else None,
        _story(ui, moment, narrator),
        cells(ui, [partial(_hand, moment, narrator, seat, crests[seat], card) for seat in seats], columns),
        sentence(aside, 14, MIST, text_align=CENTRE) if aside else None,
    ]
    foot = row([flexible(rounds), flexible(steps)]) if sideways else steps
    return Contents(say("review.every"), controls, foot, long=True)


def _story(ui: UiContext, moment: Moment, narrator: Narrator) -> ft.Control:
    say, table, move = ui.say, moment.after, moment.move
    if isinstance(move, Keep) and moment.before.turn is not None:
        player, under = narrator.names[moment.before.turn], say.listed(move.bottom, "list.then")
        words = say("review.kept", player=player, card=move.keep, cards=under)
    elif move and (entry := narrator.last_move(table.events)):
        words = entry.public
    elif table.ending:
        words = say("replay.won", headline=narrator.headline(table.winners, "round"), why=narrator.why(table))
    else:
        words = say("review.cut_short")
    told, lines = sentence(words, BODY, text_align=CENTRE), 1 if ui.layout.form == "sideways" else 2
    return announced(at_least(lines * ui.layout.line(BODY), told, fit=ft.StackFit.LOOSE, alignment=MIDDLE))


def _hand(
    moment: Moment, narrator: Narrator, seat: int, crest: int, widest: float, ui: UiContext
) -> ft.Control:
    say, table, hand, name = ui.say, moment.before, moment.hands[seat], narrator.names[seat]

    def lines(ui: UiContext) -> ft.Control:
        width = one_of(ui, max(2, len(hand)), 4, widest).room
        cards = [small_card(ui, card, table.edition, width) for card in hand]
        discards = "  ".join(inline(card, table.edition) for card in table.discards[seat])
        parts = [
            crested(ui, name, crest, BODY, text_align=CENTRE),
            row(cards or [text(say("seat.out"), 14, MIST)], 4, tight=True, height=width * SMALL_SHAPE),
            text(discards, NOTE, text_align=CENTRE),
        ]
        return centred(parts, 1)

    edge = outline(GOLD if seat == table.turn and moment.move else RULE, 1.5)
    said = say("review.hand", player=name, cards=say.listed(hand)) if hand else say("log.out", player=name)
    return spoken(in_panel(ui, ft.Padding(6, 3, 6, 3), lines, foreground_decoration=edge), said)
