"""The pieces that sheets are made of: a row to touch, a choice among a few, a stepper, a small tool."""

from collections.abc import Sequence

import flet as ft

from loveletter.app.actions import Action

from .. import glyphs
from ..context import Draw, UiContext
from ..theme import GOLD, MIST, NAME, NOTE, PAPER, STEEL, TOUCH, Face
from .boxes import centred, column, flexible, panel, row
from .buttons import IconButton, Offer, buttons, framed
from .rooms import Share, across, placed
from .text import CENTRE, bold_for, fit, label, most_columns, ornament, text
from .touch import press


def entry(ui: UiContext, offer: Offer, detail: str = "") -> ft.Control:
    """An icon, a name, and a line about it. With `chosen` set, it is one of several."""
    name, action, icon, chosen = offer
    title = text(name, NAME - 1, PAPER if action else MIST, bold_for(name))
    words = column([title, text(detail, NOTE, MIST) if detail else None], 0)
    sign = ornament(ui, glyphs.icon(icon), 22, GOLD if action else STEEL) if icon else None
    arrow = ornament(ui, glyphs.icon("next"), 16, STEEL) if action and chosen is None else None
    said = ui.say("and_detail", name=name, detail=detail) if detail else name
    content = row([sign, flexible(words), arrow], 12, margin=ft.Margin(12, 4, 8, 4))
    button = press(ui, said, content, action, chosen)
    return panel(button, 0) if chosen is None and action else framed(ui, button, bool(chosen), not action)


def choice(ui: UiContext, title: str, offers: Sequence[Offer]) -> ft.Control:
    counts = [count for count in (len(offers), 3, 2) if count <= len(offers)]
    columns = most_columns(ui, [offer.name for offer in offers], Face.BOLD, counts, padding=18) or 1
    return column([label(title), buttons(ui, offers, columns)], 4)


def stepper(ui: UiContext, middle: Draw | str, back: Offer, on: Offer) -> ft.Control:
    shown = Share(
        1, middle if callable(middle) else lambda ui: text(middle, 16, face=Face.BOLD, text_align=CENTRE)
    )
    arrows = IconButton(ui, "back", back.name, back.action), IconButton(ui, "next", on.name, on.action)
    return across(ui, [placed(TOUCH, arrows[0]), shown, placed(TOUCH, arrows[1])], 0)


def tool(ui: UiContext, offer: Offer, said: str = "", size: float = 14) -> ft.Control:
    """An icon over a word."""
    sign = ornament(ui, glyphs.icon(offer.icon), 22, GOLD if offer.action else STEEL)
    word = text(offer.name, fit(ui, offer.name, Face.BODY, size), MIST, text_align=CENTRE)
    return press(ui, said or offer.name, centred([sign, word], 0), offer.action)


def note(words: str) -> ft.Control:
    return text(words, 14, MIST, text_align=CENTRE)


def step_to(name: str, action: Action, allowed: bool) -> Offer:
    return Offer(name, action if allowed else None)
