"""What an unexpected error leaves on the screen: a cover, and a way on."""

from functools import partial

import flet as ft

from ..context import UiContext
from ..sheets.files import export_match
from ..widgets.buttons import MainButton, button
from ..widgets.frame import body, column_of, picture, screen
from ..widgets.text import CENTRE, headline, text


def trouble(ui: UiContext, in_match: bool) -> ft.Control:
    say, go, width = ui.say, ui.session.go, ui.layout.column
    words = [
        picture(ui, "seal", 120, 120),
        headline(ui, say("trouble"), width),
        text(say("trouble.body"), 16, text_align=CENTRE, width=width),
    ]
    ways = [MainButton(ui, say("go_on"), partial(go, "match" if in_match else "home"), width)]
    if in_match:
        ways = [
            button(ui, say("home"), partial(go, "home"), width),
            button(ui, say("export"), partial(export_match, ui, True), width),
            *ways,
        ]
    return screen(ui, None, body([column_of(words, 12)]), column_of(ways, 8))
