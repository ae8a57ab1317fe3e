"""For beginners: the introduction that a whole table can watch, and a private hint."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.view import HintView
from loveletter.engine import Keep, Play
from loveletter.text.advice import recommended

from ..context import UiContext
from ..layout import clamp
from ..theme import BUTTON, GOLD, PALE_GOLD, RULE, TITLE, Face
from ..widgets.boxes import at_least, centred, column, flexible, row
from ..widgets.buttons import MainButton
from ..widgets.cards import small_card
from ..widgets.illustrations import illustration
from ..widgets.rooms import one_of, portion
from ..widgets.rows import step_to, stepper
from ..widgets.text import CENTRE, announced, headline, sentence, spoken
from .sheet import Contents


def introduction(ui: UiContext, at: int) -> Contents:
    say, step, last = ui.say, do.INTRODUCTION[at], len(do.INTRODUCTION) - 1
    sideways = ui.layout.form == "sideways"
    each = one_of(ui, 1 + sideways)
    words = [
        headline(each, say(f"introduction.{step}")),
        sentence(say(f"introduction.{step}.body"), BUTTON, text_align=CENTRE),
    ]
    told = announced(at_least(ui.layout.line(BUTTON) * (0 if sideways else 5), column(words)))
    picture = ft.Container(illustration(ui, step, clamp(portion(each, 0.3), 60, 160), moving=True), key=step)
    dots = [
        ft.Container(width=18, height=4, bgcolor=GOLD if one <= at else RULE, border_radius=2)
        for one in range(last + 1)
    ]
    steps = stepper(
        ui,
        lambda ui: spoken(
            row(dots, alignment=ft.MainAxisAlignment.CENTER),
            say("introduction.step", number=at + 1, count=last + 1),
        ),
        step_to(say("introduction.previous"), do.ShowIntroduction(at - 1), at > 0),
        step_to(say("introduction.next"), do.ShowIntroduction(at + 1), at < last),
    )
    controls = (
        [row([flexible(picture), flexible(told)])] if sideways else [ft.Container(height=12), picture, told]
    )
    return Contents(
        say("introduction"),
        controls,
        MainButton(ui, say("introduction.done"), do.CloseSheet()) if at == last else steps,
    )


def hint(ui: UiContext, sheet: HintView) -> Contents:
    move, public = sheet.move, sheet.turn.public
    card = (
        move.card if isinstance(move, Play) else move.keep if isinstance(move, Keep) else sheet.turn.hand[0]
    )
    advice = recommended(move, sheet.turn.view.seat, ui.narrator(public))
    controls = [
        spoken(centred([small_card(ui, card, public.table.edition, 84)]), ""),
        sentence(advice, TITLE, PALE_GOLD, Face.BOLD, text_align=CENTRE),
        sentence(sheet.reason, text_align=CENTRE),
    ]
    return Contents(ui.say("hint"), controls, MainButton(ui, ui.say("ok"), do.CloseSheet()))
