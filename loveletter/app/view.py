"""All that the screens are given, put together from the features' views. Nothing here changes anything."""

from typing import NamedTuple, assert_never, cast

from loveletter.engine import Edition
from loveletter.table.scenes import PublicState
from loveletter.table.storage.settings import Settings
from loveletter.text.phrase import Phrase
from loveletter.text.words import Words

from . import actions as do
from .data import Data, Readiness, Sheet
from .device import DeviceInfo
from .history import view as history
from .match import view as match
from .match.flat import view as flat
from .model import Model
from .modes import Mode
from .names import view as names
from .new_game import view as new_game
from .notices import view as notices
from .players import view as players
from .puzzles import view as puzzles
from .review import view as review
from .rivals import view as rivals
from .seating import view as seating
from .settings.view import SettingsView
from .transfer.view import ShareView, WhoIsWhoView, who_is_who


class HomeScreen(Data):
    saves: tuple[tuple[int, PublicState], ...]
    """Each with its table's number. The one to continue comes first."""
    letters: puzzles.Progress


class TroubleScreen(Data):
    in_match: bool


Screen = HomeScreen | new_game.NewGameScreen | TroubleScreen | match.MatchScreen

# fmt: off
PlainSheet = (
    do.Message | do.Question | do.Progress | do.Introduction | do.RulesSheet | do.Invitation | do.InstallSteps
)
"""A sheet that needs nothing but itself is its own view."""
MatchSheet = do.PublicSheet | do.PrivateSheet | do.Hint | do.PastMove | do.ShareSheet
AnySheet = (
    PlainSheet | MatchSheet | do.NewGameSheet | do.SeatingSheet | do.SettingsSheet | do.UnsavedSheet
    | do.RivalsSheet | do.NameSheet | do.PlayerList | do.PlayerSheet | do.MergeSheet
    | do.HistorySheet | do.PlayerPage | do.KeyMoments | do.LookBack
    | do.MatchSeats | do.WhoIsWhoSheet | do.WhoIsThis | do.LettersSheet
)
SheetView = (
    PlainSheet | match.PublicSheetView | match.PrivateSheetView | match.HintView | ShareView
    | new_game.NewGameSheetView | seating.SeatingView | SettingsView | notices.UnsavedView
    | rivals.RivalsView | names.NameView | players.PlayerListView | players.PlayerView
    | history.HistoryView | history.PlayerPageView | review.KeyMomentsView | review.LookBackView
    | history.MatchSeatsView | WhoIsWhoView | puzzles.LettersView | match.PastMoveView
)
# fmt: on


class Reading(NamedTuple):
    """The language and text size of whoever the letter is addressed to."""

    say: Words
    text_size: int


class View(NamedTuple):
    screen: Screen
    sheets: tuple[SheetView, ...]
    notice: notices.Notice | None
    mode: Mode | None
    tip: Phrase
    tip_is_folded: bool
    say: Words
    settings: Settings
    reading: Reading
    info: DeviceInfo
    size: do.Resized
    flat: flat.FlatView | None
    """If the device lies in everyone's sight, so that secrets show only in trays."""
    readiness: Readiness
    edition: Edition | None
    """Of the match that is on the screen."""
    revision: int = 0


def view_of(model: Model) -> View:
    screen, scene, reader = screen_of(model), model.scene, model.readers_settings
    sheets = (sheet_view(model, sheet, screen) for sheet in model.navigation.sheets)
    # A banner that came and went would move the seats of a flat table.
    playing = scene is not None and not (scene.public.won or model.practice or model.flat)
    watching = (
        scene is not None and playing and (isinstance(screen, match.TableScreen) or not scene.public.covers)
    )
    return View(
        screen=screen,
        sheets=tuple(filter(None, sheets)),
        notice=notices.notice(
            model.notices, model.evening, scene is not None, watching and model.device.info.plays_sound
        ),
        mode=model.mode,
        tip=model.practice.tip if model.practice else Phrase(),
        tip_is_folded=bool(model.practice and model.practice.folded),
        say=model.say,
        settings=model.settings,
        reading=Reading(model.words(reader), reader.text_size),
        info=model.device.info,
        size=model.size,
        flat=flat.view(model.lying, model.evening, model.words, model.angle) if model.flat else None,
        readiness=model.guard.readiness,
        edition=scene.public.table.edition if scene else None,
    )


