"""Questions that tests ask of a round."""

import pytest

from loveletter.engine import IllegalMove
from loveletter.engine.events import by_move


def choices(round_, card):
    """Whom `card` may choose: each legal group of seats, once."""
    return list(dict.fromkeys(move.targets for move in round_.legal_moves if move.card is card))


def refused(round_, move):
    """The cause for which `move` is refused."""
    with pytest.raises(IllegalMove) as error:
        round_.after(move)
    return error.value.cause


def told(source):
    """The events of the last move in a round or a view, as text."""
    return [repr(event) for event in by_move(source.events)[-1]]


def witnesses_of(event, round_):
    """The seats whose view holds exactly this event; "table" if the public view does."""
    views = {seat: round_.seat_view(seat) for seat in range(round_.deal.players)}
    views["table"] = round_.table_view()
    return [who for who, view in views.items() if event in view.events]
