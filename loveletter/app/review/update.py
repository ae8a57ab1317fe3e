from typing import assert_never

from loveletter.engine import LoveLetterError
from loveletter.table.analysis import decisions, judge, key_moments
from loveletter.table.evening import Evening
from loveletter.table.history.summary import Summary
from loveletter.table.review import Review
from loveletter.table.scenes import MatchEnd, RoundEnd
from loveletter.table.table import Table
from loveletter.text.errors import cause_of
from loveletter.text.words import Words

from ..effects import Effects, Run, Step, Timer
from ..modes import SECOND_TRY
from ..navigation import Message, OpenSheet
from ..requests import BeginPractice
from .actions import BeginReview, JudgeNext, KeyMoments, OpenReview, ReviewAction, ReviewSeat, TryAgain
from .state import ReviewState


def update(
    state: ReviewState | None, action: ReviewAction, evening: Evening, table: Table, say: Words
) -> Step[ReviewState | None]:
    if isinstance(action, OpenReview):
        if action.summary:
            return state, [Run(_read(evening, action.summary, say))]
        over = isinstance(table.scene, RoundEnd | MatchEnd)
        return state, [BeginReview(table.review(), isinstance(table.scene, MatchEnd))] if over else []
    if isinstance(action, BeginReview):
        rounds = range(0 if action.whole else action.review.rounds - 1, action.review.rounds)
        made = tuple(decisions(action.review, rounds))
        people = action.review.people(rounds)
        first = min((decision.view.seat for decision in made), default=people[0])
        return ReviewState(action.review, rounds[0], made, people, first), [OpenSheet(KeyMoments())]
    if not state:
        return state, []
    match action:
        case ReviewSeat(seat):
            return state._replace(seat=seat, judged=(), moments=()), [OpenSheet(KeyMoments())]
        case JudgeNext():
            decision, *rest = state.to_judge
            judged = (*state.judged, (decision, judge(decision.view, decision.move)))
            return state._replace(
                judged=judged, moments=() if rest else key_moments(state.review, judged)
            ), []
        case TryAgain(round_, step):
            return state, [BeginPractice(SECOND_TRY, state.review.again(round_, step))]
        case _:
            assert_never(action)


def timers(state: ReviewState | None, on_screen: bool) -> list[Timer]:
    """One decision is judged at a time, so that the screen shows the progress and hears a touch."""
    if not (state and on_screen and state.to_judge):
        return []
    return [Timer((state.review, state.seat, len(state.judged)), 0.001, JudgeNext)]


async def _read(evening: Evening, summary: Summary, say: Words) -> Effects:
    try:
        saved = await evening.history.open(summary)
    except LoveLetterError as error:
        return [OpenSheet(Message(say("review"), cause_of(error, say)))]
    seats = (*summary.seats, *map(evening.players.today, saved.seats[len(summary.seats) :]))
    return [BeginReview(Review(saved._replace(seats=seats)), whole=True)]
