"""The review: key moments, worked out in the background, and stepping through with open hands."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from loveletter.engine import LoveLetterError
from loveletter.table.analysis import Decision, decisions, judge, key_moments
from loveletter.table.history.summary import Summary
from loveletter.table.review import Review
from loveletter.table.scenes import MatchEnd, RoundEnd
from loveletter.text.errors import cause_of

from . import actions as do
from .sheets import KeyMoments, LookBack, Message

if TYPE_CHECKING:
    from .session import Session


class Reviewing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._review: Review | None = None
        self._decisions: list[Decision] = []
        self._work: asyncio.Task[None] | None = None

    def handle(self, action: do.Reviewing) -> None:
        session, sheet = self._session, self._session.sheet(KeyMoments)
        match action:
            case do.OpenReview(summary):
                if summary:
                    session.spawn(self._open_match(summary))
                elif isinstance(scene := session.table.scene, RoundEnd | MatchEnd):
                    self._open(session.table.review(), whole=isinstance(scene, MatchEnd))
            case do.ReviewSeat(seat):
                if sheet:
                    self._begin(replace(sheet, seat=seat, moments=(), at=0, percent=0))
            case do.ShowMoment(at):
                if sheet and at < len(sheet.moments):
                    session.open(replace(sheet, at=at))
            case do.StepReview(round_, step):
                if sheet and (review := self._review):
                    moments = review.moments(round_)
                    session.open(
                        LookBack(review.seats, moments[step], round_, review.rounds, step, len(moments))
                    )
            case do.TryAgain(round_, step):
                if sheet and self._review:
                    session.spawn(session.practice.begin("again", self._review.again(round_, step)))
            case _:
                assert_never(action)

    async def _open_match(self, summary: Summary) -> None:
        session = self._session
        try:
            saved = await session.evening.history.open(summary)
        except LoveLetterError as error:
            session.open(Message(session.say("review"), cause_of(error, session.say)))
        else:
            seats = tuple(map(session.evening.players.today, saved.seats))
            self._open(Review(saved._replace(seats=seats)), whole=True)

    def _open(self, review: Review, whole: bool) -> None:
        rounds = range(0 if whole else review.rounds - 1, review.rounds)
        self._review, self._decisions = review, decisions(review, rounds)
        people = tuple(sorted({decision.view.seat for decision in self._decisions}))
        self._begin(KeyMoments(review.seats, people, people[0] if people else 0, rounds[0]))

    def _begin(self, sheet: KeyMoments) -> None:
        if self._work:
            self._work.cancel()
        self._session.open(sheet)
        self._work = self._session.spawn(self._judge(sheet))

    async def _judge(self, sheet: KeyMoments) -> None:
        session, judged = self._session, []
        own = [decision for decision in self._decisions if decision.view.seat == sheet.seat]
        for decision in own:
            await session.breathe()
            if not session.sheet(KeyMoments):
                return
            judged.append((decision, judge(decision.view, decision.move)))
            session.open(replace(sheet, percent=min(99, 100 * len(judged) // len(own))))
        assert self._review
        session.open(replace(sheet, moments=key_moments(self._review, judged), percent=100))
