"""Each kind of sheet, and what draws it."""

from typing import assert_never

import flet as ft

from loveletter.app import sheets
from loveletter.engine.notes import unseen

from ..context import UiContext, component
from ..theme import MARGIN
from .help import help_card, rules
from .history import history
from .knowledge import log, notebook, seat_detail
from .menu import menu, who_leaves, who_looks
from .plain import message, progress, question
from .review import look_back
from .settings import settings
from .sheet import Contents, sheet_panel, sheet_width


@component
def AnySheet(ui: UiContext, sheet: sheets.Sheet) -> ft.Control:
    return sheet_panel(ui, _contents(ui.within(sheet_width(ui) - 2 * MARGIN), sheet))


def _contents(ui: UiContext, sheet: sheets.Sheet) -> Contents:
    match sheet:
        case sheets.Notebook():
            return notebook(ui, sheet.scene)
        case sheets.CardsLeft():
            return help_card(ui, sheet.scene.public.table.edition, unseen(sheet.scene.view))
        case sheets.HelpCard():
            return help_card(ui, sheet.edition, None)
        case sheets.Log():
            return log(ui, sheet.public)
        case sheets.SeatDetail():
            return seat_detail(ui, sheet.public, sheet.seat)
        case sheets.Menu():
            return menu(ui, sheet.public)
        case sheets.WhoLooks():
            return who_looks(ui, sheet)
        case sheets.WhoLeaves():
            return who_leaves(ui, sheet.public)
        case sheets.Rules():
            return rules(ui, sheet)
        case sheets.SettingsSheet():
            return settings(ui, sheet.kept)
        case sheets.HistorySheet():
            return history(ui, sheet)
        case sheets.LookBack():
            return look_back(ui, sheet)
        case sheets.Message():
            return message(ui, sheet)
        case sheets.Question():
            return question(ui, sheet)
        case sheets.Progress():
            return progress(ui, sheet)
        case _:
            assert_never(sheet)
