"""What the device shows at each point of a match. A scene holds one view, and never the round."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from loveletter.engine import Card, SeatView, TableView
from loveletter.engine.events import Played, PutUnder, by_move
from loveletter.engine.notes import Notes, notes

from .saved_match import SavedMatch
from .setup import Seat


class PublicState(NamedTuple):
    """The public facts of a match."""

    table: TableView
    seats: tuple[Seat, ...]
    tokens: tuple[int, ...]
    goal: int
    round: int
    """Counted from 1."""
    looks: tuple[tuple[int, int], ...]
    people: tuple[int, ...]
    covers: bool


@dataclass(frozen=True)
class Cover:
    public: PublicState
    addressee: int
    seal_broken: bool
    out_of_turn: bool


@dataclass(frozen=True)
class BotTurn:
    public: PublicState
    bot: int
    people_are_out: bool
    watcher: SeatView | None
    """The view of a person who plays alone, and so has nobody to hide it from."""


@dataclass(frozen=True)
class PrivateScene:
    """An opened letter: what one seat alone may see."""

    public: PublicState
    view: SeatView
    hand: tuple[Card, ...]
    """From left to right."""

    @cached_property
    def notes(self) -> Notes:
        return notes(self.view)

    @cached_property
    def since(self) -> int:
        """How many moves had been made when this seat's last turn ended."""
        moves, table, ended = by_move(self.view.events), self.view.table, 0
        # A turn lasts until its follow-up is decided, or its result put away.
        unfinished = isinstance(self, Result) or (table.pending and table.turn == table.mover)
        for number, (move, *_) in enumerate(moves[:-1] if unfinished else moves, 1):
            if isinstance(move, Played | PutUnder) and move.seat == self.view.seat:
                ended = number
        return ended


class Turn(PrivateScene):
    """The seat has a decision to make."""


class Result(PrivateScene):
    """What the seat has just learned from its own move."""


class Look(PrivateScene):
    """A look out of turn."""


@dataclass(frozen=True)
class RoundEnd:
    public: PublicState
    next_starters: tuple[int, ...]
    """Empty if the match is won."""


@dataclass(frozen=True)
class MatchEnd:
    public: PublicState
    winners: tuple[int, ...]
    cut_short: bool
    """By a card's token, so that no round's end has explained it."""


Scene = Cover | BotTurn | PrivateScene | RoundEnd | MatchEnd


def public_of(saved: SavedMatch) -> PublicState:
    match = saved.match
    view = match.round.table_view()
    return PublicState(
        view,
        saved.seats,
        match.tokens,
        match.goal,
        len(match.rounds),
        saved.looks,
        saved.people,
        saved.covers,
    )


def scene_of(saved: SavedMatch, holder: int | None, looker: int | None) -> Scene:
    """`holder` has opened their letter; `looker` has asked for theirs out of turn."""
    match, round_, public = saved.match, saved.match.round, public_of(saved)
    addressee = saved.addressee
    if addressee is None:
        if saved.concluded:
            return MatchEnd(public, match.winners, match.cut_short)
        return RoundEnd(public, () if match.winners else match.next_starters)
    if holder is not None and (holder == addressee or saved.covers):
        view = round_.seat_view(holder)
        kind = Look if holder != addressee else Turn if saved.unread is None else Result
        hand = sorted(view.hand, key=match.edition.cards.index)
        Random(saved.sides).shuffle(hand)
        return kind(public, view, tuple(hand))
    if looker is not None:
        return Cover(public, looker, seal_broken=False, out_of_turn=True)
    if addressee in saved.people:
        return Cover(public, addressee, saved.seal_broken, out_of_turn=False)
    out = not set(saved.people) & set(round_.still_in)
    return BotTurn(public, addressee, out, None if holder is None else round_.seat_view(holder))
