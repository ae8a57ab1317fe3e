"""The line over a screen: the lesson's tip, or a notice about the save."""

from functools import partial

import flet as ft

from loveletter.table import lesson

from .context import UiContext
from .session import State
from .theme import BRASS, PALE_GOLD, RAISED, TOUCH
from .widgets.buttons import icon_button
from .widgets.text import announced, with_icon


def banner(ui: UiContext, state: State) -> tuple[list[ft.Control], float]:
    """None or one, and the height that it takes from the screen."""
    say, session, layout = ui.say, ui.session, ui.layout
    closer: list[ft.Control] = []
    if state.lesson and state.scene:
        words, icon = say(f"lesson.{lesson.step(state.scene)}"), "bulb"
        size = 17 if layout.form == "tablet" else 14
        closer = [icon_button(ui, "close", say("lesson.leave"), partial(session.go, "home"))]
    elif state.notice:
        words, icon, size = say(f"notice.{state.notice}"), "warning", 13
        if state.notice == "overtaken":
            dismiss = partial(setattr, session.table, "overtaken", False)
            closer = [icon_button(ui, "close", say("ok"), dismiss)]
    else:
        return [], 0
    room = layout.width - 20 - TOUCH * len(closer)
    height = max(TOUCH * len(closer), layout.block(f"M {words}", size, room) + 12) + 1
    told = announced(with_icon(icon, words, size, PALE_GOLD, width=room))
    row = ft.Row([told, *closer], spacing=0, alignment=ft.MainAxisAlignment.CENTER)
    edge = ft.Border(bottom=ft.BorderSide(1, BRASS))
    line = ft.Container(row, width=layout.width, height=height, bgcolor=RAISED, border=edge, key="banner")
    return [line], height
