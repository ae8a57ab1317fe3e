"""What the device shows at each point of a match. A scene holds one view, and never the round."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from loveletter.engine import Card, Play, Round, SeatView, TableView
from loveletter.engine.events import Played, PutUnder, by_move
from loveletter.engine.notes import Notes, notes

from .awards import Award, awards
from .question import Asks, question_in
from .saved_match import SavedMatch
from .seat import Seat, against_bots, crests_of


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
    shown: Card | None = None
    """The mover's card, if it lies face up before the rest of the move is chosen."""
    cut_short: bool = False
    """A card's token has won the match, so no round's end is counted."""
    winners: tuple[int, ...] = ()
    play_off: tuple[int, ...] = ()
    """The seats that are level at the top, from the round that ties them until the match is won."""
    last_round: bool = False
    """The match ends with this round, or between rounds with the next."""
    finished_early: bool = False
    """The leaders have won without the goal, or without their play-off."""
    away: tuple[int, ...] = ()
    """The seats that will sit the next round out."""
    is_last_round: bool = False
    """This very round has been called the last."""
    credited: tuple[Seat, ...] = ()
    """For each seat, the player whose result it is."""

    @property
    def won(self) -> bool:
        return bool(self.winners)

    @property
    def absent(self) -> tuple[int, ...]:
        return self.table.absent

    @property
    def at_match_point(self) -> tuple[int, ...]:
        if self.play_off or self.goal == 1 or self.won:
            return self.play_off
        near = (seat for seat, tokens in enumerate(self.tokens) if tokens == self.goal - 1)
        return tuple(seat for seat in near if seat not in self.away)

    @property
    def can_finish(self) -> bool:
        return any(self.tokens) and not self.won

    @property
    def minded(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.minded)

    @property
    def crests(self) -> tuple[int, ...]:
        return crests_of(self.seats)

    @property
    def against_bots(self) -> bool:
        return against_bots(self.seats)


@dataclass(frozen=True)
class Cover:
    public: PublicState
    addressee: int
    seal_broken: bool
    holds: Literal["turn", "result", "first_look", "look"]
    """What is in the letter."""

    @property
    def out_of_turn(self) -> bool:
        return self.holds == "look"


@dataclass(frozen=True)
class BotTurn:
    public: PublicState
    bot: int
    people_are_out: bool


@dataclass(frozen=True)
class Asking:
    """A guess or a duel waits for its answer. The round is as it was before the move."""

    public: PublicState
    seat: int
    play: Play
    asks: Asks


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

    @property
    def drawn(self) -> int | None:
        """The side of the card just drawn."""
        return None if self.view.table.pending else self.hand.index(self.view.hand[-1])


class Result(PrivateScene):
    """What the seat has just learned from its own move."""


class FirstLook(PrivateScene):
    """The card that was dealt, before anyone has played."""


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
    rounds: int = 0
    minutes: int = 0
    """0 if unknown."""
    awards: tuple[Award, ...] = ()
    uncredited: tuple[int, ...] = ()
    """The seats whose result is that of a bot that minded them."""


Scene = Cover | BotTurn | Asking | PrivateScene | RoundEnd | MatchEnd


def public_of(saved: SavedMatch) -> PublicState:
    match = saved.match
    view, winners = match.round.table_view(), match.winners
    return PublicState(
        view,
        saved.seats,
        match.tokens,
        match.goal,
        len(match.rounds),
        saved.looks,
        saved.people,
        saved.covers,
        saved.asked.card if saved.asked else saved.shown,
        match.cut_short,
        winners,
        match.play_off,
        match.last_round is not None,
        bool(winners) and not match._replace(stopped=False, last_round=None).winners,
        saved.away,
        match.last_round == len(match.rounds),
        saved.credited,
    )


class Glimpse(NamedTuple):
    """The round at some point, as the stage may show it."""

    public: PublicState
    watcher: SeatView | None
    """The view of a person who plays alone, and so has nobody to hide it from."""


def glimpse_of(saved: SavedMatch, moves: int) -> Glimpse:
    """After so many of this round's moves."""
    match, round_ = saved.match, saved.match.round
    if moves < len(round_.steps):
        round_ = Round.stepped(round_.deal, round_.steps[:moves])
        saved = saved._replace(
            match=match.at(round_)._replace(stopped=False),
            looks=tuple((made, seat) for made, seat in saved.looks if made <= moves),
            shown=None,
        )
    return Glimpse(public_of(saved), None if saved.covers else round_.seat_view(saved.people[0]))


def scene_of(saved: SavedMatch, holder: int | None, looker: int | None) -> Scene:
    """`holder` has opened their letter; `looker` has asked for theirs out of turn."""
    match, round_, public = saved.match, saved.match.round, public_of(saved)
    addressee = saved.addressee
    if addressee is None:
        if saved.concluded:
            return MatchEnd(
                public,
                match.winners,
                saved.rounds_played,
                saved.minutes,
                awards(saved),
                saved.uncredited,
            )
        return RoundEnd(
            public, () if match.winners else match.starters_among(match.play_off or saved.staying)
        )
    if saved.asked and (asks := question_in(round_, saved.asked)):
        return Asking(public, addressee, saved.asked, asks)
    if holder is not None and (holder == addressee or saved.covers):
        return _letter(saved, public, holder)
    if looker is not None:
        return Cover(public, looker, seal_broken=False, holds="look")
    if addressee not in saved.people:
        return BotTurn(public, addressee, people_are_out=not set(saved.people) & set(round_.still_in))
    if saved.to_look:
        return Cover(public, addressee, saved.seal_broken, "first_look")
    return Cover(public, addressee, saved.seal_broken, "turn" if saved.unread is None else "result")


def own_letter(saved: SavedMatch, seat: int) -> PrivateScene | None:
    """None for a bot, for a seat that sits out, and between rounds."""
    if saved.addressee is None or seat not in saved.people or seat in saved.match.round.deal.absent:
        return None
    return _letter(saved, public_of(saved), seat)


def _letter(saved: SavedMatch, public: PublicState, seat: int) -> PrivateScene:
    view = saved.view_of(seat)
    due = FirstLook if saved.to_look else Turn if saved.unread is None else Result
    hand = sorted(view.hand, key=saved.match.edition.cards.index)
    Random(saved.sides).shuffle(hand)
    return (due if seat == saved.addressee and not saved.asked else Look)(public, view, tuple(hand))
