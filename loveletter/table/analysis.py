"""A person's decisions judged from what they could know, and the few that mattered."""

from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from loveletter.bots.appraisal import Appraisal, Judged, appraise
from loveletter.engine import Move, Play, SeatView
from loveletter.engine.legal import legal_plays

from .review import Moment, Review

_MOST_MOMENTS = 3


class Decision(NamedTuple):
    round: int
    step: int
    moment: Moment
    view: SeatView
    move: Move


class KeyMoment(NamedTuple):
    decision: Decision
    appraisal: Appraisal
    chances: tuple[float, ...]
    """Of the round: at the deal, after each of the person's decisions, and at its end."""
    point: int
    """This decision's place among them."""
    ends: bool
    """Whether the round was played to its end."""


def decisions(review: Review, rounds: Sequence[int]) -> list[Decision]:
    """Every person's."""
    return [
        Decision(number, step, moment, moment.view, moment.move)
        for number in rounds
        for step, moment in enumerate(review.moments(number))
        if moment.view and moment.move
    ]


def judge(view: SeatView, played: Move | None) -> Appraisal:
    """Seeded, so that asking twice gives one answer."""
    return appraise(view, played, Random(0))


def hint_for(view: SeatView) -> Judged | None:
    """What the review will call best. There is none for a fall, or once another card is face up."""
    table, whole = view.table, view
    if view.falling:
        return None
    if isinstance(view.legal_moves[0], Play):
        plays = legal_plays(table.edition, view.hand, view.seat, table.still_in, table.protected, table.mark)
        whole = view._replace(legal_moves=plays)
    best = judge(whole, None).best
    return best if best.move in view.legal_moves else None


def key_moments(review: Review, judged: Sequence[tuple[Decision, Appraisal]]) -> tuple[KeyMoment, ...]:
    """Of one person's decisions: the costliest, and then the biggest swings, in the order of play."""
    found = []
    for number, group in groupby(judged, lambda pair: pair[0].round):
        pairs, end = list(group), review.moments(number)[-1].after
        outcome = [float(pairs[0][0].view.seat in end.winners)] if end.ending else []
        dealt = 1 / (end.players - len(end.absent))
        chances = (dealt, *(appraisal.played.chance for _, appraisal in pairs), *outcome)
        found += [KeyMoment(*pair, chances, point, bool(outcome)) for point, pair in enumerate(pairs, 1)]
    chosen = sorted(found, key=_weight, reverse=True)[:_MOST_MOMENTS]
    return tuple(moment for moment in found if moment in chosen and len(moment.decision.view.legal_moves) > 1)


def _weight(moment: KeyMoment) -> tuple[bool, bool, float, float]:
    swing = abs(moment.chances[moment.point] - moment.chances[moment.point - 1])
    return len(moment.decision.view.legal_moves) > 1, moment.appraisal.is_fault, moment.appraisal.loss, swing
