from functools import partial
from random import Random
from typing import NamedTuple, assert_never

from loveletter.engine import Move
from loveletter.table import lesson
from loveletter.table.analysis import judge
from loveletter.table.scenes import RoundEnd, Turn
from loveletter.table.storage.document import Reader
from loveletter.table.storage.saves import Saves
from loveletter.table.storage.texts import MemoryStorage
from loveletter.table.table import Table
from loveletter.text.phrase import Phrase
from loveletter.text.words import Words

from ..effects import Effects, Run, Step, Timer
from ..modes import LESSON, Mode
from ..navigation import Go, Navigation, OpenSheet, Question, Resume
from ..requests import BeginPractice, MoveChosen
from . import actions as do

_STEP_SECONDS = 5


class Practice(NamedTuple):
    mode: Mode
    table: Table
    way_back: Navigation
    tip: Phrase = Phrase()
    judged: bool = False
    folded: bool = False


def update(
    state: Practice | None,
    action: do.PracticeAction,
    place: Navigation,
    reader: Reader,
    rng: Random,
    say: Words,
) -> Step[Practice | None]:
    match action:
        case do.ShowIntroduction(step):
            return state, [OpenSheet(do.Introduction(step))]
        case do.BeginLesson():
            names = ("", say("lesson.name.1"), say("lesson.name.2"))
            return state, [BeginPractice(LESSON, lesson.lesson_match(names))]
        case BeginPractice():
            return state, [Run(_deal(action, reader, rng))]
        case do.PracticeDealt(mode, table):
            way_back = state.way_back if state else place if mode.returns else Navigation()
            return Practice(mode, table, way_back), [Go("match")]
        case MoveChosen(turn, move):
            if state and state.mode.judges_the_move and not state.judged:
                return state._replace(tip=_verdict(turn, move, say), judged=True, folded=False), []
            return state, []
        case do.FoldTip(folded):
            return state and state._replace(folded=folded), []
        case do.AskToLeave():
            topic = (
                state.mode.before_leaving if state and not isinstance(state.table.scene, RoundEnd) else None
            )
            return state, [OpenSheet(Question(topic, do.LeavePractice())) if topic else do.LeavePractice()]
        case do.LeavePractice():
            page, sheets, number = state.way_back if state else place
            return state, [Resume(number) if page == "match" else Go(page), *map(OpenSheet, sheets)]
        case _:
            assert_never(action)


def follow(state: Practice, stage_is_playing: bool, say: Words) -> Practice:
    """The coach waits for the stage, or the tip would give the answer away."""
    tip, scene = state.mode.tip, state.table.scene
    if state.judged or not (tip and scene) or (stage_is_playing and state.tip):
        return state
    words = say(tip if isinstance(tip, str) else tip(scene))
    return state._replace(tip=words, folded=state.folded and words == state.tip)


def timers(shown: do.Introduction | None, reduced_motion: bool) -> list[Timer]:
    """The introduction moves on by itself, except with reduced motion: then the reader sets the pace."""
    if not shown or reduced_motion or shown.step + 1 == len(do.INTRODUCTION):
        return []
    return [Timer(shown, _STEP_SECONDS, partial(do.ShowIntroduction, shown.step + 1))]


async def _deal(request: BeginPractice, reader: Reader, rng: Random) -> Effects:
    table = Table(Saves(MemoryStorage(), reader), rng, request.mode.bots)
    await table.take_up(request.saved)
    return [do.PracticeDealt(request.mode, table)]


def _verdict(turn: Turn, move: Move, say: Words) -> Phrase:
    appraisal = judge(turn.view, move)
    if appraisal.verdict == "lost":
        return say("reason.lost")
    played, best = round(100 * appraisal.played.chance), round(100 * appraisal.best.chance)
    return say("again.worse" if appraisal.is_fault else "again.good", played=played, best=best)
