"""The decisions that follow a card: the order of those put under the pile, and whether to redraw."""

from functools import partial

import flet as ft

from loveletter.table.choice import Choice

from ...context import UiContext
from ...widgets.buttons import Offer, button, button_rows
from ...widgets.text import CENTRE, label, sentence
from .hand import Update


def order(ui: UiContext, choice: Choice, update: Update, width: float) -> list[ft.Control]:
    say, bottom = ui.say, choice.bottom
    if not choice.card:
        return [label(say("choose.keep"), width=width)]
    if len(bottom) == 1:
        words = say("order.one", card=bottom[0])
    else:
        words = say("order.two", upper=bottom[0], lowest=bottom[1])
    if ui.hold_to_reveal:
        words = say("order.veiled.swapped" if choice.swapped else "order.veiled")
    controls = [label(say("order"), width=width), sentence(words, 15, text_align=CENTRE, width=width)]
    if len(bottom) > 1 and (ui.hold_to_reveal or bottom[0] is not bottom[1]):
        swap = partial(update, lambda old: old._replace(swapped=not old.swapped))
        controls.append(button(ui, say("order.swap"), swap, width, "swap"))
    return controls


def answers(ui: UiContext, choice: Choice, update: Update, width: float) -> list[ft.Control]:
    offers = [
        Offer(
            ui.say(key),
            partial(update, partial(Choice._replace, redraw=redraw)),
            chosen=choice.redraw is redraw,
        )
        for key, redraw in (("answer.stay", False), ("answer.redraw", True))
    ]
    return [
        label(ui.say("answer", card=choice.turn.public.table.pending), width=width),
        button_rows(ui, offers, width, 2),
    ]
