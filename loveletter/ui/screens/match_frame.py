"""What the screens of a match share: the bar, and on a tablet the panel beside them."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.table.scenes import Board, Letter, Scene
from loveletter.text.log import Entry

from ..kit import Kit, component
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
def MatchBar(kit: Kit, scene: Scene, title: str) -> ft.Control:
    say = kit.say
    right = [icon_button(kit, "help", say("help"), opener(kit, partial(help_card, scene=scene)))]
    if isinstance(scene, Letter):
        right.insert(
            0, icon_button(kit, "notes", say("notebook"), opener(kit, partial(notebook_sheet, letter=scene)))
        )
    if isinstance(scene, Letter) and scene.board.covers:
        return bar(kit, title, [icon_button(kit, "letter", say("cover_up"), kit.session.hide)], right)
    return bar(
        kit, title, [icon_button(kit, "menu", say("menu"), opener(kit, partial(menu, scene=scene)))], right
    )


def room_under_bar(kit: Kit, scene: Scene, title: str) -> float:
    return kit.layout.height - bar_height(kit, title, 3 if isinstance(scene, Letter) else 2)


def with_panel(kit: Kit, scene: Scene, main: Callable[[Kit], ft.Control]) -> ft.Control:
    """On a tablet, the log goes beside the screen, or under it when the tablet is upright."""
    layout = kit.layout
    if layout.form != "tablet":
        return main(kit)
    if layout.width > layout.height:
        side = _Panel(kit.within(width=_PANEL_WIDTH), scene, beside=True)
        return ft.Row([main(kit.within(width=layout.width - _PANEL_WIDTH)), side], spacing=0)
    height = max(_LOG_HEIGHT, layout.height * 0.31) if isinstance(scene, Letter) else _LOG_HEIGHT
    under = _Panel(kit.within(height=height), scene, beside=False)
    rest = main(kit.within(height=layout.height - height))
    # A hand stays at the foot, in reach; the table keeps the top, in view.
    return ft.Column([under, rest] if isinstance(scene, Letter) else [rest, under], spacing=0)


@component
def _Panel(kit: Kit, scene: Scene, beside: bool) -> ft.Control:
    width, edge = kit.layout.width - 2 * MARGIN - 8, ft.BorderSide(1, BRASS)
    content: ft.Control
    if not isinstance(scene, Letter):
        content = _log(kit, scene.board, min(width, 600))
    elif beside:
        blocks = [
            *recap_block(kit, scene, width),
            *notes_block(kit, scene, width),
            *table_block(kit, scene.board, width),
        ]
        content = body(blocks, 10, spread=False)
    else:
        half = width / 2 - MARGIN
        columns = (
            recap_block(kit, scene, half),
            notes_block(kit, scene, half) + table_block(kit, scene.board, half),
        )
        content = ft.Row(
            [body(column, spread=False) for column in columns],
            vertical_alignment=ft.CrossAxisAlignment.STRETCH,
        )
    border = (
        ft.Border(left=edge)
        if beside
        else ft.Border(bottom=edge)
        if isinstance(scene, Letter)
        else ft.Border(top=edge)
    )
    return ft.Container(
        content,
        width=kit.layout.width,
        height=kit.layout.height,
        bgcolor=PANEL,
        border=border,
        padding=ft.Padding.symmetric(vertical=MARGIN),
    )


def _log(kit: Kit, board: Board, width: float) -> ft.Control:
    """Newest first, as many as fit. The last move on the table opens the whole log."""
    entries, room = list[Entry](), kit.layout.height - kit.layout.line(22) - 2 * MARGIN - 12 - GAP
    for entry in reversed(kit.teller(board).log(board.table.events, board.looks)):
        room -= entry_height(kit, entry, width) + _ROW_PADDING * 2 + 1
        if room < 0 and entries:
            break
        entries.append(entry)
    title = text(kit.say("log"), 22, PALE_GOLD, Face.HEADLINE, text_align=CENTRE)
    padding = ft.Padding.symmetric(horizontal=GAP, vertical=_ROW_PADDING)
    rule = ft.Border(top=ft.BorderSide(1, RAISED))
    rows = [
        ft.Container(row, padding=padding, border=rule if place > 1 else None)
        for place, row in enumerate(entry_rows(kit, entries, board.table.edition, width))
    ]
    if entries:
        newest = rows[0]
        newest.bgcolor, newest.border_radius, newest.foreground_decoration = RAISED, 10, outline(BRASS)
    flourish = picture(kit, "ornament", 180, 12, margin=ft.Margin.only(bottom=GAP))
    return body([title, flourish, *rows], 0, spread=False)
