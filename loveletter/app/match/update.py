from contextlib import suppress
from functools import partial
from typing import NamedTuple, assert_never

from loveletter.table.analysis import hint_for
from loveletter.table.choice import Choice
from loveletter.table.evening import Evening
from loveletter.table.scenes import Cover, MatchEnd, PrivateScene, Turn
from loveletter.table.storage.texts import StorageError
from loveletter.table.table import Table

from ..clock import Clock
from ..device import Device
from ..effects import Call, Effects, Run, Step, Timer
from ..navigation import OpenSheet
from ..requests import MoveChosen, PlayOn
from . import actions as do
from . import seal
from .stage import director
from .state import MatchState
from .turn import chosen

IDLE_SECONDS = 60


class MatchNeeds(NamedTuple):
    table: Table
    device: Device
    clock: Clock


def update(state: MatchState, action: do.MatchAction, needs: MatchNeeds) -> Step[MatchState]:
    table, scene = needs.table, needs.table.scene
    if isinstance(action, do.SealAction):
        return seal.update(state, action, table, needs.device, needs.clock)
    if isinstance(action, do.StageAction):
        stage, cues = director.update(state.stage, action, needs.device.info.reduced_motion)
        return state._replace(stage=stage), cues
    if isinstance(action, do.TableAction):
        return state, _at_the_table(action, table, needs.clock.today())
    if isinstance(action, do.ChoiceAction):
        choosing = state.choice if isinstance(scene, Turn) else None
        return state._replace(choice=chosen(choosing, action)) if choosing else state, []
    match action:
        case do.AskForHint():
            return (
                (_with_a_hint(state, scene), [OpenSheet(do.Hint())])
                if isinstance(scene, Turn)
                else (state, [])
            )
        case do.StreakCounted(end, streak):
            return state._replace(streak=streak) if end is scene else state, []
        case _:
            assert_never(action)


def new_scene(state: MatchState, table: Table, evening: Evening) -> Step[MatchState]:
    state, scene = state._replace(seal="resting", streak=0), table.scene
    if isinstance(scene, Turn):
        here = table, table.position
        kept = state.choice if state.chosen_at == here else None
        return state._replace(choice=_choice_in(scene, kept), chosen_at=here), []
    return state, [Run(_count_streak(evening, scene))] if isinstance(scene, MatchEnd) else []


def timers(table: Table, touches: int) -> list[Timer]:
    """A letter that nobody has touched for a minute is covered."""
    scene = table.scene
    is_open = isinstance(scene, PrivateScene) or (isinstance(scene, Cover) and scene.out_of_turn)
    return [Timer((scene, touches), IDLE_SECONDS, do.Hide)] if is_open else []


def _at_the_table(action: do.TableAction, table: Table, today: str) -> Effects:
    match action:
        case do.OpenLetter(cover):
            return [Run(table.open(cover))]
        case do.Hide() | do.StopLooking():
            return [Call(table.hide)]
        case do.AskToLook(seat):
            return [Call(partial(table.ask_to_look, seat))]
        case do.Confirm(turn, move):
            return [MoveChosen(turn, move), Run(table.play(turn, move))]
        case PlayOn(turn, move):
            return [Run(table.play(turn, move))]
        case do.Answer(question):
            return [Run(table.answer(question))]
        case do.PlayBot(bots_turn, move):
            return [Run(table.play_bot(bots_turn, move))]
        case do.PutAway(scene):
            return [Run(table.put_away(scene))]
        case do.NextRound(end):
            return [Run(table.go_on(end))]
        case do.Rematch(match_end):
            return [Run(table.rematch(match_end, today))]
        case do.DiscardMatch():
            return [Run(table.discard_match())]
        case _:
            assert_never(action)


def _with_a_hint(state: MatchState, turn: Turn) -> MatchState:
    return state if state.hint and state.hint[0] is turn else state._replace(hint=(turn, hint_for(turn.view)))


def _choice_in(turn: Turn, kept: Choice | None) -> Choice:
    if kept and (kept.turn.view, kept.turn.hand) == (turn.view, turn.hand):
        return kept._replace(turn=turn)
    choice, felling = Choice.begun(turn), turn.view.falling and turn.view.forced
    return choice.with_side(turn.hand.index(felling)) if felling else choice


async def _count_streak(evening: Evening, end: MatchEnd) -> Effects:
    winner, *sharing = end.winners
    if not (sharing or evening.history.waiting or winner in end.uncredited):
        with suppress(StorageError):
            return [
                do.StreakCounted(
                    end, await evening.streak(end.public.credited[winner], end.public.against_bots)
                )
            ]
    return []
