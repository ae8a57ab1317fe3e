"""What happens in a round, and who witnessed it.

Each kind of event declares itself `Public` or `Secret`. They are not named tuples, which would be equal
whenever their fields are, whatever their kinds.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Never, Self, assert_never

if TYPE_CHECKING:
    from .card import Card
    from .moves import Play


class Public:
    """An event that the whole table witnesses."""

    __slots__ = ()


class Secret:
    """An event that only its witnesses are given whole."""

    __slots__ = ()

    @property
    @abstractmethod
    def witnesses(self) -> tuple[int, ...]:
        raise NotImplementedError

    @abstractmethod
    def redacted(self) -> Self:
        """What everybody else is given. Build it from the public facts, never by blanking the others."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Played(Public):
    seat: int
    play: Play


@dataclass(frozen=True, slots=True)
class Guessed(Public):
    seat: int
    target: int
    guess: int
    hit: bool


@dataclass(frozen=True, slots=True)
class Ambushed(Public):
    """`seat` chose `target`, who held `card`, which strikes back."""

    seat: int
    target: int
    card: Card


@dataclass(frozen=True, slots=True)
class Protected(Public):
    """Nobody else can choose `seat` until its next turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class Marked(Public):
    """The next card played must choose `target`, if it chooses anyone."""

    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Backed(Public):
    """`seat` has bet that `target` will win the round."""

    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Discarded(Public):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Answered(Public):
    seat: int
    redraw: bool


@dataclass(frozen=True, slots=True)
class Fell(Public):
    """`seat` drew a hand that `card` does not allow, and turned it face up. That was its whole turn."""

    seat: int
    card: Card
    other: Card


@dataclass(frozen=True, slots=True)
class WentOut(Public):
    seat: int
    shown: Card | None
    """The hand turned face up, if there still was one."""


@dataclass(frozen=True, slots=True)
class Earned(Public):
    """A token that comes from a card rather than from winning the round."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Cancelled(Public):
    """Several `seats` each had a claim to the token of `card`, so none of them takes it."""

    card: Card
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ended(Public):
    reason: Literal["last_one_in", "highest_card", "discards", "tie"]
    winners: tuple[int, ...]
    hands: tuple[Card | None, ...]
    """By seat; None for a player who is out."""
    strengths: tuple[int | None, ...]
    """What each hand counted as in the showdown; None where it took no part or could not win."""
    totals: tuple[int | None, ...]
    """The total of each seat's discards, where that was called on to break a tie."""


@dataclass(frozen=True, slots=True)
class Drew(Secret):
    seat: int
    why: Literal["deal", "turn", "effect"]
    card: Card | None = None

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def redacted(self) -> Drew:
        return Drew(self.seat, self.why)


@dataclass(frozen=True, slots=True)
class Saw(Secret):
    seat: int
    target: int
    card: Card | None = None

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat, self.target)

    def redacted(self) -> Saw:
        return Saw(self.seat, self.target)


@dataclass(frozen=True, slots=True)
class Compared(Secret):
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


@dataclass(frozen=True, slots=True)
class Traded(Secret):
    seat: int
    target: int
    cards: tuple[Card, Card] | None = None
    """What `seat` and `target` gave."""

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat, self.target)

    def redacted(self) -> Traded:
        return Traded(self.seat, self.target)


@dataclass(frozen=True, slots=True)
class PutUnder(Secret):
    seat: int
    returned: int
    kept: Card | None = None
    bottom: tuple[Card, ...] | None = None

    @property
    def witnesses(self) -> tuple[int, ...]:
        return (self.seat,)

    def redacted(self) -> PutUnder:
        return PutUnder(self.seat, self.returned)


Event = (
    Played | Guessed | Ambushed | Discarded | Answered | Fell | WentOut | Earned | Cancelled | Ended
    | Protected | Marked | Backed | Drew | Saw | Compared | Traded | PutUnder
)  # fmt: skip


def as_seen_by(seat: int | None, events: Sequence[Event]) -> tuple[Event, ...]:
    """The one door by which events leave a round. A seat of None is the table."""
    seen: list[Event] = []
    for event in events:
        if isinstance(event, Secret):
            seen.append(event if seat is not None and seat in event.witnesses else event.redacted())
        elif isinstance(event, Public):
            seen.append(event)
        else:
            _refuse_undeclared(event)
    return tuple(seen)


def _refuse_undeclared(event: Never) -> Never:
    """As `assert_never`, whose message would show the event's fields."""
    raise TypeError(f"{type(event).__name__} is declared neither Public nor Secret")


def by_move(events: Sequence[Event]) -> list[tuple[Event, ...]]:
    """The events of each move or fall, in order, each run led by what began it. The deal is left out."""
    starts = [index for index, event in enumerate(events) if _begins_a_move(event)]
    return [tuple(events[start:stop]) for start, stop in zip(starts, [*starts[1:], None], strict=False)]


def _begins_a_move(event: Event) -> bool:
    match event:
        case Played() | PutUnder() | Answered() | Fell():
            return True
        case Drew() | Guessed() | Saw() | Compared() | Traded() | Ambushed() | Discarded() | WentOut():
            return False
        case Protected() | Marked() | Backed() | Earned() | Cancelled() | Ended():
            return False
        case _:
            assert_never(event)
