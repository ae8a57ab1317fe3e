"""The two cards that the 2019 edition adds."""

from itertools import permutations

from ..card import Card, FollowUp
from ..draft import Draft
from ..events import Cancelled, PutUnder
from ..moves import Keep, Play

CHANCELLOR_DRAWS = 2


def _pay_the_lone_spy(draft: Draft) -> None:
    spies = [seat for seat in draft.still_in if SPY in draft.discards[seat]]
    if len(spies) == 1:
        draft.earn(spies[0], SPY)
    elif spies:
        draft.events.append(Cancelled(SPY, tuple(spies)))


def _chancellor(draft: Draft, seat: int, play: Play) -> None:
    if draft.pile:
        for _ in draft.pile[:CHANCELLOR_DRAWS]:
            draft.draw(seat)
        draft.ask(seat, play.card)


def _ways_to_keep(hand: tuple[Card, ...]) -> tuple[Keep, ...]:
    orders = permutations(sorted(hand, key=lambda card: card.name))
    return tuple(dict.fromkeys(Keep(kept, tuple(bottom)) for kept, *bottom in orders))


def _keep(draft: Draft, seat: int, move: Keep) -> None:
    draft.hands[seat] = (move.keep,)
    draft.pile += move.bottom
    draft.events.append(PutUnder(seat, len(move.bottom), move.keep, move.bottom))


SPY: Card = Card("spy", at_round_end=_pay_the_lone_spy)
CHANCELLOR = Card("chancellor", effect=_chancellor, follow_up=FollowUp(_ways_to_keep, _keep))
