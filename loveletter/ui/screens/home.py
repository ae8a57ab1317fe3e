"""Home."""

from functools import partial

import flet as ft

from loveletter.engine import CARDS, EDITIONS
from loveletter.table.scenes import Scene

from .. import glyphs
from ..context import Action, UiContext, component
from ..layout import clamp
from ..sheets.help import Rules
from ..sheets.history import HistorySheet
from ..sheets.settings import SettingsSheet, install, offline_status
from ..sheets.sheet import opener
from ..theme import BRASS, GOLD, MARGIN, MIST, PALE_GOLD, Face
from ..widgets.buttons import MainButton, Offer, button, button_rows, main_height, press, row_of, share
from ..widgets.cards import card_art, card_stock
from ..widgets.frame import body, column_of, picture, screen, shadow, side_by_side
from ..widgets.text import CENTRE, announced, ornament, spoken, text

_SCENE = 0.9  # the picture's height, in widths


@component
def Home(ui: UiContext, saved: Scene | None) -> ft.Control:
    layout = ui.layout
    beside = layout.width > layout.height and layout.form != "phone"
    width = min(layout.width / (2 if beside else 1) - 4 * MARGIN, 440)
    zoom = 1.4 if layout.form == "tablet" else min(1, layout.height / 620 + 0.1)
    logo, menu = _logo(ui, zoom), _menu(ui, saved, width)
    if beside:
        art = _picture(ui, min(layout.width / 2 - 2 * MARGIN, (layout.height - 2 * MARGIN) / _SCENE))
        halves = [body([art]), body([column_of([logo, menu], 28 * (zoom > 1) + 4)])]
        return screen(ui, None, side_by_side(*halves))
    room = layout.height - 100 * zoom - main_height(ui) - 2 * layout.control(17) - layout.line(13) - 64
    return screen(
        ui,
        None,
        body([logo, _picture(ui, clamp(room / _SCENE, 180, min(layout.width - 16, 620))), menu], 0),
    )


def _logo(ui: UiContext, zoom: float) -> ft.Control:
    """The game's two names are its mark, in every language."""
    scale, say = ui.layout.text_scale, ui.say
    rule = partial(ft.Container, width=56 * zoom, height=1, bgcolor=BRASS)
    chinese = ft.Row(
        [rule(), ornament(ui, say("logo.chinese"), 22 * zoom, GOLD), rule()], spacing=12, tight=True
    )
    mark = column_of(
        [text(say("logo"), 50 * zoom / scale, PALE_GOLD, Face.HEADLINE, no_wrap=True), chinese], 0
    )
    return ft.Semantics(
        content=mark, label=str(say("app.name")), header=True, container=True, exclude_semantics=True
    )


def _picture(ui: UiContext, width: float) -> ft.Control:
    """Three cards rise from a sealed letter."""
    unit, classic = width / 344, EDITIONS["classic"]

    def card(name: str, wide: float, left: float, top: float, turn: float) -> ft.Control:
        wide *= unit
        face = ft.Stack(card_art(ui, CARDS[name], classic, wide, wide))
        return ft.Container(card_stock(face, wide, wide * 1.2), left=left * unit, top=top * unit, rotate=turn)

    layers = [
        picture(ui, "rays", 400 * unit, 400 * unit, left=-28 * unit, top=-34 * unit),
        card("guard", 116, 16, 48, -0.15),
        card("baron", 116, 212, 48, 0.15),
        card("princess", 148, 98, 4, 0),
        shadow(312 * unit, 142 * unit, 6, left=16 * unit, top=162 * unit),
        picture(ui, "letter-wide", 312 * unit, 143 * unit, left=16 * unit, top=162 * unit),
        picture(ui, "seal", 92 * unit, 92 * unit, left=126 * unit, top=196 * unit),
    ]
    return spoken(
        ft.Stack(layers, width=width, height=width * _SCENE, clip_behavior=ft.ClipBehavior.NONE), ""
    )


def _menu(ui: UiContext, saved: Scene | None, width: float) -> ft.Control:
    say, session, layout = ui.say, ui.session, ui.layout
    new_game = partial(session.go, "new_game")
    learn = partial(session.begin_lesson, [say(f"lesson.name.{seat}") for seat in range(3)])
    if saved:
        who = say(
            "continue.who", number=saved.public.round, players=say.listed(ui.narrator(saved.public).names)
        )
        if layout.lines(who, 13, width - 20) > 1:
            who = say("continue.count", number=saved.public.round, players=len(saved.public.seats))
        controls = [
            MainButton(ui, say("continue"), partial(session.go, "match"), width, who),
            button_rows(ui, [Offer(say("new_game"), new_game), Offer(say("learn"), learn)], width, 2, 8),
        ]
    else:
        controls = [
            MainButton(ui, say("new_game"), new_game, width),
            button(ui, say("learn"), learn, width),
        ]
    tools: list[tuple[str, str, Action]] = [
        ("rules", "book", opener(ui, Rules)),
        ("history", "history", opener(ui, HistorySheet)),
        ("settings", "settings", opener(ui, SettingsSheet)),
    ]
    if ui.info.install != "none":
        tools.append(("install.short", "install", partial(install, ui)))
    each = share(width, 2 if layout.enlarged else len(tools), 0)
    controls.append(
        row_of([_tool(ui, say(key), icon, action, each) for key, icon, action in tools], width, 0)
    )
    status = text(offline_status(ui), 12, MIST, text_align=CENTRE, width=width)
    return column_of([*controls, announced(status)], 6)


def _tool(ui: UiContext, name: str, icon: str, action: Action, width: float) -> ft.Control:
    content = column_of([ornament(ui, glyphs.icon(icon), 22, GOLD), text(name, 14, MIST)], 0)
    return press(ui, name, content, action, width=width, height=32 + ui.layout.line(14))
