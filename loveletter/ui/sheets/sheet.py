"""The panel that every sheet is, and the two plainest sheets: a message and a question."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from ..context import Action, UiContext
from ..session import Sheet
from ..theme import BRASS, MARGIN, NIGHT, RULE
from ..widgets.buttons import MainButton, Offer, button_rows, button_rows_height, icon_button, main_height
from ..widgets.frame import bar, body, column_of
from ..widgets.text import CENTRE, text


def inner_width(ui: UiContext) -> float:
    return _width(ui) - 2 * MARGIN - 2


def _width(ui: UiContext) -> float:
    return min(ui.layout.width, 600)


def sheet(
    ui: UiContext,
    title: str,
    controls: list[ft.Control],
    foot: ft.Control | None = None,
    height: float | None = None,
    gap: float = 10,
) -> ft.Control:
    """`height` is what the controls need, if that may be less than the screen: a scrolling body fills it."""
    layout, close = ui.layout, icon_button(ui, "close", ui.say("close"), ui.session.close_sheet)
    top = bar(ui.within(width=_width(ui) - 2), title, [], [close])
    most = layout.height - (96 if layout.form == "tablet" else 8)
    parts = [
        top,
        ft.Container(height=1, bgcolor=RULE),
        body([ft.Container(height=0), *controls, ft.Container(height=0)], gap, spread=False),
    ]
    if foot:
        parts.append(
            ft.Container(foot, padding=ft.Padding.only(top=6, bottom=MARGIN), alignment=ft.Alignment.CENTER)
        )
    return ft.Container(
        ft.Column(parts, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.STRETCH),
        width=_width(ui),
        height=min(most, 900, most if height is None else height + layout.control(18) + 2 * gap + 8),
        bgcolor=NIGHT,
        border=ft.Border.all(1, BRASS),
        border_radius=14 if layout.form == "tablet" else ft.BorderRadius.vertical(top=14),
    )


def offers_sheet(
    ui: UiContext, title: str, message: str, offers: Sequence[Offer], main: Offer | None = None
) -> ft.Control:
    width, layout = inner_width(ui), ui.layout
    columns = 2 if layout.form == "sideways" and len(offers) > 4 else 1
    buttons = [button_rows(ui, offers, width, columns, 8)] if offers else []
    height = button_rows_height(ui, offers, width, columns, 8)
    if main:
        buttons.append(MainButton(ui, main.name, main.action, width))
        height += main_height(ui) + 8
    controls: list[ft.Control] = [column_of(buttons, 8)]
    if message:
        controls.insert(0, text(message, 16, text_align=CENTRE, width=width))
        height += layout.block(message, 16, width) + MARGIN
    return sheet(ui, title, controls, height=height, gap=MARGIN)


def message(title: str, words: str, *offers: Offer) -> Sheet:
    def show(ui: UiContext) -> ft.Control:
        return offers_sheet(ui, title, words, offers, Offer(ui.say("ok"), ui.session.close_sheet))

    return show


def ask(ui: UiContext, key: str, action: Action, **facts: object) -> None:
    """Ask first. `key` is the question's title, with `.body` and `.yes` under it."""

    def agree() -> object:
        ui.session.close_sheet()
        return action()

    say = ui.say
    offers = [Offer(say("cancel"), ui.session.close_sheet)]
    main = Offer(say(f"{key}.yes", **facts), agree)
    ui.session.open_sheet(
        partial(
            offers_sheet,
            title=say(key, **facts),
            message=say(f"{key}.body", **facts),
            offers=offers,
            main=main,
        )
    )


def opener(ui: UiContext, shown: Sheet) -> Action:
    return partial(ui.session.open_sheet, shown)
