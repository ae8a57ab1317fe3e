from collections.abc import Sequence

from loveletter.engine import Malformed
from loveletter.table.people.players import Player, Players
from loveletter.table.seat import Seat

from ..data import Data
from .actions import NameSheet
from .state import TypedNames, typed_for


class NameView(Data):
    title: str
    typed: str
    problem: Malformed | None
    offered: tuple[Player, ...]


def sheet(shown: NameSheet, state: TypedNames, players: Players, seats: Sequence[Seat]) -> NameView:
    request = shown.request
    seated = [players.get(seat.identity) for seat in seats] if request.offers == "the unseated" else []
    offered = (one for one in reversed(players.listed) if request.offers != "nobody" and one not in seated)
    return NameView(request.title, *typed_for(state, request), tuple(offered))
