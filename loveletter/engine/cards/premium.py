"""The nine cards that the Premium edition adds."""

from ..card import Card, Chooses, FollowUp
from ..draft import Draft
from ..events import Answered
from ..moves import Play, Redraw
from .classic import GUARD, PRINCESS


def _jester(draft: Draft, seat: int, play: Play) -> None:
    draft.back(seat, play.targets[0])


def _pay_bets(draft: Draft) -> None:
    for seat, target in draft.bets:
        if target in draft.winners:
            draft.earn(seat, JESTER)


def _cardinal(draft: Draft, seat: int, play: Play) -> None:
    assert play.look is not None
    draft.trade(*play.targets)
    draft.look(seat, play.look)


def _baroness(draft: Draft, seat: int, play: Play) -> None:
    for target in play.targets:
        draft.look(seat, target)


def _sycophant(draft: Draft, seat: int, play: Play) -> None:
    draft.put_mark(seat, play.targets[0])


def _dowager_queen(draft: Draft, seat: int, play: Play) -> None:
    draft.compare(seat, play.targets[0], higher_loses=True)


def _bishop(draft: Draft, seat: int, play: Play) -> None:
    if draft.guess(seat, play):
        draft.earn(seat, play.card)
        draft.ask(play.targets[0], play.card)


def _answers(hand: tuple[Card, ...]) -> tuple[Redraw, ...]:
    return (Redraw(False), Redraw(True))


def _answer(draft: Draft, seat: int, move: Redraw) -> None:
    draft.events.append(Answered(seat, move.redraw))
    if move.redraw:
        draft.discard_and_draw(seat)


ASSASSIN = Card("assassin", ambushes=GUARD)
JESTER: Card = Card("jester", Chooses(), _jester, at_round_end=_pay_bets)
CARDINAL = Card("cardinal", Chooses(counts=(2,), oneself=True, look=True), _cardinal)
BARONESS = Card("baroness", Chooses(counts=(1, 2)), _baroness)
SYCOPHANT = Card("sycophant", Chooses(oneself=True), _sycophant)
COUNT = Card("count", showdown_bonus=1)
CONSTABLE = Card("constable", token_when_out=True)
DOWAGER_QUEEN = Card("dowager_queen", Chooses(), _dowager_queen)
BISHOP = Card("bishop", Chooses(guess=True), _bishop, FollowUp(_answers, _answer), yields_to=PRINCESS)
