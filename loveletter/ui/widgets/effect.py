"""What a card does, in signs, for whoever cannot read its rule yet."""

import flet as ft

from loveletter.engine import Card

from .. import glyphs
from ..context import UiContext
from ..theme import BRASS, NIGHT, PALE_GOLD
from .text import ornament, spoken

_EFFECTS = {
    "assassin": "emblems/guard next out",
    "baron": "card versus small-crossed-card",
    "baroness": "eye card card",
    "bishop": "help next token",
    "cardinal": "card swap card eye",
    "chancellor": "plus card card down",
    "constable": "out next token",
    "count": "card up",
    "countess": "emblems/prince emblems/king warning",
    "dowager_queen": "small-card versus crossed-card",
    "guard": "help next out",
    "handmaid": "shield person",
    "jester": "dice trophy next token",
    "king": "card swap card",
    "minister": "card plus card next out",
    "priest": "eye card",
    "prince": "trash plus card",
    "princess": "trash next out",
    "spy": "emblems/spy flag next token",
    "sycophant": "mark person",
}


def signs(card: Card) -> str:
    names = _EFFECTS.get(card.name, "").split()
    return "\u200a".join(
        glyphs.glyph(name) if "/" in name or name == "token" else glyphs.icon(name) for name in names
    )


def effect(ui: UiContext, card: Card, size: float) -> ft.Control:
    badge = ft.Container(
        ornament(ui, signs(card), size, PALE_GOLD),
        bgcolor=NIGHT,
        border=ft.Border.all(1, BRASS),
        border_radius=size,
        padding=ft.Padding.symmetric(horizontal=size * 0.35),
    )
    return spoken(badge, "")
