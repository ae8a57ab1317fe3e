"""On a tablet that lies flat, secrets show small and only while pressed, so that a cupped hand hides them."""

from collections.abc import Sequence

import flet as ft

from loveletter.engine import Card, Edition

from ..context import UiContext, component
from ..theme import GAP, MIST, PALE_GOLD, STEEL
from .cards import natural_height, shown_card
from .frame import column_of, outline, picture
from .hold import hold
from .text import CENTRE, text, with_icon

PEEK_HEIGHT = 230
_CARD = 84


@component
def Peek(
    ui: UiContext, cards: Sequence[Card], edition: Edition, lines: Sequence[str], width: float
) -> ft.Control:
    say = ui.say
    shown, set_shown = ft.use_state(False)
    words: ft.Control = with_icon("eye", say("peek"), 15, MIST)
    faces: list[ft.Control] = [picture(ui, "back", _CARD, _CARD * 1.4) for _ in cards]
    name = say("peek")
    height: float = PEEK_HEIGHT
    if shown:
        faces = [shown_card(ui, card, edition, _CARD, ruled=False) for card in cards]
        above, told = natural_height(ui, edition, _CARD, ruled=False) + 3 * GAP, "\n".join(lines)
        if above + ui.layout.block(told, 12, width - 12) > PEEK_HEIGHT:
            told = " ".join(lines)
        words = text(told, 12, PALE_GOLD, text_align=CENTRE, width=width - 12)
        name = say("and_detail", name=say.listed(cards) if cards else say("seat.out"), detail=told)
        height = max(PEEK_HEIGHT, above + ui.layout.block(told, 12, width - 12))
    content = column_of([ft.Row(faces, spacing=8, tight=True), words])
    pad = hold(
        ui,
        name,
        content,
        width,
        height,
        lambda: set_shown(True),
        lambda: set_shown(False),
        lambda: set_shown(not shown),
    )
    return ft.Container(pad, foreground_decoration=outline(STEEL))
