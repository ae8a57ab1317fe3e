"""Gets the portraits ready while the table reads a cover, so that no card is blank when it first shows."""

import flet as ft

from loveletter.engine import Edition

from ..cast import portrait_of
from ..context import UiContext, component
from .boxes import picture
from .hand import card_room
from .motion import use_after

_AFTER_THE_DEAL_BEGINS = 0.5


@component
def Preloaded(ui: UiContext, edition: Edition) -> ft.Control:
    """Every card of the edition, at no size, so it tells nothing. Flutter keeps each one decoded."""
    cards = edition.cards if use_after(_AFTER_THE_DEAL_BEGINS) else ()
    across = card_room(ui, 2).room
    return ft.Stack([picture(ui, portrait_of(card, edition), across, width=0, height=0) for card in cards])
