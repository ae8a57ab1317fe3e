"""The eight cards of Classic. Every edition is built on them."""

from ..card import Card, Chooses
from ..draft import Draft
from ..events import Ambushed
from ..moves import Play


def _guard(draft: Draft, seat: int, play: Play) -> None:
    (target,) = play.targets
    (held,) = draft.hands[target]
    if held.ambushes is play.card:
        draft.events.append(Ambushed(seat, target, held))
        draft.put_out(seat)
        draft.discard_and_draw(target)
    elif draft.guess(seat, play):
        draft.put_out(target)


def _priest(draft: Draft, seat: int, play: Play) -> None:
    draft.look(seat, play.targets[0])


def _baron(draft: Draft, seat: int, play: Play) -> None:
    draft.compare(seat, play.targets[0], higher_loses=False)


def _handmaid(draft: Draft, seat: int, play: Play) -> None:
    draft.protect(seat)


def _prince(draft: Draft, seat: int, play: Play) -> None:
    draft.discard_and_draw(play.targets[0])


def _king(draft: Draft, seat: int, play: Play) -> None:
    draft.trade(seat, play.targets[0])


GUARD = Card("guard", Chooses(guess=True), _guard)
PRIEST = Card("priest", Chooses(), _priest)
BARON = Card("baron", Chooses(), _baron)
HANDMAID = Card("handmaid", effect=_handmaid)
PRINCE = Card("prince", Chooses(oneself=True), _prince, discards_hand=True)
KING = Card("king", Chooses(), _king)
COUNTESS = Card("countess", forced_by=(KING, PRINCE))
PRINCESS = Card("princess", fatal=True)
