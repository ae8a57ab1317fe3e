"""What the table and each seat may know. Screens and bots are given these and nothing else."""

from typing import NamedTuple

from .card import Card
from .edition import Edition
from .events import Ended, Event
from .moves import Move


class TableView(NamedTuple):
    """What anyone at the table can see. Fields that a `Round` has too mean the same here."""

    edition: Edition
    players: int
    starter: int
    turn: int | None
    mover: int
    pending: Card | None
    still_in: tuple[int, ...]
    protected: tuple[int, ...]
    mark: int | None
    bets: tuple[tuple[int, int], ...]
    discards: tuple[tuple[Card, ...], ...]
    face_up: tuple[Card, ...]
    aside: int
    """How many cards are set aside face down."""
    pile: int
    tokens: tuple[int, ...]
    winners: tuple[int, ...]
    events: tuple[Event, ...]

    @property
    def ending(self) -> Ended | None:
        return next((event for event in reversed(self.events) if isinstance(event, Ended)), None)


class SeatView(NamedTuple):
    table: TableView
    seat: int
    hand: tuple[Card, ...]
    """In the order drawn. Never show it in this order: a finger's side would tell old from new."""
    events: tuple[Event, ...]
    """The table's events, with the secret side of those that this seat witnessed."""
    legal_moves: tuple[Move, ...]
    """Empty unless the decision is this seat's."""
