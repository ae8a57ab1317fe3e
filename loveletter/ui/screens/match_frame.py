"""What the screens of a match share: the bar, and on a tablet the panel beside them."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.table.scenes import PrivateScene, PublicState, Scene
from loveletter.text.log import Entry

from ..context import UiContext, component
from ..sheets.help import help_card
from ..sheets.knowledge import notebook_sheet
from ..sheets.menu import menu
from ..sheets.sheet import opener
from ..theme import BRASS, GAP, MARGIN, PALE_GOLD, PANEL, RAISED, Face
from ..widgets.buttons import icon_button
from ..widgets.frame import bar, bar_height, body, outline, picture
from ..widgets.log import entry_height, entry_rows
from ..widgets.recap import notes_block, recap_block, table_block
from ..widgets.text import CENTRE, text

_PANEL_WIDTH, _LOG_HEIGHT, _ROW_PADDING = 280, 250, 9


@component
def MatchBar(ui: UiContext, scene: Scene, title: str) -> ft.Control:
    say = ui.say
    right = [icon_button(ui, "help", say("help"), opener(ui, partial(help_card, scene=scene)))]
    if isinstance(scene, PrivateScene):
        right.insert(
            0, icon_button(ui, "notes", say("notebook"), opener(ui, partial(notebook_sheet, letter=scene)))
        )
    if isinstance(scene, PrivateScene) and scene.public.covers:
        return bar(ui, title, [icon_button(ui, "letter", say("cover_up"), ui.session.hide)], right)
    return bar(
        ui, title, [icon_button(ui, "menu", say("menu"), opener(ui, partial(menu, scene=scene)))], right
    )


def room_under_bar(ui: UiContext, scene: Scene, title: str) -> float:
    return ui.layout.height - bar_height(ui, title, 3 if isinstance(scene, PrivateScene) else 2)


def with_panel(ui: UiContext, scene: Scene, main: Callable[[UiContext], ft.Control]) -> ft.Control:
    """On a tablet, the log goes beside the screen, or under it when the tablet is upright."""
    layout = ui.layout
    if layout.form != "tablet":
        return main(ui)
    if layout.width > layout.height:
        side = _Panel(ui.within(width=_PANEL_WIDTH), scene, beside=True)
        return ft.Row([main(ui.within(width=layout.width - _PANEL_WIDTH)), side], spacing=0)
    height = max(_LOG_HEIGHT, layout.height * 0.31) if isinstance(scene, PrivateScene) else _LOG_HEIGHT
    under = _Panel(ui.within(height=height), scene, beside=False)
    rest = main(ui.within(height=layout.height - height))
    # A hand stays at the foot, in reach; the table keeps the top, in view.
    return ft.Column([under, rest] if isinstance(scene, PrivateScene) else [rest, under], spacing=0)


@component
def _Panel(ui: UiContext, scene: Scene, beside: bool) -> ft.Control:
    width, edge = ui.layout.width - 2 * MARGIN - 8, ft.BorderSide(1, BRASS)
    content: ft.Control
    if not isinstance(scene, PrivateScene):
        content = _log(ui, scene.public, min(width, 600))
    elif beside:
        blocks = [
            *recap_block(ui, scene, width),
            *notes_block(ui, scene, width),
            *table_block(ui, scene.public, width),
        ]
        content = body(blocks, 10, spread=False)
    else:
        half = width / 2 - MARGIN
        columns = (
            recap_block(ui, scene, half),
            notes_block(ui, scene, half) + table_block(ui, scene.public, half),
        )
        content = ft.Row(
            [body(column, spread=False) for column in columns],
            vertical_alignment=ft.CrossAxisAlignment.STRETCH,
        )
    border = (
        ft.Border(left=edge)
        if beside
        else ft.Border(bottom=edge)
        if isinstance(scene, PrivateScene)
        else ft.Border(top=edge)
    )
    return ft.Container(
        content,
        width=ui.layout.width,
        height=ui.layout.height,
        bgcolor=PANEL,
        border=border,
        padding=ft.Padding.symmetric(vertical=MARGIN),
    )


def _log(ui: UiContext, public: PublicState, width: float) -> ft.Control:
    """Newest first, as many as fit. The last move on the table opens the whole log."""
    entries, room = list[Entry](), ui.layout.height - ui.layout.line(22) - 2 * MARGIN - 12 - GAP
    for entry in reversed(ui.narrator(public).log(public.table.events, public.looks)):
        room -= entry_height(ui, entry, width) + _ROW_PADDING * 2 + 1
        if room < 0 and entries:
            break
        entries.append(entry)
    title = text(ui.say("log"), 22, PALE_GOLD, Face.HEADLINE, text_align=CENTRE)
    padding = ft.Padding.symmetric(horizontal=GAP, vertical=_ROW_PADDING)
    rule = ft.Border(top=ft.BorderSide(1, RAISED))
    rows = [
        ft.Container(row, padding=padding, border=rule if place > 1 else None)
        for place, row in enumerate(entry_rows(ui, entries, public.table.edition, width))
    ]
    if entries:
        newest = rows[0]
        newest.bgcolor, newest.border_radius, newest.foreground_decoration = RAISED, 10, outline(BRASS)
    flourish = picture(ui, "ornament", 180, 12, margin=ft.Margin.only(bottom=GAP))
    return body([title, flourish, *rows], 0, spread=False)
