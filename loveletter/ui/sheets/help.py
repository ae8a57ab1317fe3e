"""The help card, and the rules."""

from collections.abc import Mapping

import flet as ft

from loveletter.app import actions as do
from loveletter.app.actions import BeginLesson, OpenSheet, ShowIntroduction
from loveletter.engine import EDITIONS, Card, Edition
from loveletter.table.scenes import PublicState

from ..cast import portrait_of
from ..context import UiContext
from ..theme import BODY, GOLD, MIST, NOTE, PALE_GOLD, TITLE, Face, accent, span_style
from ..widgets.boxes import column, flexible, panel, row, sized_picture
from ..widgets.buttons import Offer, buttons
from ..widgets.cards import chip
from ..widgets.effect import signs
from ..widgets.illustrations import illustration
from ..widgets.rows import entry
from ..widgets.text import CENTRE, as_heading, spoken, text
from .sheet import Contents


def card_entry(
    ui: UiContext, card: Card, edition: Edition, left: int | None = None, portrait: bool = False
) -> ft.Control:
    """A card with its value, copies and rule, and how many of it are `left`."""
    say, rule = ui.say, ui.say.rule(card, edition)
    counts = [say("help.copies", count=edition.deck.count(card))]
    counts += [] if left is None else [say("hint.possible", count=left)]
    does = ft.TextSpan(f"  {signs(card)}", ft.TextStyle(color=PALE_GOLD))
    quiet = span_style(Face.BODY, size=NOTE, color=MIST)
    name = text(
        say.card(card),
        16,
        accent(card, edition),
        Face.BOLD,
        spans=[does, ft.TextSpan("   " + " · ".join(counts), quiet)],
    )
    face = (
        sized_picture(ui, portrait_of(card, edition), 66, 72) if portrait and not ui.layout.enlarged else None
    )
    whole = row([chip(ui, card, edition), face, flexible(column([name, text(rule, 14)], 0))], 10)
    said = say("help.spoken", card=card, value=edition.values[card], counts=say.listed(counts), rule=rule)
    return spoken(whole, said)


def help_card(ui: UiContext, edition: Edition, left: Mapping[Card, int] | None) -> Contents:
    entries = [card_entry(ui, card, edition, left[card] if left else None) for card in edition.cards]
    return Contents(ui.say("help"), entries, long=ui.layout.form != "tablet")


def rules(ui: UiContext, edition: Edition, public: PublicState | None = None) -> Contents:
    """The rules of a match with its house rules, or of any edition."""
    ui = ui.of(edition)
    say = ui.say

    def section(key: str, *sentences: str) -> list[ft.Control]:
        heading = as_heading(text(say(f"rules.{key}"), TITLE, PALE_GOLD, Face.HEADLINE))
        return [heading, *(text(words, BODY) for words in sentences)]

    def passage(key: str) -> list[ft.Control]:
        return section(key, say(f"rules.{key}.body"))

    ways = [Offer(say("introduction.watch"), ShowIntroduction(), "play")]
    ways += [] if public else [Offer(say("learn"), BeginLesson(), "bulb")]
    controls = [_illustrated(ui, step) for step in do.INTRODUCTION] + [entry(ui, way) for way in ways]
    if public:
        players = public.table.players - len(public.absent)
        down, up = edition.aside(players, bool(public.table.face_up))
        controls += section(
            "this_match",
            say("rules.this_match.body", edition=edition, players=players, count=public.goal),
            say("rules.aside.up" if up else "rules.aside", count=down, up=up),
        )
    controls += section("cards")
    if not public:
        tabs = [
            Offer(say(f"edition.{one.name}"), OpenSheet(do.RulesSheet(one)), chosen=one is edition)
            for one in ui.offered(EDITIONS.values())
        ]
        controls.append(buttons(ui, tabs, 1 if ui.layout.enlarged else 2))
    controls += [card_entry(ui, card, edition, portrait=True) for card in edition.cards] + passage("round")
    if not public and edition.aside(2).face_up:
        controls.append(text(say("rules.aside.two", count=edition.aside(2).face_up), BODY))
    each = [say("rules.goal", players=players, count=tokens) for players, tokens in edition.goals.items()]
    goals = each if len(same := set(edition.goals.values())) > 1 else same
    key = "rules.match.body.play_off" if edition.plays_off else "rules.match.body"
    controls += section("match", say(key, goals=say.listed(goals)))
    return Contents(say("rules"), [*controls, *passage("fine"), text(say("credit"), NOTE, GOLD)], long=True)


def _illustrated(ui: UiContext, step: str) -> ft.Control:
    title = as_heading(
        text(ui.say(f"introduction.{step}"), TITLE, PALE_GOLD, Face.HEADLINE, text_align=CENTRE)
    )
    words = text(ui.say(f"introduction.{step}.body"), BODY, text_align=CENTRE)
    return panel(column([illustration(ui, step, 68), title, words], 2), 8)
