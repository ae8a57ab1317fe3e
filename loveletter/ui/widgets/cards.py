"""A card: whole with its rule, small as a picture, or tiny as a chip."""

from typing import Any, NamedTuple

import flet as ft

from loveletter.engine import Card, Edition

from .. import glyphs
from ..cast import portrait_of
from ..context import UiContext, component
from ..fitting import fitted
from ..layout import clamp
from ..theme import BODY, BRASS, GOLD, LINE, NIGHT, NOTE, PALE_GOLD, PANEL, SMALL, TITLE, Face, accent
from .boxes import FILL, MIDDLE, at_least, column, flexible, outline, picture
from .effect import effect
from .rooms import inset
from .text import CENTRE, fit, ornament, text

CHIP_WIDTH, CHIP_HEIGHT = 28, 40
SMALL_SHAPE = 1.28
"""A small card's height, in widths."""
_PORTRAIT = 260 / 240
_SMALLEST_PORTRAIT = 56


def chip(ui: UiContext, card: Card, edition: Edition, width: float = CHIP_WIDTH) -> ft.Control:
    face = ornament(
        ui, f"{edition.values[card]}\n{glyphs.emblem(card, edition)}", 16, style=ft.TextStyle(height=1.1)
    )
    edge = ft.Border.all(1, BRASS)
    return ft.Container(
        face, width=width, height=CHIP_HEIGHT, bgcolor=NIGHT, border=edge, border_radius=4, alignment=MIDDLE
    )


def inline(card: Card, edition: Edition) -> str:
    """A card within a line of text."""
    return f"{edition.values[card]}\u2060{glyphs.emblem(card, edition)}"


def describe(ui: UiContext, card: Card, edition: Edition) -> str:
    return ui.say.of(edition)(
        "card.spoken", card=card, value=edition.values[card], rule=ui.say.rule(card, edition, "brief")
    )


def value_disc(ui: UiContext, value: int, width: float) -> ft.Control:
    across = clamp(width * 0.24, 18, 40)
    return ft.Container(
        ornament(ui, str(value), across * 0.64),
        width=across,
        height=across,
        left=clamp(width * 0.03, 2, 5),
        top=clamp(width * 0.03, 2, 5),
        bgcolor=NIGHT,
        border=ft.Border.all(1, GOLD),
        border_radius=across / 2,
        alignment=MIDDLE,
    )


def small_face(ui: UiContext, card: Card, edition: Edition, width: float, edge: str = BRASS) -> ft.Control:
    """Portrait, value and name. It fills its room, and so is squeezed as the card turns over."""
    name, inset, radius = ui.say.of(edition).card(card), width * 0.05, clamp(width * 0.09, 5, 12)
    size = fitted(name, Face.BOLD, max(width * 0.15, SMALL), width - 5, least=7)
    band = ft.Container(
        ornament(ui, name, size, accent(card, edition)),
        height=max(width * 0.255, size * LINE + 2),
        alignment=MIDDLE,
    )
    portrait = picture(ui, portrait_of(card, edition), width, fit=ft.BoxFit.FILL)
    printed = column([flexible(portrait, padding=ft.Padding(inset, inset, inset, 0)), band], 0, **FILL)
    return ft.Container(
        ft.Stack([printed, value_disc(ui, edition.values[card], width)]),
        bgcolor=PANEL,
        border_radius=radius,
        foreground_decoration=outline(edge, 1 if edge == BRASS else 2, radius),
    )


def small_card(ui: UiContext, card: Card | None, edition: Edition, width: float, **more: Any) -> ft.Container:
    """Face down if there is no card."""
    edge = more.pop("edge", BRASS)
    shown = small_face(ui, card, edition, width, edge) if card else back(ui, width)
    return ft.Container(shown, width=width, height=width * SMALL_SHAPE, **more)


def back(ui: UiContext, width: float) -> ft.Control:
    return picture(ui, "back", width, fit=ft.BoxFit.FILL)


class _Print(NamedTuple):
    """The measures of a whole card that is as wide as its room. They are the same for every card."""

    width: float
    name_size: float
    rule_size: float
    rule_height: float

    @classmethod
    def of(cls, ui: UiContext) -> "_Print":
        width = ui.room
        for_text = width / ui.layout.text_scale
        name = 24 if width >= 220 else TITLE if for_text >= 130 else BODY
        rule = BODY if for_text >= 190 else NOTE if for_text >= 160 else SMALL
        # Every rule fits two lines on a card of 144, and narrower cards take more.
        return cls(width, name, rule, max(2, round(2 * 144 / for_text + 0.4)) * ui.layout.line(rule))


def whole_heights(ui: UiContext) -> tuple[float, float]:
    """The least and the most that a whole card takes."""
    measures = _Print.of(ui)
    words = ui.layout.line(measures.name_size) + measures.rule_height + 14
    return words + _SMALLEST_PORTRAIT, words + (measures.width - 14) * _PORTRAIT


@component
def WholeFace(ui: UiContext, card: Card, edition: Edition, reason: str = "") -> ft.Control:
    """The portrait takes the height that the words leave. `reason` stands in place of the rule."""
    width, name_size, rule_size, rule_height = _Print.of(ui)

    def printed(ui: UiContext) -> ft.Control:
        name = ui.say.of(edition).card(card)
        size = fit(ui, name, Face.BOLD, name_size, least=9)
        title = text(name, size, accent(card, edition), Face.BOLD, text_align=CENTRE, no_wrap=True)
        words = (
            f"{glyphs.icon('warning')} {reason}" if reason else _balanced(ui.say.rule(card, edition, "brief"))
        )
        portrait = picture(ui, portrait_of(card, edition), width, **FILL)
        badge = ft.Container(
            effect(ui, card, clamp(width * 0.115, 14, 26)), alignment=ft.Alignment(0, 1), **FILL
        )
        parts = [
            flexible(ft.Stack([portrait, badge]), padding=ft.Padding(3, 7, 3, 1)),
            ft.Container(title, height=ui.layout.line(name_size), alignment=MIDDLE),
            at_least(rule_height, text(words, rule_size, PALE_GOLD if reason else None, text_align=CENTRE)),
        ]
        return column(parts, 0, tight=False)

    edge = 10 if width >= 220 else 4
    emblem = ornament(ui, glyphs.emblem(card, edition), clamp(width * 0.13, 14, 26), right=7, top=4)
    disc = value_disc(ui, edition.values[card], width * 0.87)
    return ft.Stack([inset(ui, ft.Padding(edge, 0, edge, 6), printed, **FILL), emblem, disc])


def _balanced(rule: str) -> str:
    """Chinese can break anywhere, and would leave one character on the last line. Break it at its comma."""
    first, comma, rest = rule.partition("，")
    return f"{first}{comma}\n{rest}" if comma and max(len(first), len(rest)) <= 10 else rule
