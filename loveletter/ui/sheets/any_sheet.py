"""Each kind of sheet, and what draws it."""

from typing import assert_never

import flet as ft

from loveletter.app import actions as do
from loveletter.app.history.view import HistoryView, MatchSeatsView, PlayerPageView
from loveletter.app.match.turn import public_counts
from loveletter.app.match.view import HintView, PastMoveView, PrivateSheetView, PublicSheetView
from loveletter.app.names.view import NameView
from loveletter.app.new_game.view import NewGameSheetView
from loveletter.app.notices.view import UnsavedView
from loveletter.app.players.view import PlayerListView, PlayerView
from loveletter.app.puzzles.view import LettersView
from loveletter.app.review.view import KeyMomentsView, LookBackView
from loveletter.app.rivals.view import RivalsView
from loveletter.app.seating.view import SeatingView
from loveletter.app.settings.view import SettingsView
from loveletter.app.transfer.view import ShareView, WhoIsWhoView
from loveletter.app.view import SheetView
from loveletter.engine.notes import unseen
from loveletter.table.scenes import PrivateScene

from ..context import UiContext, component
from ..theme import MARGIN
from .help import help_card, rules
from .house_rules import house_rules
from .installing import install_steps
from .key_moments import key_moments
from .knowledge import log, notebook, seat_detail
from .learning import hint, introduction
from .letters import letters, past_move
from .look_back import look_back
from .menu import menu, who_looks
from .plain import message, progress, question, unsaved
from .players import ask_name, merge_into, player_list, player_sheet
from .rivals import rivals, which_rival
from .seating import finish, seating
from .settings import settings
from .sharing import invitation, share
from .sheet import Contents, sheet_panel, sheet_width
from .standings import history, match_seats, player_page
from .who_is_who import who_is_who


@component
def AnySheet(ui: UiContext, sheet: SheetView) -> ft.Control:
    return sheet_panel(ui, _contents(ui.within(sheet_width(ui) - 2 * MARGIN), sheet))


def _contents(ui: UiContext, shown: SheetView) -> Contents:
    match shown:
        case PublicSheetView():
            return _public(ui, shown)
        case PrivateSheetView(sheet, scene):
            return _private(ui, sheet, scene)
        case NewGameSheetView():
            return _of_new_game(ui, shown)
        case HintView():
            return hint(ui, shown)
        case SeatingView():
            return seating(ui, shown)
        case RivalsView():
            return rivals(ui, shown)
        case LettersView():
            return letters(ui, shown)
        case PastMoveView():
            return past_move(ui, shown)
        case PlayerListView(players):
            return player_list(ui, players, lambda player: do.EditPlayer(player.name))
        case PlayerView():
            return (
                merge_into(ui, shown) if isinstance(shown.sheet, do.MergeSheet) else player_sheet(ui, shown)
            )
        case NameView():
            return ask_name(ui, shown)
        case HistoryView():
            return history(ui, shown)
        case PlayerPageView(record):
            return player_page(ui, record)
        case MatchSeatsView(summary):
            return match_seats(ui, summary)
        case WhoIsWhoView():
            return who_is_who(ui, shown)
        case KeyMomentsView():
            return key_moments(ui, shown)
        case LookBackView():
            return look_back(ui, shown)
        case ShareView():
            return share(ui, shown)
        case SettingsView(kept):
            return settings(ui, kept)
        case UnsavedView():
            return unsaved(ui, shown)
        case do.Introduction(step):
            return introduction(ui, step)
        case do.Invitation():
            return invitation(ui, shown)
        case do.InstallSteps():
            return install_steps(ui)
        case do.RulesSheet(edition):
            return rules(ui, edition)
        case do.Message():
            return message(ui, shown)
        case do.Question():
            return question(ui, shown)
        case do.Progress():
            return progress(ui, shown)
        case _:
            assert_never(shown)


def _public(ui: UiContext, shown: PublicSheetView) -> Contents:
    public = shown.public
    match shown.sheet:
        case do.Menu():
            return menu(ui, public)
        case do.Log():
            return log(ui, public)
        case do.HelpCard():
            return help_card(ui, public.table.edition, public_counts(public) if ui.settings.notes else None)
        case do.MatchRules():
            return rules(ui, public.table.edition, public)
        case do.Finish():
            return finish(ui, public)
        case do.WhoLooks():
            return who_looks(ui, public, shown.lookers)
        case do.SeatDetail(seat):
            return seat_detail(ui, public, seat)
        case _:
            assert_never(shown.sheet)


def _private(ui: UiContext, sheet: do.PrivateSheet, scene: PrivateScene) -> Contents:
    match sheet:
        case do.Notebook():
            return notebook(ui, scene)
        case do.CardCounts():
            return help_card(ui, scene.public.table.edition, unseen(scene.view))
        case _:
            assert_never(sheet)


def _of_new_game(ui: UiContext, shown: NewGameSheetView) -> Contents:
    match shown.sheet:
        case do.HouseRules():
            return house_rules(ui, shown.screen.form)
        case do.WhichPlayer():
            return player_list(ui, shown.screen.others, do.SeatPlayer)
        case do.WhichRival(key):
            return which_rival(ui, key, shown.screen.form.setup.seats)
        case _:
            assert_never(shown.sheet)
