"""The review: a player's chances as a graph, and the decisions that mattered."""

from math import ceil

import flet as ft

from loveletter.app import actions as do
from loveletter.app.review.view import KeyMomentsView
from loveletter.engine import Play
from loveletter.table.analysis import KeyMoment
from loveletter.table.seat import crests_of
from loveletter.text.advice import because, recommended
from loveletter.text.log import Narrator, names_at_the_table
from loveletter.text.phrase import Phrase

from ..context import UiContext
from ..fitting import lines_taken
from ..layout import clamp
from ..theme import BODY, BRASS, GOLD, MIST, NOTE, PALE_GOLD, PAPER, SMALL, TITLE, Face
from ..widgets.boxes import centred, column, flexible, grid, panel, row
from ..widgets.buttons import Button, MainButton, Offer, buttons, with_main
from ..widgets.cards import SMALL_SHAPE, small_card
from ..widgets.graph import BEST, graph
from ..widgets.people import crested, meter
from ..widgets.rooms import one_of
from ..widgets.rows import note, step_to, stepper
from ..widgets.text import CENTRE, announced, as_heading, most_columns, sentence, spoken, text
from .sheet import Contents, sheet_height

_FIXED, _LOWEST_GRAPH, _FIGURE = 226, 72, 44
"""The first is the height of all but the people, the verdict, the graph and the cards."""
END = ft.TextAlign.END


def key_moments(ui: UiContext, sheet: KeyMomentsView) -> Contents:
    say, names = ui.say, names_at_the_table(ui.say, sheet.seats)
    people = [Offer(names[seat], do.ReviewSeat(seat), chosen=seat == sheet.seat) for seat in sheet.people]
    counts = range(min(len(people), 6), 1, -1)
    columns = most_columns(ui, [offer.name for offer in people], Face.NAME, counts, padding=18) or 2
    whose = buttons(ui, people, columns, 4) if len(people) > 1 else None
    if not sheet.moments:
        all_moves = Button(
            ui, Offer(say("review.every"), do.OpenSheet(do.LookBack(sheet.first_round, 0)), "eye")
        )
        working = [note(say("review.working", percent=sheet.percent)), meter(sheet.percent / 100, GOLD)]
        nothing = [announced(note(say("review.nothing", player=names[sheet.seat])))]
        waiting = working if sheet.percent < 100 else nothing
        return Contents(say("review"), [whose, *waiting], all_moves, long=bool(whose) or waiting is working)
    moment, at = sheet.moments[sheet.at], sheet.at
    decision = moment.decision
    ui = ui.of(decision.view.table.edition)
    narrator = Narrator(ui.say, names, decision.view.table.edition)
    steps = stepper(
        ui,
        say("review.moment", number=at + 1, count=len(sheet.moments)),
        step_to(say("review.previous_moment"), do.OpenSheet(do.KeyMoments(at - 1)), at > 0),
        step_to(say("review.next_moment"), do.OpenSheet(do.KeyMoments(at + 1)), at + 1 < len(sheet.moments)),
    )
    every = Offer(say("review.every"), do.OpenSheet(do.LookBack(decision.round, decision.step)))
    again = do.TryAgain(decision.round, decision.step)
    title, verdict = say("review.round", number=decision.round + 1), _verdict(ui, moment, narrator)
    if ui.layout.enlarged:
        rest = [_chances(ui, moment, narrator, 96), _cards(ui, sheet, narrator, 72), whose, Button(ui, every)]
        return Contents(
            title, [verdict, *rest], column([steps, MainButton(ui, say("again"), again)], 0), True, at
        )
    ways = with_main(ui, every, say("again"), again)
    if ui.layout.form == "sideways":
        told = grid([verdict, _chances(ui, moment, narrator, 96)], 2)
        return Contents(title, [told, _cards(ui, sheet, narrator, 72), whose], grid([steps, ways], 2), True)
    taken = _FIXED + _verdict_height(ui, moment, narrator) + bool(whose) * 56 * ceil(len(people) / columns)
    spare = sheet_height(ui) - taken
    card = min((spare - _LOWEST_GRAPH - 28) / SMALL_SHAPE, 110)
    cards = _cards(ui, sheet, narrator, card) if card >= 48 else None
    height = clamp(spare - bool(cards) * (card * SMALL_SHAPE + 28), _LOWEST_GRAPH, 170)
    controls = [whose, verdict, _chances(ui, moment, narrator, height), cards]
    return Contents(title, controls, column([steps, ways], 0), long=True)


