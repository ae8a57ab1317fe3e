"""The one place that knows every feature. It hands each action to its own, with only what that needs."""

from typing import assert_never, cast

from loveletter.table.scenes import Asking, Cover, RoundEnd, Turn
from loveletter.table.storage.settings import SPEEDS

from . import actions as do
from . import navigation
from .data import Action, Spaced
from .effects import Call, Effect, Effects, Timer
from .guard import update as guard
from .history import update as history
from .match import keys
from .match import update as match
from .match.flat import update as flat
from .match.flat.state import FlatState
from .match.stage import director
from .match.view import ShowdownScreen, TableScreen, TurnScreen, cover_of, private_scene, stage_is_playing
from .model import Model
from .modes import LESSON
from .names import update as names
from .new_game import update as new_game
from .notices import update as notices
from .players import update as players
from .practice import update as practice
from .puzzles import update as puzzles
from .requests import ChangeSettings, MoveChosen
from .review import update as review
from .rivals import update as rivals
from .seating import update as seating
from .settings import update as settings
from .transfer import importing
from .transfer import update as transfer
from .view import screen_of, sheet_view

# fmt: off
AnyAction = (
    do.MatchAction | do.FlatAction | do.GuardAction | do.NavigationAction | do.SettingsAction
    | do.NoticeAction | do.NewGameAction | do.RivalsAction | do.SeatingAction | do.PlayersAction
    | do.NamesAction | do.HistoryAction | do.ReviewAction | do.PracticeAction | do.TransferAction
    | do.ImportAction | do.PuzzleAction | do.Back | do.Touched | do.KeyPressed | do.Resized
)
"""A test holds this to every kind of action."""
# fmt: on


def update(model: Model, action: Action) -> Effects:
    effects = _route(model, cast(AnyAction, action))
    return [do.StartWaiting(), *effects] if isinstance(action, Spaced) else effects


def _route(model: Model, action: AnyAction) -> Effects:
    evening, device, place, effects = model.evening, model.device, model.navigation, cast(Effects, ())
    if isinstance(action, do.ChoiceAction) and model.flat:
        model.lying = flat.choose(model.lying, action)
    elif isinstance(action, do.Confirm) and model.mode and model.mode.puzzle:
        effects = puzzles.answer(model.mode.puzzle, action.turn, action.move, model.table, evening, model.rng)
    elif isinstance(action, do.PuzzleAction):
        shown = model.sheet(do.LettersSheet)
        effects = puzzles.update(action, shown, evening, device, model.clock.day(), model.say)
    elif isinstance(action, do.FlatAction):
        model.lying, effects = flat.update(model.lying, action, model.table, evening, device, model.clock)
    elif isinstance(action, do.MatchAction):
        needs = match.MatchNeeds(model.table, device, model.clock)
        model.match, effects = match.update(model.match, action, needs)
    elif isinstance(action, do.GuardAction):
        model.guard = guard.update(model.guard, action)
    elif isinstance(action, do.NavigationAction):
        effects = _navigate(model, action)
    elif isinstance(action, do.SettingsAction):
        effects = settings.update(action, evening, device, model.say)
    elif isinstance(action, do.NoticeAction):
        model.notices, effects = notices.update(model.notices, action, evening, device)
    elif isinstance(action, do.NewGameAction):
        on_screen, today = place.page == "new_game", model.clock.today()
        model.form, effects = new_game.update(
            model.form, action, evening, on_screen, today, model.rng, model.say
        )
    elif isinstance(action, do.RivalsAction):
        effects = rivals.update(action, evening)
    elif isinstance(action, do.SeatingAction):
        effects = seating.update(action, evening, model.real_table)
    elif isinstance(action, do.PlayersAction):
        effects = players.update(action, evening)
    elif isinstance(action, do.NamesAction):
        model.names, effects = names.update(model.names, action, model.sheet(do.NameSheet), model.say)
    elif isinstance(action, do.HistoryAction):
        effects = history.update(action, evening)
    elif isinstance(action, do.ReviewAction):
        model.review, effects = review.update(model.review, action, evening, model.table, model.say)
    elif isinstance(action, MoveChosen) and not model.practice:
        effects = [do.DeclineSound()]  # the first match offers sound until its first move
    elif isinstance(action, do.PracticeAction):
        model.practice, effects = practice.update(
            model.practice, action, place, evening.reader, model.rng, model.say
        )
    elif isinstance(action, do.ImportAction):
        model.importing, effects = importing.update(
            model.importing, action, evening, device, model.rng, model.say
        )
    elif isinstance(action, do.TransferAction):
        now = model.clock.date_and_time()
        effects = transfer.update(action, evening, model.real_table, place, device, now, model.say)
    elif isinstance(action, do.Back):
        effects = [_way_back(model)]
    elif isinstance(action, do.KeyPressed):
        model.keyed, effects = (action.key, model.touches), _for_the_key(model, action.key)
    elif isinstance(action, do.Resized):
        # The finger is no longer where it was on the table.
        moved = (action, model.angle) != model.laid_out
        model.size, model.laid_out, effects = (
            action,
            (action, model.angle),
            [do.CloseTrays()] if moved else [],
        )
    elif not isinstance(action, do.Touched):
        assert_never(action)
    return effects


