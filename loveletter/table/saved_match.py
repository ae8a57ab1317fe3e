"""A match as people sit at it, and as it is saved: the records, the seats and the hand-over."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from loveletter.engine import Deal, Match, Move
from loveletter.engine.events import Answered, Drew, Event, Played, PutUnder, Secret, by_move

from .setup import Seat, Setup

SIDES = 1 << 30


class SavedMatch(NamedTuple):
    match: Match
    seats: tuple[Seat, ...]
    id: str
    date: str
    """The day it began, as YYYY-MM-DD; empty if unknown."""
    covers: bool = True
    """False while one person plays against bots."""
    seal_broken: bool = False
    unread: int | None = None
    """The seat whose private result has not been put away."""
    looks: tuple[tuple[int, int], ...] = ()
    """This round's looks out of turn: how many moves had been made, and the seat."""
    sides: int = 0
    """Seeds which side each card of the hand takes. Drawn anew after every move."""
    concluded: bool = False
    """The last round's end has been seen, and the winner's screen is next."""

    @classmethod
    def begin(cls, setup: Setup, starter: int | None, date: str, rng: Random) -> SavedMatch:
        players = len(setup.seats)
        starter = rng.randrange(players) if starter is None else starter
        deal = Deal.shuffled(setup.edition, players, rng, starter, setup.face_up and setup.offers_face_up)
        saved = cls(Match.begin(deal, setup.goal), setup.seats, f"{rng.getrandbits(64):016x}", date)
        return saved._replace(covers=len(saved.people) > 1, sides=rng.randrange(SIDES))

    @property
    def setup(self) -> Setup:
        return Setup(self.seats, self.match.edition, self.match.goal, self.match.round.deal.face_up)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    @property
    def addressee(self) -> int | None:
        """The seat that the match waits for; None between rounds and at the end."""
        if self.match.winners:
            return None
        return self.match.round.turn if self.unread is None else self.unread

    @property
    def learner(self) -> int | None:
        """The person whom the last move, their own, owes a private result."""
        round_ = self.match.round
        if not round_.moves or round_.over or self.match.winners:  # a round's end shows the hands to everyone
            return None
        move, *effects = by_move(round_.events)[-1]
        assert isinstance(move, Played | PutUnder | Answered)
        if move.seat not in self.people or (round_.pending and round_.turn == move.seat):
            return None
        return move.seat if any(_is_result(event, move.seat) for event in effects) else None

    def after(self, move: Move, rng: Random) -> SavedMatch:
        match = self.match.after(move)
        moved, round_ = self._replace(match=match), match.round
        goes_on = round_.pending is not None and round_.turn == self.match.round.turn and not match.winners
        unread = moved.learner
        return moved._replace(
            unread=unread,
            seal_broken=self.seal_broken and (goes_on or unread is not None),
            sides=rng.randrange(SIDES),
            concluded=match.cut_short,
        )

    def opened_by(self, seat: int) -> SavedMatch:
        if seat == self.addressee:
            return self._replace(seal_broken=True, covers=len(self.people) > 1)
        look = (len(self.match.round.moves), seat)
        return self if look in self.looks else self._replace(looks=(*self.looks, look))

    def put_away(self) -> SavedMatch:
        return self._replace(unread=None, seal_broken=False)

    def next_round(self, rng: Random) -> SavedMatch:
        if self.match.winners:
            return self._replace(concluded=True)
        return self._replace(match=self.match.next_round(rng), looks=(), sides=rng.randrange(SIDES))

    def rematch(self, date: str, rng: Random) -> SavedMatch:
        # If the last person left has not opened a letter yet, someone else may still hold the device.
        return SavedMatch.begin(self.setup, self.match.winners[0], date, rng)._replace(covers=self.covers)

    def with_bot(self, seat: int, level: str) -> SavedMatch:
        seats = tuple(
            old._replace(bot=level) if number == seat else old for number, old in enumerate(self.seats)
        )
        return (self.put_away() if seat == self.addressee else self)._replace(seats=seats)


def _is_result(event: Event, mover: int) -> bool:
    """Witnesses are public, so whether a result follows a move gives nothing away."""
    if isinstance(event, Drew) and event.why != "effect":
        return False
    return isinstance(event, Secret) and mover in event.witnesses