def screen_of(model: Model) -> Screen:
    evening, scene = model.evening, model.table.scene
    match model.navigation.page:
        case "match" if scene:
            return match.screen(model.match, scene, model.last_key)
        case "home" | "match":
            tables = sorted(enumerate(evening.tables), key=lambda pair: pair[1] is not evening.latest)
            saves = tuple((number, table.scene.public) for number, table in tables if table.scene)
            return HomeScreen(saves, puzzles.progress(evening.letters, model.clock.day()))
        case "new_game":
            return new_game.screen(model.form, evening)
        case "trouble":
            return TroubleScreen(in_match=scene is not None)
        case _:
            assert_never(model.navigation.page)


def sheet_view(model: Model, opened: Sheet, screen: Screen) -> SheetView | None:
    """None if the thing that it shows has gone. A test holds `AnySheet` to every kind of sheet."""
    sheet, evening = cast(AnySheet, opened), model.evening
    if isinstance(sheet, PlainSheet):
        return sheet
    if isinstance(sheet, MatchSheet):
        return _match_sheet(model, sheet, screen) if isinstance(screen, match.MatchScreen) else None
    if isinstance(sheet, do.NewGameSheet):
        return (
            new_game.NewGameSheetView(sheet, screen) if isinstance(screen, new_game.NewGameScreen) else None
        )
    match sheet:
        case do.SeatingSheet():
            return seating.sheet(model.real_table)
        case do.SettingsSheet():
            return SettingsView(len(evening.kept))
        case do.UnsavedSheet():
            return notices.UnsavedView(model.real_table.scene is not None, len(evening.history.waiting))
        case do.RivalsSheet():
            return rivals.sheet(evening)
        case do.LettersSheet():
            return puzzles.sheet(sheet, evening.letters, model.clock.day())
        case do.NameSheet():
            return names.sheet(sheet, model.names, evening.players, model.real_table.everyone)
        case do.PlayerList():
            return players.PlayerListView(evening.players.listed)
        case do.PlayerSheet() | do.MergeSheet():
            return players.sheet(sheet, evening)
        case do.HistorySheet():
            return history.sheet(sheet, evening, model.clock.today(), model.notices.may_be_evicted)
        case do.PlayerPage():
            return history.page(sheet, evening)
        case do.MatchSeats():
            return history.seats(sheet, evening.standings)
        case do.WhoIsWhoSheet() | do.WhoIsThis():
            return who_is_who(sheet, model.importing, evening.players)
        case do.KeyMoments():
            return model.review and review.key_moments(sheet, model.review)
        case do.LookBack():
            return model.review and review.look_back(sheet, model.review)
        case _:
            assert_never(sheet)


def _match_sheet(model: Model, sheet: MatchSheet, screen: match.MatchScreen) -> SheetView | None:
    assert model.scene
    if isinstance(sheet, do.PublicSheet):
        return match.public_sheet(sheet, screen, model.scene)
    if isinstance(sheet, do.ShareSheet):
        return (
            ShareView(screen.end, screen.streak, sheet.taking)
            if isinstance(screen, match.MatchEndScreen)
            else None
        )
    if not (letter := match.private_scene(screen)):
        return None
    if isinstance(sheet, do.Hint):
        return match.hint(model.match, letter, model.say)
    if isinstance(sheet, do.PastMove):
        return match.past_move(sheet, model.table, letter, model.say)
    return match.PrivateSheetView(sheet, letter)
