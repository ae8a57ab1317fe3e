from contextlib import suppress
from typing import assert_never

from loveletter.engine import Keep, Redraw
from loveletter.table.analysis import hint_for
from loveletter.table.choice import Choice
from loveletter.table.evening import Evening
from loveletter.table.scenes import Asking, Cover, Turn
from loveletter.table.seat import Seat
from loveletter.table.storage.texts import StorageError
from loveletter.table.table import Table

from ...clock import Clock
from ...device import Device
from ...effects import Effects, Run, Step, Timer
from ...readers import preferred
from ...requests import ChangeSettings, MoveChosen
from ..actions import ChoiceAction
from ..turn import chosen
from ..update import IDLE_SECONDS
from . import actions as do
from . import gesture
from .state import FlatState


def update(
    state: FlatState, action: do.FlatAction, table: Table, evening: Evening, device: Device, clock: Clock
) -> Step[FlatState]:
    if isinstance(action, do.TrayAction):
        state, effects = gesture.update(state, action, device, clock)
        return _advised(state, evening), effects
    match action:
        case do.PushCard(cover, side):
            if cover != state.scene or not (turn := state.turn) or state.choice or side in state.under:
                return state, []
            state, effects = _pushed(state.with_press(cover.addressee, None), cover, turn, side, table)
            learned = evening.settings._replace(flat_learned=True)
            return state, [
                *effects,
                *([ChangeSettings(learned)] if effects and learned != evening.settings else []),
            ]
        case do.MakeMove(cover, move):
            if cover != state.scene or not state.turn:
                return state, []
            return state, [MoveChosen(state.turn, move), Run(table.play_in_the_open(cover, move))]
        case do.PassOver(cover):
            return state, [Run(table.put_away(cover))]
        case do.RecordRead(match, wins):
            return state._replace(record=(match, wins)), []
        case _:
            assert_never(action)


def choose(state: FlatState, action: ChoiceAction) -> FlatState:
    return state._replace(choice=chosen(state.choice, action)) if state.choice else state


def follow(state: FlatState, table: Table, evening: Evening) -> Step[FlatState]:
    """A finger that is looking goes on looking when someone else moves, but must choose its card anew."""
    if (scene := table.scene) is state.scene or not scene:
        return state, []
    seats = scene.public.seats
    letters = {seat: letter for seat in range(len(seats)) if (letter := table.letter_of(seat))}
    asked = scene.play.targets if isinstance(scene, Asking) else ()
    presses = {
        seat: press._replace(side=None, past=False)
        for seat, press in state.presses.items()
        if press.released and seat in letters and seat not in asked
    }
    effects: Effects = []
    if state.record[0] != table.match_id:
        state = state._replace(record=(table.match_id, None))
        # Only a match's first deal tells it, so one that is resumed later need not read the history.
        is_wanted = len(seats) == 2 and not any(scene.public.tokens)
        effects = [Run(_read_record(evening, table.match_id, *seats))] if is_wanted else []
    state = FlatState(scene, letters, presses, state.pressed, record=state.record)
    return state._replace(choice=_in_the_open(state.turn)), effects


def timers(state: FlatState) -> list[Timer]:
    scene = state.scene
    due = [Timer(scene, 0, lambda: do.PassOver(scene))] if isinstance(scene, Cover) and not state.turn else []
    return [*due, *(_closing(seat, press.number) for seat, press in state.presses.items())]


def _closing(seat: int, press: int) -> Timer:
    return Timer(press, IDLE_SECONDS, lambda: do.CloseTray(seat, press))


def _in_the_open(turn: Turn | None) -> Choice | None:
    choice = Choice.begun(turn) if turn else None
    return choice if choice and (choice.card or choice.kind is Redraw) else None


def _pushed(state: FlatState, cover: Cover, turn: Turn, side: int, table: Table) -> Step[FlatState]:
    choice = Choice(turn, side)
    if choice.kind is Keep:
        under = (*state.under, side)
        kept, *others = (card for at, card in enumerate(turn.hand) if at not in under)
        if others:
            return state._replace(under=under), []
        return state, [do.MakeMove(cover, Keep(kept, tuple(turn.hand[at] for at in under)))]
    if len(choice.plays) > 1:
        return state, [Run(table.show(cover, turn.hand[side]))]
    return state, [do.MakeMove(cover, play) for play in choice.plays]


def _advised(state: FlatState, evening: Evening) -> FlatState:
    if state.advice or not (turn := state.turn):
        return state
    press, seat = state.presses.get(turn.view.seat), turn.public.seats[turn.view.seat]
    wanted = press and press.is_open and preferred(evening.settings, evening.players, seat).hints
    return state._replace(advice=hint_for(turn.view)) if wanted else state


async def _read_record(evening: Evening, match: str | None, first: Seat, second: Seat) -> Effects:
    with suppress(StorageError):
        standings = await evening.read_history()
        if (one := evening.players.get(first.identity)) and (other := evening.players.get(second.identity)):
            met = (tally for tally in standings.page(one.id).opponents if tally.opponent == other)
            return [do.RecordRead(match, (tally.won, tally.lost)) for tally in met]
    return []
