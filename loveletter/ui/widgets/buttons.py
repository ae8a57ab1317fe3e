"""Everything that can be touched. Each is a real button, with a name, a focus ring and a key to press it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import flet as ft

from loveletter.app.actions import Action

from .. import glyphs
from ..context import Draw, UiContext, component
from ..theme import (
    BODY,
    BRASS,
    BUTTON,
    BUTTON_FOOT,
    BUTTON_LINE,
    BUTTON_TOP,
    GAP,
    GOLD,
    INK,
    MAIN,
    MIST,
    NAME,
    NOTE,
    PANEL,
    PAPER,
    RAISED,
    STEEL,
    WAX,
    Face,
)
from .boxes import FILL, MIDDLE, centred, dashed, outline
from .rooms import Share, cells, inset, level
from .text import CENTRE, bold_for, fit, ornament, spoken, text
from .touch import press


class Offer(NamedTuple):
    name: str
    action: Action | None
    icon: str = ""
    chosen: bool | None = None


@component
def IconButton(ui: UiContext, icon: str, name: str, action: Action | None) -> ft.Control:
    return press(ui, name, ornament(ui, glyphs.icon(icon), 24, GOLD if action else STEEL), action)


def tick(ui: UiContext, **place: Any) -> ft.Control:
    return ft.Container(
        spoken(ornament(ui, glyphs.icon("tick"), 13, PAPER), ""),
        width=20,
        height=20,
        bgcolor=WAX,
        border=ft.Border.all(1, PAPER),
        border_radius=10,
        alignment=MIDDLE,
        ignore_interactions=True,
        **place,
    )


def framed(
    ui: UiContext, button: ft.Control, chosen: bool, dull: bool = False, edge: str = STEEL
) -> ft.Control:
    """One of several. Chosen is a border and a tick, never a bright fill that would light a face."""
    if dull and not chosen:
        return dashed(ui, button)
    border = outline(PAPER, 2) if chosen else outline(edge, 1.5 if edge == GOLD else 1)
    box = ft.Container(
        button, bgcolor=RAISED if chosen else PANEL, border_radius=10, foreground_decoration=border
    )
    ticks = [tick(ui, right=-5, top=-8)] if chosen else []
    return ft.Stack([box, *ticks], fit=ft.StackFit.PASS_THROUGH, clip_behavior=ft.ClipBehavior.NONE)


@component
def MainButton(
    ui: UiContext,
    name: str,
    action: Action | None,
    detail: str = "",
    icon: str = "",
    focused: bool | None = None,
) -> ft.Control:
    """The one gold button of a screen. Without an action it is an outline that says what is missing."""
    face = bold_for(name) if action else Face.BODY

    def words(ui: UiContext) -> ft.Control:
        size = fit(ui, name, face, BUTTON, least=0)
        size = size if size >= BODY else fit(ui, name, face, BODY, lines=2)
        below = f"{glyphs.icon(icon)} {detail}" if icon else detail
        lines = [
            text(name, size, INK if action else MIST, face, text_align=CENTRE),
            text(below, NOTE, INK, Face.NAME, text_align=CENTRE) if detail else None,
        ]
        return centred(lines, 0)

    said = ui.say("and_detail", name=name, detail=detail) if detail else name
    content = inset(ui, ft.Padding(10, 4, 10, 4), words)
    button = press(ui, said, content, action, least=MAIN, focused=focused)
    if not action:
        return dashed(ui, button)
    gold = ft.LinearGradient([BUTTON_TOP, BUTTON_FOOT], begin=ft.Alignment(0, -1), end=ft.Alignment(0, 1))
    line = ft.Container(
        border=ft.Border.all(1, BUTTON_LINE), border_radius=7, left=3, top=3, right=3, bottom=3
    )
    ground = ft.Container(gradient=gold, border_radius=10, **FILL)
    return ft.Stack([ground, line, button], fit=ft.StackFit.PASS_THROUGH)


@component
def Button(ui: UiContext, offer: Offer) -> ft.Control:
    name, action, icon, chosen = offer
    words, face = f"{glyphs.icon(icon)}  {name}" if icon else name, bold_for(name)

    def label(ui: UiContext) -> ft.Control:
        size = fit(ui, words, face, NAME, least=14)
        size = min(size, fit(ui, words, face, size, lines=4, least=8))  # rather than break a word
        return text(words, size, PAPER if action else MIST, face, text_align=CENTRE)

    button = press(ui, name, inset(ui, ft.Padding(6, 5, 6, 5), label), action, chosen)
    return framed(ui, button, bool(chosen), not action, BRASS if chosen is None else STEEL)


def buttons(ui: UiContext, offers: Sequence[Offer], columns: int = 1, gap: float = GAP) -> ft.Control:
    return cells(ui, [button_for(offer) for offer in offers], columns, gap)


def button_for(offer: Offer) -> Draw:
    return lambda ui: Button(ui, offer)


def with_main(ui: UiContext, offer: Offer, name: str, action: Action, detail: str = "") -> ft.Control:
    """A plain button beside the main one."""
    return level(
        ui, [Share(3, button_for(offer)), Share(5, lambda ui: MainButton(ui, name, action, detail))], 8
    )


@component
def Link(ui: UiContext, offer: Offer) -> ft.Control:
    """A quiet way on, where another screen has its main button."""
    sign = ft.TextSpan(f"{glyphs.icon(offer.icon)}  ", ft.TextStyle(color=GOLD))
    words = text("", BODY, MIST, spans=[sign, ft.TextSpan(str(offer.name))], text_align=CENTRE)
    return press(ui, offer.name, words, offer.action)