def _navigate(model: Model, action: do.NavigationAction) -> Effects:
    """Leaving a page covers the hand, and opening a sheet closes the trays."""
    first: list[Effect] = [do.CloseTrays()] if isinstance(action, do.OpenSheet) else []
    if isinstance(action, do.Go | do.Resume):
        first = [Call(model.real_table.hide)]
        model.practice = model.practice if action == do.Go("match") else None
    model.navigation, effects = navigation.update(model.navigation, action)
    return [*first, *effects]


def _for_the_key(model: Model, key: str) -> Effects:
    if key == "Escape":
        return [do.Back()]
    screen = screen_of(model)
    choosing = (
        isinstance(screen, TurnScreen) and not model.navigation.sheets and keys.meaning(screen.choice, key)
    )
    return [choosing] if choosing else []


def _way_back(model: Model) -> Action:
    """Back closes a sheet, or covers a hand, or goes Home. The match stays saved."""
    if model.navigation.sheets:
        return do.CloseSheet()
    if model.lying.presses:
        return do.CloseTrays()
    if model.table.can_hide:
        return do.Hide()
    return do.AskToLeave() if model.practice else do.Go("home")


def follow_the_table(model: Model) -> Effects:
    """Tell the features if the table's scene has changed, which a save does whenever it ends."""
    effects: list[Effect] = []
    table, evening = model.table, model.evening
    if model.flat and table.can_hide:  # it has been laid down, or has grown, with a letter open
        table.hide()
    if table.scene is not model.followed:
        model.followed, model.navigation = table.scene, model.navigation.for_a_new_scene()
        model.match, counting = match.new_scene(model.match, table, evening)
        model.notices, saving = notices.new_scene(model.notices, evening, not model.real_table.unsaved)
        effects = [*counting, *saving]
    effects += _follow_the_flat_table(model)
    if scene := model.scene:
        stage, cues = director.follow(
            model.match.stage, table, scene, model.say, model.device.info.reduced_motion
        )
        model.match = model.match._replace(stage=stage)
        return [*effects, *cues]
    model.match = model.match._replace(stage=model.match.stage.left())
    if model.navigation.page == "match":  # the match has been ended, here or in another tab
        model.navigation = model.navigation._replace(page="home")
    return effects


def _follow_the_flat_table(model: Model) -> Effects:
    settings = model.evening.settings
    if not model.flat:
        model.lying = FlatState(pressed=model.lying.pressed)
        return []
    model.lying, effects = flat.follow(model.lying, model.table, model.evening)
    laid = [ChangeSettings(settings._replace(flat_angle=model.angle))] if settings.flat_angle < 0 else []
    return [*effects, *laid]


def follow_the_screen(model: Model) -> Effects:
    """Tell the features what is about to be shown, and close the sheets that have nothing left to show."""
    screen, place = screen_of(model), model.navigation
    sheets = tuple(sheet for sheet in place.sheets if sheet_view(model, sheet, screen))
    model.navigation = place._replace(sheets=sheets)
    if model.practice:
        model.practice = practice.follow(model.practice, stage_is_playing(screen), model.say)
    step: object = private_scene(screen) or (isinstance(screen, ShowdownScreen) and screen.end)
    if isinstance(screen, TableScreen) and isinstance(model.scene, Cover | Asking):
        step = model.scene  # the wait runs during the move, so that a letter can be opened as it arrives
    kinds = (sheet.topic if isinstance(sheet, do.Question) else type(sheet) for sheet in sheets)
    model.guard = guard.follow(model.guard, (type(screen), step, *kinds), cover_of(screen))
    model.notices, effects = notices.follow(model.notices, model.evening, model.say, do.ExportKept())
    if model.mode is LESSON and isinstance(model.scene, RoundEnd) and not model.evening.settings.learned:
        return [*effects, ChangeSettings(model.evening.settings._replace(learned=True))]
    return effects


def timers(model: Model) -> list[Timer]:
    """Every wait that is wanted now. The stage and the bots pause under a sheet."""
    reduced_motion, bot_seconds = model.device.info.reduced_motion, model.mode and model.mode.bot_seconds
    speed = model.evening.settings.speed
    pace = director.Pace(SPEEDS.get(speed, 1), reduced_motion, bot_seconds, answers_itself=speed == "fast")
    staging = model.scene and not model.navigation.sheets
    turn = model.scene if staging and isinstance(model.scene, Turn) and not model.match.stage.beat else None
    by_feature = [
        director.timers(model.match.stage, model.table, pace) if staging else [],
        match.timers(model.table, model.touches),
        flat.timers(model.lying),
        guard.timers(model.guard),
        notices.timers(model.notices, model.evening),
        review.timers(model.review, model.navigation.shows(do.KeyMoments)),
        puzzles.timers(model.mode and model.mode.puzzle, turn, model.rng),
        practice.timers(model.sheet(do.Introduction), reduced_motion),
    ]
    return [timer._replace(key=(number, timer.key)) for number, own in enumerate(by_feature) for timer in own]
