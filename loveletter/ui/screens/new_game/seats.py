"""Who plays, in what order, and who starts."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.table.setup import (
    BOT_LEVELS,
    Seat,
)

from ... import glyphs
from ...context import UiContext, component
from ...theme import GOLD, MIST, PALE_GOLD, PANEL, PAPER, STEEL, TOUCH
from ...widgets.buttons import Offer, button_rows, icon_button, press, share
from ...widgets.frame import column_of
from ...widgets.text import announced, label, ornament, spoken, text, with_icon
from .form import Form, Update

_PLAYED_BY = (None, *BOT_LEVELS)


@component
def SeatRow(
    ui: UiContext,
    key_: int,
    number: int,
    seat: Seat,
    removable: bool,
    fault: str,
    update: Update,
    width: float,
) -> ft.Control:
    say, name = ui.say, ui.say.name(seat.name, number)
    stacked = ui.layout.enlarged

    def rename(event: ft.Event[ft.TextField]) -> None:
        typed = event.control.value
        update(lambda form: form.edited(key_, lambda old: old._replace(name=typed)))

    def next_player(old: Seat) -> Seat:
        return old._replace(bot=_PLAYED_BY[(_PLAYED_BY.index(old.bot) + 1) % len(_PLAYED_BY)])

    role, wide = say(f"level.{seat.bot or 'person'}"), 52 * ui.layout.text_scale
    # Made once: drawn again at each key, it could be sent a value older than what has been typed since.
    room = width - 26 - (0 if stacked else wide + 2 * TOUCH)
    field = ft.use_memo(lambda: _name_field(ui, number, seat.name, rename, room), [say, number, room])
    who = column_of(
        [
            ornament(ui, glyphs.icon("bot" if seat.bot else "person"), 20, GOLD),
            text(role, 12, MIST, no_wrap=True),
        ],
        0,
    )
    controls = [
        spoken(ornament(ui, glyphs.crest(number), 20, width=26), ""),
        field,
        press(
            ui,
            say("setup.played_by", player=name, level=role),
            who,
            partial(update, lambda form: form.edited(key_, next_player)),
            width=wide,
            height=ui.layout.control(12) + 20 * stacked,
        ),
        icon_button(
            ui,
            "up",
            say("setup.raise", player=name),
            partial(update, lambda form: form.raised(key_)) if number else None,
        ),
        icon_button(
            ui,
            "close",
            say("setup.remove", player=name),
            partial(update, lambda form: form.removed(key_)) if removable else None,
        ),
    ]
    faults = [announced(with_icon("warning", fault, 14, PALE_GOLD, width=width))] if fault else []
    return column_of([ft.Row(controls, wrap=True, spacing=0, run_spacing=0, width=width + 0.5), *faults], 2)


def _name_field(
    ui: UiContext, number: int, name: str, rename: Callable[[ft.Event[ft.TextField]], None], width: float
) -> ft.Control:
    field = ft.TextField(
        value=name,
        hint_text=str(ui.say.name("", number)),
        hint_style=ft.TextStyle(color=MIST),
        on_change=rename,
        width=width,
        filled=True,
        fill_color=PANEL,
        content_padding=ft.Padding.symmetric(horizontal=10, vertical=13),
        border={
            ft.ControlState.DEFAULT: ft.OutlineInputBorder(side=ft.BorderSide(1, STEEL), border_radius=10),
            ft.ControlState.FOCUSED: ft.OutlineInputBorder(side=ft.BorderSide(2, PAPER), border_radius=10),
        },
        autocorrect=False,
        enable_suggestions=False,
        capitalization=ft.TextCapitalization.WORDS,
    )
    return ft.MergeSemantics(
        content=ft.Semantics(content=field, label=str(ui.say("setup.name", number=number + 1)))
    )


def starter_row(ui: UiContext, form: Form, update: Update, width: float) -> list[ft.Control]:
    say, names = ui.say, ui.say.names(seat.name for seat in form.setup.tidied().seats)
    offers = [(None, say("setup.random")), *zip(form.keys, names, strict=True)]
    roomy = max(ui.layout.span(name, 14) for _, name in offers) < share(width, 3) - 12
    whole = all(ui.layout.keeps_words(name, 14, share(width, 2) - 12) for _, name in offers)
    columns = 3 if roomy else 2 if whole else 1
    tiles = [
        Offer(name, partial(update, partial(Form._replace, starter=key)), chosen=key == form.starter)
        for key, name in offers
    ]
    return [label(say("setup.starter"), width=width), button_rows(ui, tiles, width, columns)]
