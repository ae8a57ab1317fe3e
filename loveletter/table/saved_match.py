"""A match as people sit at it, and as it is saved: the records, the seats and the hand-over."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from loveletter.engine import Card, Deal, IllegalMove, Match, Move, Play, SeatView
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
    first_look: bool = False
    to_look: tuple[int, ...] = ()
    """The people who have yet to take their first look of this round, in order."""
    shown: Card | None = None
    """A card that lies face up on a flat tablet, while its player or guess is still to be chosen."""
    unfiled: bool = False
    """It is won, and the history does not have it yet."""

    @classmethod
    def begin(cls, setup: Setup, starter: int | None, date: str, rng: Random) -> SavedMatch:
        players = len(setup.seats)
        starter = rng.randrange(players) if starter is None else starter
        deal = Deal.shuffled(setup.edition, players, rng, starter, setup.face_up and setup.offers_face_up)
        saved = cls(Match.begin(deal, setup.goal), setup.seats, f"{rng.getrandbits(64):016x}", date)
        return saved._replace(covers=len(saved.people) > 1, first_look=setup.first_look)._dealt(rng)

    @property
    def setup(self) -> Setup:
        return Setup(
            self.seats, self.match.edition, self.match.goal, self.match.round.deal.face_up, self.first_look
        )

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    @property
    def addressee(self) -> int | None:
        """The seat that the match waits for; None between rounds and at the end."""
        if self.match.winners:
            return None
        if self.to_look:
            return self.to_look[0]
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

    def view_of(self, seat: int) -> SeatView:
        """Less the moves that a first look, or a card already shown, rules out."""
        view = self.match.seat_view(seat)
        if self.shown:
            plays = (move for move in view.legal_moves if isinstance(move, Play) and move.card is self.shown)
            return view._replace(legal_moves=tuple(plays))
        return view._replace(legal_moves=()) if self.to_look else view

    def after(self, move: Move, rng: Random) -> SavedMatch:
        match = self.match.after(move)
        if self.shown and isinstance(move, Play) and move.card is not self.shown:
            raise IllegalMove("forced", card=move.card, forced=self.shown)
        moved, round_ = self._replace(match=match), match.round
        goes_on = round_.pending is not None and round_.turn == self.match.round.turn and not match.winners
        unread = moved.learner
        return moved._replace(
            unread=unread,
            seal_broken=self.seal_broken and (goes_on or unread is not None),
            sides=rng.randrange(SIDES),
            concluded=match.cut_short,
            shown=None,
            unfiled=bool(match.winners),
        )

    def showing(self, card: Card) -> SavedMatch:
        """Raises IllegalMove unless the card can be played."""
        moves = self.match.round.legal_moves
        play = next((move for move in moves if isinstance(move, Play) and move.card is card), Play(card))
        self.after(play, Random(0))
        return self._replace(shown=card)

    def opened_by(self, seat: int) -> SavedMatch:
        if seat == self.addressee:
            return self._replace(seal_broken=True, covers=len(self.people) > 1)
        look = (len(self.match.round.moves), seat)
        return self._replace(looks=(*self.looks, look))

    def put_away(self) -> SavedMatch:
        return self._replace(unread=None, seal_broken=False, to_look=self.to_look[1:])

    def next_round(self, rng: Random) -> SavedMatch:
        if self.match.winners:
            return self._replace(concluded=True)
        return self._replace(match=self.match.next_round(rng), looks=())._dealt(rng)

    def rematch(self, date: str, rng: Random) -> SavedMatch:
        # If the last person left has not opened a letter yet, someone else may still hold the device.
        return SavedMatch.begin(self.setup, self.match.winners[0], date, rng)._replace(covers=self.covers)

    def with_bot(self, seat: int, level: str) -> SavedMatch:
        seats = tuple(
            old._replace(bot=level) if number == seat else old for number, old in enumerate(self.seats)
        )
        left = self.put_away() if seat == self.addressee else self
        return left._replace(seats=seats, to_look=tuple(other for other in left.to_look if other != seat))

    def _dealt(self, rng: Random) -> SavedMatch:
        """The starter needs no first look: theirs is the first turn."""
        deal = self.match.round.deal
        clockwise = ((deal.starter + step) % deal.players for step in range(1, deal.players))
        lookers = (seat for seat in clockwise if seat in self.people and self.first_look and self.covers)
        return self._replace(to_look=tuple(lookers), sides=rng.randrange(SIDES))


def _is_result(event: Event, mover: int) -> bool:
    """Witnesses are public, so whether a result follows a move gives nothing away."""
    if isinstance(event, Drew) and event.why != "effect":
        return False
    return isinstance(event, Secret) and mover in event.witnesses
