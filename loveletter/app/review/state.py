from typing import NamedTuple

from loveletter.bots.appraisal import Appraisal
from loveletter.table.analysis import Decision, KeyMoment
from loveletter.table.review import Review


class ReviewState(NamedTuple):
    review: Review
    first_round: int
    decisions: tuple[Decision, ...]
    """The decisions of every person, in the order of play."""
    people: tuple[int, ...]
    seat: int
    judged: tuple[tuple[Decision, Appraisal], ...] = ()
    moments: tuple[KeyMoment, ...] = ()

    @property
    def to_judge(self) -> list[Decision]:
        return [one for one in self.decisions if one.view.seat == self.seat][len(self.judged) :]
