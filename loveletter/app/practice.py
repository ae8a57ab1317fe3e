"""What is played or watched to learn, and is never saved: the introduction, the lesson, and a second try."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, assert_never

from loveletter.engine import Move
from loveletter.table import lesson
from loveletter.table.analysis import judge
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import Turn
from loveletter.table.seat import bot_move
from loveletter.table.storage.saves import Saves
from loveletter.table.storage.texts import MemoryStorage
from loveletter.table.table import Chooser, Table
from loveletter.text.phrase import Phrase

from . import actions as do
from .sheets import INTRODUCTION, Introduction, Sheet
from .state import Screen, ShowdownScreen, TableScreen

if TYPE_CHECKING:
    from .session import Session

_STEP_SECONDS = 5


class Practice:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._kind: Literal["lesson", "again"] = "lesson"
        self._came_from: tuple[do.Page, tuple[Sheet, ...]] = ("home", ())
        self._tip = Phrase()
        self._judged = False

    @property
    def kind(self) -> Literal["lesson", "again"] | None:
        return None if self._session.table is self._session.real_table else self._kind

    def handle(self, action: do.Practising) -> None:
        session = self._session
        match action:
            case do.ShowIntroduction(step):
                session.open(shown := Introduction(step))
                session.spawn(self._move_on(shown))
            case do.BeginLesson():
                match = lesson.lesson_match(session.say(f"lesson.name.{seat}") for seat in range(3))
                session.spawn(self.begin("lesson", match, lesson.scripted))
            case do.LeavePractice():
                if self.kind:
                    page, sheets = self._came_from
                    session.go(page, session.real_table)
                    session.publish()
                    for sheet in sheets:
                        session.open(sheet)
            case _:
                assert_never(action)

    async def begin(
        self, kind: Literal["lesson", "again"], saved: SavedMatch, choose: Chooser = bot_move
    ) -> None:
        session = self._session
        table = Table(Saves(MemoryStorage(), session.reader), session.rng, choose)
        await table.take_up(saved)
        if not self.kind:
            self._came_from = (session.page, session.state.sheets) if kind == "again" else ("home", ())
        self._kind, self._tip, self._judged = kind, session.say("again.tip"), False
        session.go("match", table)

    def weigh(self, turn: Turn, move: Move) -> None:
        """Only the decision that is tried again is judged."""
        if self.kind == "again" and not self._judged:
            appraisal, self._judged = judge(turn.view, move), True
            played, best = round(100 * appraisal.played_chance), round(100 * appraisal.best_chance)
            key = "again.good" if appraisal.equally_good else "again.worse"
            self._tip = self._session.say(key, played=played, best=best)

    def tip(self, screen: Screen) -> Phrase:
        scene = self._session.table.scene
        if not (self.kind and scene):
            return Phrase()
        # The coach waits for the stage, or the tip would give the answer away.
        staging = isinstance(screen, TableScreen) and not screen.waiting
        if (
            self.kind == "lesson"
            and not staging
            and not (isinstance(screen, ShowdownScreen) and not screen.end)
        ):
            self._tip = self._session.say(f"lesson.{lesson.step(scene)}")
        return self._tip

    async def _move_on(self, shown: Introduction) -> None:
        """Not with reduced motion: then the reader sets the pace."""
        session = self._session
        await session.clock.sleep(_STEP_SECONDS)
        more = shown.step + 1 < len(INTRODUCTION) and not session.device.info.reduced_motion
        if more and session.sheet(Introduction) is shown:
            self.handle(do.ShowIntroduction(shown.step + 1))
