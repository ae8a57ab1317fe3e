"""The help card, and the rules."""

from functools import partial

import flet as ft

from loveletter.engine import EDITIONS, Card, Edition
from loveletter.engine.notes import unseen
from loveletter.table.scenes import PrivateScene, Scene
from loveletter.table.setup import Setup

from ..context import UiContext, component
from ..theme import GOLD, MIST, PALE_GOLD, Face, accent
from ..widgets.buttons import Offer, button_rows
from ..widgets.cards import chip
from ..widgets.frame import picture
from ..widgets.text import as_heading, spoken, text
from .sheet import inner_width, sheet


def card_entry(
    ui: UiContext, card: Card, edition: Edition, width: float, left: int | None = None, portrait: bool = False
) -> ft.Control:
    """A card with its value, copies and rule, and how many of it are `left` unseen."""
    say = ui.say
    counts = [say("help.copies", count=edition.deck.count(card))]
    counts += [] if left is None else [say("help.unseen", count=left)]
    signs = [
        chip(ui, card, edition),
        *([picture(ui, f"portraits/{card.name}", 66, 72)] if portrait else []),
    ]
    room = width - 38 - 76 * portrait
    tally = ft.TextSpan(
        "   " + " · ".join(counts),
        ft.TextStyle(size=13, color=MIST, font_family="Vollkorn", font_family_fallback=["Noto Sans TC"]),
    )
    words = [
        text(say.card(card), 16, accent(card), Face.BOLD, spans=[tally]),
        text(say.rule(card, edition), 14),
    ]
    row = ft.Row([*signs, ft.Column([*words], spacing=0, tight=True, width=room)], spacing=10, width=width)
    return spoken(
        row,
        say(
            "help.spoken",
            card=card,
            value=edition.values[card],
            counts=say.listed(counts),
            rule=say.rule(card, edition),
        ),
    )


def help_card(ui: UiContext, scene: Scene) -> ft.Control:
    edition = scene.public.table.edition
    counts = (
        unseen(scene.view)
        if isinstance(scene, PrivateScene) and ui.settings.notes and not ui.hold_to_reveal
        else None
    )
    width = inner_width(ui)
    entries = [
        card_entry(ui, card, edition, width, counts[card] if counts else None) for card in edition.cards
    ]
    height = sum(
        ui.layout.block(ui.say.rule(card, edition), 14, width - 38) + ui.layout.line(16) + 10
        for card in edition.cards
    )
    return sheet(ui, ui.say("help"), entries, height=height, gap=8)


@component
def Rules(ui: UiContext, setup: Setup | None = None) -> ft.Control:
    """The rules of a match with its house rules, or of any edition."""
    say, width = ui.say, inner_width(ui)
    edition, set_edition = ft.use_state(setup.edition if setup else ui.settings.setup.edition)

    def section(key: str, *sentences: str) -> list[ft.Control]:
        heading = as_heading(text(say(f"rules.{key}"), 19, PALE_GOLD, Face.HEADLINE, width=width))
        return [heading, *(text(words, 15, width=width) for words in sentences)]

    def passage(key: str) -> list[ft.Control]:
        return section(key, say.first(f"rules.{key}.body.{edition.name}", f"rules.{key}.body"))

    if setup:
        aside = edition.aside(len(setup.seats), setup.face_up)
        controls = section(
            "this_match",
            say(
                "rules.this_match.body", edition=edition, players=len(setup.seats), count=setup.tokens_to_win
            ),
            say(
                "rules.aside.up" if aside.face_up else "rules.aside", count=aside.face_down, up=aside.face_up
            ),
        )
    else:
        tabs = [
            Offer(say(f"edition.{name}"), partial(set_edition, one), chosen=one is edition)
            for name, one in EDITIONS.items()
        ]
        controls = [button_rows(ui, tabs, width, 1 if ui.layout.enlarged else len(tabs))]
    controls += [control for key in ("aim", "turn", "round", "passing") for control in passage(key)]
    goals = (say("rules.goal", players=players, count=tokens) for players, tokens in edition.goals.items())
    controls += section("match", say("rules.match.body", goals=say.listed(goals)))
    controls += section("cards") + [
        card_entry(ui, card, edition, width, portrait=True) for card in edition.cards
    ]
    controls += passage("fine")
    return sheet(ui, say("rules"), [*controls, text(say("credit"), 13, GOLD, width=width)])
