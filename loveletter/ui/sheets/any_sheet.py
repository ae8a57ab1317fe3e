"""Each kind of sheet, and what draws it."""

from typing import assert_never

import flet as ft

from loveletter.app import actions as do
from loveletter.app import sheets
from loveletter.engine.notes import unseen

from ..context import UiContext, component
from ..theme import MARGIN
from .help import help_card, rules
from .house_rules import house_rules
from .key_moments import key_moments
from .knowledge import log, notebook, seat_detail
from .learning import hint, introduction
from .look_back import look_back
from .menu import menu, who_looks
from .plain import message, progress, question, unsaved
from .players import ask_name, player_list, player_sheet, which_twin
from .rivals import rivals, which_rival
from .seating import finish, seating
from .settings import settings
from .sharing import invitation, share
from .sheet import Contents, sheet_panel, sheet_width
from .standings import history, player_page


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
        case sheets.Hint():
            return hint(ui, sheet)
        case sheets.SeatingSheet():
            return seating(ui, sheet)
        case sheets.Finish():
            return finish(ui, sheet.public)
        case sheets.HouseRules():
            return house_rules(ui, sheet.form)
        case sheets.WhichPlayer():
            return player_list(ui, sheet.players, do.SeatPlayer)
        case sheets.WhichRival():
            return which_rival(ui, sheet)
        case sheets.Rivals():
            return rivals(ui, sheet)
        case sheets.Introduction():
            return introduction(ui, sheet.step)
        case sheets.PlayerList():
            return player_list(ui, sheet.players, lambda player: do.EditPlayer(player.name))
        case sheets.PlayerSheet():
            return player_sheet(ui, sheet)
        case sheets.WhichTwin():
            return which_twin(ui, sheet)
        case sheets.NameSheet():
            return ask_name(ui, sheet)
        case sheets.PlayerPage():
            return player_page(ui, sheet.page)
        case sheets.KeyMoments():
            return key_moments(ui, sheet)
        case sheets.ShareSheet():
            return share(ui, sheet)
        case sheets.Invitation():
            return invitation(ui, sheet)
        case sheets.Rules():
            return rules(ui, sheet)
        case sheets.SettingsSheet():
            return settings(ui, sheet.kept)
        case sheets.HistorySheet():
            return history(ui, sheet)
        case sheets.LookBack():
            return look_back(ui, sheet)
        case sheets.Unsaved():
            return unsaved(ui, sheet)
        case sheets.Message():
            return message(ui, sheet)
        case sheets.Question():
            return question(ui, sheet)
        case sheets.Progress():
            return progress(ui, sheet)
        case _:
            assert_never(sheet)
