from loveletter.table.history.summary import Summary
from loveletter.table.review import Review

from ..data import Action, Deliberate, Sheet


class KeyMoments(Sheet):
    at: int | None = None
    """None for the costliest."""


class LookBack(Sheet):
    round: int
    step: int


class OpenReview(Deliberate):
    summary: Summary | None = None
    """None for the match on the table."""


class BeginReview(Action):
    review: Review
    whole: bool
    """Whether it is of the whole match, or of its last round."""


class ReviewSeat(Action):
    seat: int


class JudgeNext(Action): ...


class TryAgain(Deliberate):
    round: int
    step: int


ReviewAction = OpenReview | BeginReview | ReviewSeat | JudgeNext | TryAgain
