"""A match as people sit at it, and as it is saved: the records, the seats and the hand-over."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from loveletter.engine import Deal, Match, Move
from loveletter.engine.events import Drew, Event, PutUnder, Secret

from .setup import Seat, Setup

SIDES = 1 << 30


class Sitting(NamedTuple):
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
    def begin(cls, setup: Setup, starter: int | None, date: str, rng: Random) -> Sitting:
        players = len(setup.seats)
        starter = rng.randrange(players) if starter is None else starter
        deal = Deal.shuffled(setup.edition, players, rng, starter, setup.face_up and setup.offers_face_up)
        sitting = cls(Match.begin(deal, setup.goal), setup.seats, f"{rng.getrandbits(64):016x}", date)
        return sitting._replace(covers=len(sitting.people) > 1, sides=rng.randrange(SIDES))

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

    def after(self, move: Move, rng: Random) -> Sitting:
        before, match = self.match.round, self.match.after(move)
        mover, round_ = before.turn, match.round
        playing = not round_.over and not match.winners  # a round's end shows the hands to everyone
        goes_on = playing and round_.pending is not None and round_.turn == mover
        learned = any(_is_result(event, mover) for event in round_.events[len(before.events) :])
        unread = mover if playing and learned and not goes_on and mover in self.people else None
        return self._replace(
            match=match,
            unread=unread,
            seal_broken=self.seal_broken and (goes_on or unread is not None),
            sides=rng.randrange(SIDES),
            concluded=bool(match.winners) and not round_.over,
        )

    def opened_by(self, seat: int) -> Sitting:
        if seat == self.addressee:
            return self._replace(seal_broken=True, covers=len(self.people) > 1)
        look = (len(self.match.round.moves), seat)
        return self if self.looks[-1:] == (look,) else self._replace(looks=(*self.looks, look))

    def put_away(self) -> Sitting:
        return self._replace(unread=None, seal_broken=False)

    def next_round(self, rng: Random) -> Sitting:
        if self.match.winners:
            return self._replace(concluded=True)
        return self._replace(match=self.match.next_round(rng), looks=(), sides=rng.randrange(SIDES))

    def with_bot(self, seat: int, level: str) -> Sitting:
        seats = tuple(
            old._replace(bot=level) if number == seat else old for number, old in enumerate(self.seats)
        )
        return (self.put_away() if seat == self.addressee else self)._replace(seats=seats)


def _is_result(event: Event, mover: int | None) -> bool:
    """Witnesses are public, so whether a result follows a move gives nothing away."""
    if isinstance(event, PutUnder) or (isinstance(event, Drew) and event.why != "effect"):
        return False
    return isinstance(event, Secret) and mover in event.witnesses
