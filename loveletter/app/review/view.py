from loveletter.table.analysis import KeyMoment
from loveletter.table.review import Moment
from loveletter.table.seat import Seat

from ..data import Data
from .actions import KeyMoments, LookBack
from .state import ReviewState


class KeyMomentsView(Data):
    seats: tuple[Seat, ...]
    people: tuple[int, ...]
    seat: int
    first_round: int
    moments: tuple[KeyMoment, ...]
    at: int
    percent: int


class LookBackView(Data):
    seats: tuple[Seat, ...]
    moment: Moment
    round: int
    rounds: int
    step: int
    steps: int


def key_moments(shown: KeyMoments, state: ReviewState) -> KeyMomentsView:
    done, left = len(state.judged), len(state.to_judge)
    losses = [moment.appraisal.loss for moment in state.moments] or [0]
    at = losses.index(max(losses)) if shown.at is None else min(shown.at, len(losses) - 1)
    percent = 100 * done // (done + left) if left else 100
    return KeyMomentsView(
        state.review.seats, state.people, state.seat, state.first_round, state.moments, at, percent
    )


def look_back(shown: LookBack, state: ReviewState) -> LookBackView:
    review, moments = state.review, state.review.moments(shown.round)
    return LookBackView(
        review.seats, moments[shown.step], shown.round, review.rounds, shown.step, len(moments)
    )
