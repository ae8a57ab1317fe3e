"""The help card, and the rules."""

from collections.abc import Mapping

import flet as ft

from loveletter.app.actions import OpenSheet
from loveletter.app.sheets import Rules
from loveletter.engine import EDITIONS, Card, Edition

from ..context import UiContext
from ..theme import BODY, GOLD, MIST, NOTE, PALE_GOLD, TITLE, Face, accent, span_style
from ..widgets.boxes import column, flexible, row, sized_picture
from ..widgets.buttons import Offer, buttons
from ..widgets.cards import chip
from ..widgets.text import as_heading, spoken, text
from .sheet import Contents


def card_entry(
    ui: UiContext, card: Card, edition: Edition, left: int | None = None, portrait: bool = False
) -> ft.Control:
    """A card with its value, copies and rule, and how many of it are `left`."""
    say, rule = ui.say, ui.say.rule(card, edition)
    counts = [say("help.copies", count=edition.deck.count(card))]
    counts += [] if left is None else [say("hint.possible", count=left)]
    quiet = span_style(Face.BODY, size=NOTE, color=MIST)
    name = text(
        say.card(card), 16, accent(card), Face.BOLD, spans=[ft.TextSpan("   " + " · ".join(counts), quiet)]
    )
    face = (
        sized_picture(ui, f"portraits/{card.name}", 66, 72) if portrait and not ui.layout.enlarged else None
    )
    entry = row([chip(ui, card, edition), face, flexible(column([name, text(rule, 14)], 0))], 10)
    said = say("help.spoken", card=card, value=edition.values[card], counts=say.listed(counts), rule=rule)
    return spoken(entry, said)


def help_card(ui: UiContext, edition: Edition, left: Mapping[Card, int] | None) -> Contents:
    entries = [card_entry(ui, card, edition, left[card] if left else None) for card in edition.cards]
    return Contents(ui.say("help"), entries, long=ui.layout.form != "tablet")


def rules(ui: UiContext, sheet: Rules) -> Contents:
    """The rules of a match with its house rules, or of any edition."""
    say, edition, public = ui.say, sheet.edition, sheet.public

    def section(key: str, *sentences: str) -> list[ft.Control]:
        heading = as_heading(text(say(f"rules.{key}"), TITLE, PALE_GOLD, Face.HEADLINE))
        return [heading, *(text(words, BODY) for words in sentences)]

    def passage(key: str) -> list[ft.Control]:
        return section(key, say.first(f"rules.{key}.body.{edition.name}", f"rules.{key}.body"))

    if public:
        players = public.table.players
        down, up = edition.aside(players, bool(public.table.face_up))
        controls = section(
            "this_match",
            say("rules.this_match.body", edition=edition, players=players, count=public.goal),
            say("rules.aside.up" if up else "rules.aside", count=down, up=up),
        )
    else:
        tabs = [
            Offer(say(f"edition.{name}"), OpenSheet(Rules(one)), chosen=one is edition)
            for name, one in EDITIONS.items()
        ]
        controls = [buttons(ui, tabs, 1 if ui.layout.enlarged else len(tabs))]
    controls += [control for key in ("aim", "turn", "round", "passing") for control in passage(key)]
    goals = (say("rules.goal", players=players, count=tokens) for players, tokens in edition.goals.items())
    controls += section("match", say("rules.match.body", goals=say.listed(goals)))
    controls += section("cards") + [card_entry(ui, card, edition, portrait=True) for card in edition.cards]
    return Contents(say("rules"), [*controls, *passage("fine"), text(say("credit"), NOTE, GOLD)], long=True)
