"""Where the letter would be, while a bot plays."""

import flet as ft

from loveletter.engine.events import by_move
from loveletter.table.scenes import BotTurn

from .. import glyphs
from ..context import UiContext
from ..layout import clamp
from ..theme import GOLD, MIST, PALE_GOLD, Face
from .cards import describe, shown_card, width_for
from .frame import column_of, picture
from .text import CENTRE, label, ornament, sentence, spoken, text


def bot_panel(ui: UiContext, turn: BotTurn, width: float, height: float) -> ft.Control:
    say, narrator, view, edition = ui.say, ui.narrator(turn.public), turn.watcher, turn.public.table.edition
    playing = say("bot.playing", player=narrator.names[turn.bot])
    card: ft.Control
    if view and view.hand:
        side = width_for(ui, edition, height - 4 - ui.layout.line(13), min(width * 0.46, 164))
        caption = label(say("result.yours"), width=side, text_align=CENTRE)
        card = spoken(
            column_of([caption, shown_card(ui, view.hand[0], edition, side)], 0),
            say("hand.yours", card=describe(ui, view.hand[0], edition)),
        )
    else:
        side = clamp(height / 1.4 - 12, 50, 100)
        card = picture(ui, "back", side, side * 1.4)
    room = width - side - 12
    lines = [
        spoken(ornament(ui, glyphs.icon("bot"), 30, GOLD), ""),
        sentence(
            playing,
            ui.layout.fit(playing, 20, room, lines=2),
            PALE_GOLD,
            Face.HEADLINE,
            text_align=CENTRE,
            width=room,
        ),
    ]
    if view and (moves := by_move(view.events)) and (secret := narrator.secrets(moves[-1], view.seat)):
        lines.append(sentence(secret, 15, text_align=CENTRE, width=room))
    if turn.people_are_out:
        lines.append(text(say("bot.watching"), 14, MIST, text_align=CENTRE, width=room))
    return ft.Row([card, column_of(lines, 2)], spacing=12, width=width)
