"""Who plays, in what order, and who starts."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.form import Form
from loveletter.table.setup import Seat

from ... import glyphs
from ...context import UiContext, component
from ...theme import GOLD, MIST, PALE_GOLD, PANEL, PAPER, SMALL, STEEL, Face
from ...widgets.boxes import centred, column, flexible, row
from ...widgets.buttons import IconButton, Offer, buttons, press
from ...widgets.text import announced, fit, ornament, spoken, text, with_icon


@component
def SeatRow(ui: UiContext, key_: int, number: int, seat: Seat, removable: bool, fault: str) -> ft.Control:
    say, name = ui.say, ui.say.name(seat.name, number)
    role = say(f"level.{seat.bot or 'person'}")
    # Made once: drawn again at each key, it could be sent a value older than what has been typed since.
    field = ft.use_memo(lambda: _name_field(ui, key_, number, seat.name), [say, number, ui.layout.enlarged])
    sign = ornament(ui, glyphs.icon("bot" if seat.bot else "person"), 20, GOLD)
    who = centred([sign, text(role, SMALL, MIST, no_wrap=True)], 0, width=52 * ui.layout.text_scale)
    named = [spoken(ornament(ui, glyphs.crest(number), 20, width=26), ""), field]
    tools = [
        press(ui, say("setup.played_by", player=name, level=role), who, do.NextPlayerKind(key_)),
        IconButton(ui, "up", say("setup.raise", player=name), do.RaiseSeat(key_) if number else None),
        IconButton(ui, "close", say("setup.remove", player=name), do.RemoveSeat(key_) if removable else None),
    ]
    rows = [row(named, 0), row(tools, 0)] if ui.layout.enlarged else [row([*named, *tools], 0)]
    return column([*rows, announced(with_icon("warning", fault, 14, PALE_GOLD)) if fault else None], 2)


def _name_field(ui: UiContext, key: int, number: int, name: str) -> ft.Control:
    # Suggestions stay on: without them Gboard offers no Chinese.
    field = ft.TextField(
        value=name,
        hint_text=str(ui.say.name("", number)),
        hint_style=ft.TextStyle(color=MIST),
        on_change=lambda event: ui.dispatch(do.RenameSeat(key, event.control.value)),
        filled=True,
        fill_color=PANEL,
        content_padding=ft.Padding.symmetric(horizontal=10, vertical=13),
        border={
            ft.ControlState.DEFAULT: ft.OutlineInputBorder(side=ft.BorderSide(1, STEEL), border_radius=10),
            ft.ControlState.FOCUSED: ft.OutlineInputBorder(side=ft.BorderSide(2, PAPER), border_radius=10),
        },
        autocorrect=False,
        capitalization=ft.TextCapitalization.WORDS,
    )
    named = ft.Semantics(content=field, label=str(ui.say("setup.name", number=number + 1)))
    return flexible(ft.MergeSemantics(content=named))


def starters(ui: UiContext, form: Form) -> ft.Control:
    names = ui.say.names(seat.name for seat in form.setup.tidied().seats)
    choices = [(None, ui.say("setup.random")), *zip(form.keys, names, strict=True)]
    roomy = all(fit(ui, name, Face.NAME, 14, ui.room / 3 - 18, least=0) == 14 for _, name in choices)
    offers = [Offer(name, do.ChooseStarter(key), chosen=key == form.starter) for key, name in choices]
    return buttons(ui, offers, 3 if roomy else 1 if ui.layout.enlarged else 2)
