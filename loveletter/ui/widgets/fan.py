"""A seat's discards as cards."""

import flet as ft

from loveletter.engine import Card, Edition

from ..context import UiContext, component
from .cards import SMALL_SHAPE, small_card
from .text import spoken

LEAST_STEP = 21
"""What shows of a covered card. It is enough for its value."""


@component
def Fan(ui: UiContext, cards: tuple[Card, ...], edition: Edition, width: float) -> ft.Control:
    """They overlap as far as they must. The seat's own words name them."""
    step = min(width * 1.04, (ui.room - width) / max(1, len(cards) - 1))
    fan: list[ft.Control] = [
        small_card(ui, card, edition, width, left=step * at, top=0, rotate=(at - (len(cards) - 1) / 2) * 0.03)
        for at, card in enumerate(cards)
    ]
    across = width + step * max(0, len(cards) - 1)
    return spoken(
        ft.Stack(fan, width=across, height=width * SMALL_SHAPE, clip_behavior=ft.ClipBehavior.NONE), ""
    )