def _chances(ui: UiContext, moment: KeyMoment, narrator: Narrator, height: float) -> ft.Control:
    caption = ui.say("review.chances", player=narrator.names[moment.decision.view.seat])
    figures = ui.say.listed(f"{round(100 * chance)}%" for chance in moment.chances)
    drawn = column([sentence(caption, NOTE, GOLD), graph(ui, moment, height)], 0)
    return spoken(panel(drawn, ft.Padding(10, 5, 10, 0)), ui.say("and_detail", name=caption, detail=figures))


def _cards(ui: UiContext, sheet: KeyMomentsView, narrator: Narrator, width: float) -> ft.Control:
    """The player's hand, and what the one they chose really held."""
    _, _, moment, view, move = sheet.moments[sheet.at].decision
    targets = [seat for seat in move.targets if seat != view.seat][:1] if isinstance(move, Play) else []
    played = view.hand.index(move.card) if isinstance(move, Play) else None
    width, hands = one_of(ui, 3, 20, width).room, []
    for seat in (view.seat, *targets):
        edges = [PAPER if (seat, side) == (view.seat, played) else BRASS for side in range(3)]
        hand, name = moment.hands[seat], narrator.names[seat]
        cards = [
            small_card(ui, card, narrator.edition, width, edge=edge)
            for card, edge in zip(hand, edges, strict=False)
        ]
        span = max(len(cards) * (width + 4), 96)
        who = crested(ui.within(span), name, crests_of(sheet.seats)[seat], 14, width=span, text_align=CENTRE)
        said = ui.say("review.hand", player=name, cards=ui.say.listed(hand))
        hands.append(spoken(centred([row(cards, 4, tight=True), who], 0), said))
    return row(
        hands, 12, alignment=ft.MainAxisAlignment.CENTER, vertical_alignment=ft.CrossAxisAlignment.START
    )


def _lines(ui: UiContext, moment: KeyMoment, narrator: Narrator) -> list[tuple[Phrase, float, Phrase]]:
    """The move that was played and, if it was a fault, the best: each with its chance and its reason."""
    appraisal, seat = moment.appraisal, moment.decision.view.seat
    shown = {"played": appraisal.played} | ({"best": appraisal.best} if appraisal.is_fault else {})
    return [
        (ui.say(f"review.{kind}", move=recommended(move, seat, narrator)), chance, because(reason, narrator))
        for kind, (move, chance, reason) in shown.items()
    ]


def _verdict_height(ui: UiContext, moment: KeyMoment, narrator: Narrator) -> float:
    room = ui.room - 24
    lines = sum(
        lines_taken(move, Face.BOLD, NOTE, room - _FIGURE)
        + bool(why) * lines_taken(why, Face.BODY, NOTE, room)
        for move, _, why in _lines(ui, moment, narrator)
    )
    return 50 + lines * (ui.layout.line(NOTE) + 1)


def _verdict(ui: UiContext, moment: KeyMoment, narrator: Narrator) -> ft.Control:
    say, appraisal, caption = ui.say, moment.appraisal, ui.say("review.chance")

    def told(move: Phrase, chance: float, why: Phrase, colour: str) -> ft.Control:
        figure = f"{chance:.0%}"
        share = text(figure, BODY, colour, Face.BOLD, width=_FIGURE * ui.layout.text_scale, text_align=END)
        line = row([flexible(sentence(move, NOTE, face=Face.BOLD)), share], 0)
        said = say("and_detail", name=move, detail=say("and_detail", name=f"{caption} {figure}", detail=why))
        return spoken(column([line, sentence(why, NOTE, MIST) if why else None], 0), said)

    colours = (MIST, BEST) if appraisal.is_fault else (BEST,)
    heading = as_heading(text(say(f"review.verdict.{appraisal.verdict}"), TITLE, PALE_GOLD, Face.HEADLINE))
    over = spoken(text(caption, SMALL, GOLD, text_align=END), "")
    top = column([heading, over], 0) if ui.layout.enlarged else row([heading, flexible(over)])
    moves = (told(*line, colour) for line, colour in zip(_lines(ui, moment, narrator), colours, strict=True))
    return panel(column([top, *moves], 4), ft.Padding(10, 6, 10, 8))
