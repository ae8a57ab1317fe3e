"""What an unexpected error leaves on the screen: a cover, and a way on."""

from functools import partial

import flet as ft

from ..kit import Kit
from ..sheets.files import export_match
from ..widgets.buttons import MainButton, button
from ..widgets.frame import body, picture, screen, stack_of
from ..widgets.text import CENTRE, headline, text


def trouble(kit: Kit, in_match: bool) -> ft.Control:
    say, go, width = kit.say, kit.session.go, kit.layout.column
    words = [
        picture(kit, "seal", 120, 120),
        headline(kit, say("trouble"), width),
        text(say("trouble.body"), 16, text_align=CENTRE, width=width),
    ]
    ways = [MainButton(kit, say("go_on"), partial(go, "match" if in_match else "home"), width)]
    if in_match:
        ways = [
            button(kit, say("home"), partial(go, "home"), width),
            button(kit, say("export"), partial(export_match, kit, True), width),
            *ways,
        ]
    return screen(kit, None, body([stack_of(words, 12)]), stack_of(ways, 8))
