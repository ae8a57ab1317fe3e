"""The history, and stepping through a finished round."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, assert_never

from loveletter.engine import LoveLetterError
from loveletter.table.history import Summary, tallies
from loveletter.table.review import Review, advice
from loveletter.table.scenes import MatchEnd, RoundEnd
from loveletter.text.errors import cause_of

from . import actions as do
from .sheets import HistorySheet, LookBack, Message

if TYPE_CHECKING:
    from .session import Session

_PAGE = 12


class LookingBack:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._review: Review | None = None

    def handle(self, action: do.LookingBack) -> None:
        session = self._session
        match action:
            case do.OpenHistory():
                session.spawn(self._open_history())
            case do.ShowMore():
                if sheet := session.sheet(HistorySheet):
                    session.open(replace(sheet, listed=sheet.listed + 2 * _PAGE))
            case do.ClearHistory():
                session.spawn(self._clear())
            case do.OpenReview(summary):
                if summary:
                    session.spawn(self._open_match(summary))
                elif isinstance(session.table.scene, RoundEnd | MatchEnd):
                    self._review = session.table.review()
                    self._step(self._review.rounds - 1, 0)
            case do.StepReview(round_, step):
                if session.sheet(LookBack):
                    self._step(round_, step)
            case do.AskAdvice():
                if (looking := session.sheet(LookBack)) and looking.moment.view:
                    session.open(replace(looking, advice=advice(looking.moment.view)))
            case _:
                assert_never(action)

    async def refresh(self) -> None:
        if self._session.sheet(HistorySheet):
            await self._open_history()

    async def _open_history(self) -> None:
        summaries = tuple(await self._session.saves.history.summaries())
        totals = tuple(tallies(summaries, cache(self._session.say.name)))
        self._session.open(HistorySheet(summaries, totals, _PAGE))

    async def _clear(self) -> None:
        await self._session.saves.history.clear()
        await self.refresh()

    async def _open_match(self, summary: Summary) -> None:
        session = self._session
        try:
            self._review = Review(await session.saves.history.open(summary))
        except LoveLetterError as error:
            session.open(Message(session.say("review"), cause_of(error, session.say)))
        else:
            self._step(0, 0)

    def _step(self, round_: int, step: int) -> None:
        assert self._review
        review, moments = self._review, self._review.moments(round_)
        self._session.open(LookBack(review.seats, moments[step], round_, review.rounds, step, len(moments)))
