"""What an unexpected error leaves on the screen: a cover, and a way on."""

import flet as ft

from loveletter.app import actions as do

from ..context import UiContext
from ..frames.columns import page
from ..theme import BODY, MAIN, TOUCH
from ..widgets.boxes import column, sized_picture
from ..widgets.buttons import MainButton, Offer, buttons
from ..widgets.text import CENTRE, as_heading, headline, text


def trouble(ui: UiContext, in_match: bool) -> ft.Control:
    say = ui.say
    words = [
        sized_picture(ui, "seal", 120, 120),
        as_heading(headline(ui, say("trouble"))),
        text(say("trouble.body"), BODY, text_align=CENTRE),
    ]
    others = buttons(ui, [Offer(say("home"), do.Go("home")), Offer(say("export"), do.ExportMatch())], 2)
    main = MainButton(ui, say("go_on"), do.Go("match" if in_match else "home"))
    return page(
        ui, None, words, column([others if in_match else None, main], 8), MAIN + in_match * (TOUCH + 8), 12
    )
