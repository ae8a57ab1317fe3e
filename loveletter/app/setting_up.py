"""New game, the lesson, and taking a match up."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from loveletter.engine import Malformed
from loveletter.table import lesson
from loveletter.table.saved_match import SavedMatch
from loveletter.table.saves import Saves
from loveletter.table.setup import BOT_LEVELS, Seat, check_seats
from loveletter.table.storage import MemoryStorage
from loveletter.table.table import Table
from loveletter.text.words import default_names

from . import actions as do
from .form import Form
from .sheets import Question
from .state import NewGameScreen

if TYPE_CHECKING:
    from .session import Session

_PLAYED_BY = (None, *BOT_LEVELS)


class SettingUp:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._form: Form | None = None
        """Kept until a match starts, so that leaving the screen loses nothing that was typed."""

    @property
    def form(self) -> Form:
        setup = self._session.settings.setup
        return self._form or Form(setup, tuple(range(len(setup.seats))))

    def screen(self) -> NewGameScreen:
        try:
            check_seats(self.form.setup.tidied().seats, default_names)
        except Malformed as problem:
            return NewGameScreen(self.form, problem)
        return NewGameScreen(self.form, None)

    def handle(self, action: do.SettingUp) -> None:
        form = self.form
        match action:
            case do.AddSeat():
                self._form = form.added()
            case do.RemoveSeat(key):
                self._form = form.removed(key)
            case do.RaiseSeat(key):
                self._form = form.raised(key)
            case do.RenameSeat(key, name):
                self._form = form.edited(key, lambda seat: seat._replace(name=name))
            case do.NextPlayerKind(key):
                self._form = form.edited(key, _played_by_the_next)
            case do.ChooseStarter(key):
                self._form = form._replace(starter=key if key in form.keys else None)
            case do.SetRule(rule, value):
                self._form = form._replace(setup=form.setup._replace(**{rule: value}), moved=False)  # type: ignore[arg-type]
            case do.Start():
                self._start()
            case do.TakeUp(saved):
                self._session.spawn(self._take_up(saved))
            case do.BeginLesson():
                self._session.spawn(self._begin_lesson())
            case _:
                assert_never(action)

    def offer(self, saved: SavedMatch) -> None:
        """Take it up, asking first if it would replace a match that is not over."""
        if self._session.running:
            self._session.open(Question("replace.ask", do.TakeUp(saved)))
        else:
            self.handle(do.TakeUp(saved))

    def _start(self) -> None:
        session, form = self._session, self.form
        if self.screen().problem:
            return
        setup, starter = form.setup.tidied(), None if form.starter is None else form.keys.index(form.starter)
        session.change_settings(session.settings._replace(setup=setup))
        self._form = None
        self.offer(SavedMatch.begin(setup, starter, session.clock.today(), session.rng))

    async def _take_up(self, saved: SavedMatch) -> None:
        session = self._session
        await session.real_table.take_up(saved)
        session.go("match", session.real_table)
        session.device.ask_to_persist()

    async def _begin_lesson(self) -> None:
        session = self._session
        table = Table(Saves(MemoryStorage(), session.reader), session.rng, lesson.scripted)
        await table.take_up(lesson.lesson_match(session.say(f"lesson.name.{seat}") for seat in range(3)))
        session.go("match", table)


def _played_by_the_next(seat: Seat) -> Seat:
    return seat._replace(bot=_PLAYED_BY[(_PLAYED_BY.index(seat.bot) + 1) % len(_PLAYED_BY)])
