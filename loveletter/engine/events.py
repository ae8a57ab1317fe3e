"""What happens in a round, and who witnessed it.

A secret event names its `witnesses`; everybody else is given `redacted()`, which is built
from the public facts alone. Every other event is witnessed by the whole table.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from .card import Card
    from .moves import Play


class Played(NamedTuple):
    seat: int
    play: Play


class Guessed(NamedTuple):
    seat: int
    target: int
    guess: int
    hit: bool


class Ambushed(NamedTuple):
    """`seat` chose `target`, who held `card`, which strikes back."""

    seat: int
    target: int
    card: Card


class Discarded(NamedTuple):
    seat: int
    card: Card


class Answered(NamedTuple):
    seat: int
    redraw: bool


class WentOut(NamedTuple):
    seat: int
    shown: Card | None
    """The hand turned face up, if there still was one."""


class Earned(NamedTuple):
    """A token that comes from a card rather than from winning the round."""

    seat: int
    card: Card


class Cancelled(NamedTuple):
    """Several `seats` each had a claim to the token of `card`, so none of them takes it."""

    card: Card
    seats: tuple[int, ...]


class Ended(NamedTuple):
    reason: Literal["last_one_in", "highest_card", "discards", "tie"]
    winners: tuple[int, ...]
    hands: tuple[Card | None, ...]
    """By seat; None for a player who is out."""
    strengths: tuple[int | None, ...]
    """What each hand counted as in the showdown; None where it took no part or could not win."""
    totals: tuple[int | None, ...]
    """The total of each seat's discards, where that was called on to break a tie."""


class Drew(NamedTuple):
    seat: int
    why: Literal["deal", "turn", "effect"]
    card: Card | None = None

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def redacted(self) -> Drew:
        return Drew(self.seat, self.why)


class Saw(NamedTuple):
    seat: int
    target: int
    card: Card | None = None

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat, self.target)

    def redacted(self) -> Saw:
        return Saw(self.seat, self.target)


class Compared(NamedTuple):
    seat: int
    target: int
    loser: int | None
    higher_loses: bool
    cards: tuple[Card, Card] | None = None
    """The hands of `seat` and `target`."""

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat, self.target)

    def redacted(self) -> Compared:
        return Compared(self.seat, self.target, self.loser, self.higher_loses)


class Traded(NamedTuple):
    seat: int
    target: int
    cards: tuple[Card, Card] | None = None
    """What `seat` and `target` gave."""

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat, self.target)

    def redacted(self) -> Traded:
        return Traded(self.seat, self.target)


class PutUnder(NamedTuple):
    seat: int
    returned: int
    kept: Card | None = None
    bottom: tuple[Card, ...] | None = None

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def redacted(self) -> PutUnder:
        return PutUnder(self.seat, self.returned)


Secret = Drew | Saw | Compared | Traded | PutUnder
Event = Played | Guessed | Ambushed | Discarded | Answered | WentOut | Earned | Cancelled | Ended | Secret


def as_seen_by(seat: int | None, events: Sequence[Event]) -> tuple[Event, ...]:
    """The one door by which secrets leave a round. A seat of None is the table."""
    return tuple(
        event.redacted() if isinstance(event, Secret) and seat not in event.witnesses else event
        for event in events
    )


def by_move(events: Sequence[Event]) -> list[tuple[Event, ...]]:
    """The events of each move, in order, each run led by the move itself. The deal is left out."""
    starts = [i for i, event in enumerate(events) if isinstance(event, Played | PutUnder | Answered)]
    return [tuple(events[start:stop]) for start, stop in zip(starts, [*starts[1:], None], strict=False)]
