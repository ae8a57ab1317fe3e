"""The review: a player's chances as a graph, and the decisions that mattered."""

from math import ceil

import flet as ft

from loveletter.app import actions as do
from loveletter.app.review.view import KeyMomentsView
from loveletter.engine import Move, Play
from loveletter.table.analysis import KeyMoment
from loveletter.table.seat import crests_of
from loveletter.text.advice import because, recommended
from loveletter.text.log import Narrator, seat_names

from ..context import UiContext
from ..layout import clamp
from ..theme import BRASS, GOLD, NOTE, PALE_GOLD, PAPER, STEEL, TITLE, Face
from ..widgets.boxes import centred, column, flexible, grid, panel, row
from ..widgets.buttons import Button, Offer, buttons, with_main
from ..widgets.cards import small_card
from ..widgets.graph import BEST, graph
from ..widgets.people import crested, meter
from ..widgets.rooms import one_of, portion
from ..widgets.rows import note, step_to, stepper
from ..widgets.text import CENTRE, announced, as_heading, most_columns, sentence, spoken, text
from .sheet import Contents, sheet_height

_COSTLY = 0.15


def key_moments(ui: UiContext, sheet: KeyMomentsView) -> Contents:
    say, names = ui.say, seat_names(ui.say, sheet.seats)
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
        return Contents(
            say("review"), [whose, *(working if sheet.percent < 100 else nothing)], all_moves, long=True
        )
    moment, at = sheet.moments[sheet.at], sheet.at
    decision = moment.decision
    narrator = Narrator(say, names, decision.view.table.edition)
    steps = stepper(
        ui,
        say("review.moment", number=at + 1, count=len(sheet.moments)),
        step_to(say("review.previous_moment"), do.OpenSheet(do.KeyMoments(at - 1)), at > 0),
        step_to(say("review.next_moment"), do.OpenSheet(do.KeyMoments(at + 1)), at + 1 < len(sheet.moments)),
    )
    every = Offer(say("review.every"), do.OpenSheet(do.LookBack(decision.round, decision.step)))
    foot = with_main(ui, every, say("again"), do.TryAgain(decision.round, decision.step))
    title, verdict = say("review.round", number=decision.round + 1), _verdict(ui, moment, narrator)
    if ui.layout.enlarged or ui.layout.form == "sideways":
        chances, cards = _chances(ui, moment, narrator, 84), _cards(ui, sheet, narrator, 72)
        told = grid([verdict, chances], 1 if ui.layout.enlarged else 2)
        return Contents(title, [told, steps, cards, whose], foot, long=True)
    spare = sheet_height(ui) - 345 - (56 * ceil(len(people) / columns) if whose else 0)
    height, card = clamp(spare * 0.42, 56, 170), clamp(spare * 0.58 / 1.28 - 16, 56, 110)
    pictures = [_chances(ui, moment, narrator, height), _cards(ui, sheet, narrator, card)]
    return Contents(title, [whose, *pictures, verdict], column([steps, foot], 0), long=True)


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


def _verdict(ui: UiContext, moment: KeyMoment, narrator: Narrator) -> ft.Control:
    say, appraisal, decision = ui.say, moment.appraisal, moment.decision
    same = appraisal.best == decision.move
    key = (
        "best"
        if same
        else "equal"
        if appraisal.equally_good
        else "costly"
        if appraisal.loss >= _COSTLY
        else "better"
    )

    def line(kind: str, move: Move, chance: float, colour: str) -> ft.Control:
        words, figure = (
            say(f"review.{kind}", move=recommended(move, decision.view.seat, narrator)),
            f"{round(100 * chance)}%",
        )
        share = text(figure, 14, face=Face.BOLD, width=38 * ui.layout.text_scale, text_align=ft.TextAlign.END)
        parts = [
            flexible(sentence(words, NOTE)),
            ft.Container(meter(chance, colour), width=min(portion(ui, 0.16), 56)),
            share,
        ]
        return spoken(row(parts), say("and_detail", name=words, detail=figure))

    # Figures for two moves that the search cannot tell apart would only show its noise.
    other = line("best", appraisal.best, appraisal.best_chance, BEST)
    if appraisal.equally_good:
        other = sentence(
            say("review.as_good", move=recommended(appraisal.best, decision.view.seat, narrator)), NOTE
        )
    parts = [
        as_heading(text(say(f"review.verdict.{key}"), TITLE, PALE_GOLD, Face.HEADLINE)),
        line("played", decision.move, appraisal.played_chance, BEST if appraisal.equally_good else STEEL),
        None if same else other,
        sentence(because(appraisal.reason, narrator), 14),
    ]
    return panel(column(parts, 2), ft.Padding(10, 6, 10, 8))
