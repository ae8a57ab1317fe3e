"""A match as people sit at it, and as it is saved: the records, the seats and the hand-over."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import NamedTuple

from loveletter.engine import Card, Deal, IllegalMove, Match, Move, Play, Round, SeatView
from loveletter.engine.events import Answered, Compared, Drew, Event, Fell, Played, PutUnder, Secret, by_move

from .question import question_in
from .seat import Seat, against_bots, with_crests
from .setup import Setup

SIDES = 1 << 30


class Leaver(NamedTuple):
    """Someone who gave their seat to another in mid-match."""

    seat: int
    sitter: Seat
    turns: int
    """How many they had played in it."""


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
    asked: Play | None = None
    """A guess or a duel that waits for its answer. It is not made until then, so nothing can tell it."""
    unfiled: bool = False
    """It is won, and the history does not have it yet."""
    away: tuple[int, ...] = ()
    """The seats that sit out from the next deal on, until they return."""
    joining: tuple[Seat, ...] = ()
    """Those who are given a seat at the next deal."""
    stand_ins: tuple[tuple[int, int], ...] = ()
    """The rounds, counted from 0, that a bot played for a person, each with the seat."""
    seconds: int = 0
    """How long it has been played, without the pauses."""
    left: tuple[Leaver, ...] = ()
    finished_at: str = ""
    """When it was won, in UTC. The first two formats did not say."""
    amended: str = ""
    """When one of its seats was last given to someone else, after it had been won."""
    calls: tuple[tuple[int, int], ...] = ()
    """Each point at which a last round was called or called off: the round, from 0, and the moves made."""

    @classmethod
    def begin(cls, setup: Setup, starter: int | None, date: str, rng: Random) -> SavedMatch:
        players = len(setup.seats)
        starter = rng.randrange(players) if starter is None else starter
        deal = Deal.shuffled(setup.edition, players, rng, starter, setup.face_up and setup.offers_face_up)
        saved = cls(Match.begin(deal, setup.goal), setup.seats, f"{rng.getrandbits(64):016x}", date)
        return saved._replace(covers=len(saved.people) > 1, first_look=setup.first_look)._dealt(rng)

    @property
    def setup(self) -> Setup:
        """For a rematch: without those who are away, and with minded seats given back."""
        seats = tuple(seat.given_back() for seat in self.staying.values())
        return Setup(seats, self.match.edition, self.match.goal, self.match.face_up, self.first_look)

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.joining

    @property
    def staying(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.everyone) if number not in self.away}

    @property
    def rounds_played(self) -> int:
        """Without one that was given up when the match was finished."""
        return len(self.match.rounds) - (self.match.stopped and not self.match.round.over)

    @property
    def minutes(self) -> int:
        """0 if unknown."""
        return max(round(self.seconds / 60), 1) if self.seconds else 0

    @property
    def uncredited(self) -> tuple[int, ...]:
        """Results that are a bot's: it took a winner's last token or most, or played most of a loss."""
        return tuple(
            seat for seat in sorted({seat for _, seat in self.stand_ins}) if self._left_to_a_bot(seat)
        )

    @property
    def against_bots(self) -> bool:
        """A match keeps the kind that it began as, whoever joins or sits out."""
        return against_bots(self.seats[: self.match.rounds[0].deal.players])

    @property
    def turns(self) -> Counter[int]:
        events = (event for round_ in self.match.rounds for event in round_.events)
        return Counter(event.seat for event in events if isinstance(event, Played))

    @property
    def credited(self) -> tuple[Seat, ...]:
        """For each seat, whoever played most of its turns. Of two who played as many, it is the later."""
        seats = [seat.given_back() for seat in self.seats]
        for number in {one.seat for one in self.left}:
            elsewhere = {seat.identity for other, seat in enumerate(seats) if other != number} - {""}
            spells = [(seats[number], self._turns_of_the_sitter(number))]
            spells += [(one.sitter, one.turns) for one in reversed(self.left) if one.seat == number]
            played = Counter[str]()
            for sitter, turns in spells:
                played[sitter.identity] += 0 if sitter.identity in elsewhere else turns
            seats[number] = max((sitter for sitter, _ in spells), key=lambda one: played[one.identity])
        return tuple(seats)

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
        assert isinstance(move, Played | PutUnder | Answered | Fell)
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

    def playing(self, move: Move, rng: Random) -> SavedMatch:
        """Among friends, a guess or a duel is only asked. Raises IllegalMove."""
        round_ = self.match.round
        among_friends = (
            isinstance(move, Play) and self.covers and {round_.turn, *move.targets} & {*self.people}
        )
        if not (isinstance(move, Play) and among_friends and question_in(round_, move)):
            return self.after(move, rng)
        self.after(move, Random(0))  # it refuses another card than the one that is shown
        return self._replace(asked=move, shown=None, seal_broken=False)

    def answered(self, rng: Random) -> SavedMatch:
        assert self.asked
        return self.after(self.asked, rng)

    def after(self, move: Move, rng: Random) -> SavedMatch:
        match = self.match.step(move)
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
            asked=None,
            unfiled=bool(match.winners),
            stand_ins=self._stand_ins_after(match),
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
        look = (len(self.match.round.steps), seat)
        return self._replace(looks=(*self.looks, look))

    def put_away(self) -> SavedMatch:
        return self._replace(unread=None, seal_broken=False, to_look=self.to_look[1:])

    def next_round(self, rng: Random) -> SavedMatch:
        if self.match.winners:
            return self._replace(concluded=True)
        match = self.match.next_round(rng, self.away, len(self.everyone))
        dealt = self._replace(match=match, seats=self.everyone, joining=(), looks=())
        return dealt._replace(covers=self.covers or len(dealt.people) > 1)._dealt(rng)

    def rematch(self, date: str, rng: Random) -> SavedMatch:
        staying = list(self.staying)
        starter = next((staying.index(seat) for seat in self.match.winners if seat in staying), None)
        new = SavedMatch.begin(self.setup, starter, date, rng)
        # If the last person left has not opened a letter yet, someone else may still hold the device.
        return new._replace(covers=new.covers or self.covers)

    def finished(self) -> SavedMatch:
        """Where it stands. Raises IllegalMove until someone has a token."""
        ended = self._replace(match=self.match.finished(), concluded=True, unfiled=True)
        return ended._replace(unread=None, seal_broken=False, to_look=(), shown=None, asked=None)

    def with_last_round(self, on: bool) -> SavedMatch:
        if on == (self.match.last_round is not None):
            return self
        match = self.match.with_last_round() if on else self.match._replace(last_round=None)
        return self._replace(
            match=match, calls=(*self.calls, (len(match.rounds) - 1, len(match.round.steps)))
        )

    def as_it_stood(self, number: int, round_: Round) -> Match:
        """The match when round `number`, counted from 0, had got as far as `round_`."""
        match, since = self.match, sum(call > (number, len(round_.steps)) for call in self.calls)
        is_called = (
            (match.last_round is not None) != since % 2 if self.calls else match.last_round == number + 1
        )
        return Match(match.goal, (*match.rounds[:number], round_), number + 1 if is_called else None)

    def with_everyone(self, seats: tuple[Seat, ...]) -> SavedMatch:
        return self._replace(seats=seats[: len(self.seats)], joining=seats[len(self.seats) :])

    def with_sitter(self, number: int, sitter: Seat) -> SavedMatch:
        """Someone else takes the seat, with its cards and tokens."""
        old, turns = self.everyone[number], self._turns_of_the_sitter(number)
        back = self.taken_back(number) if old.minded else self
        seats = tuple(sitter if other == number else seat for other, seat in enumerate(self.everyone))
        leaver = [Leaver(number, old.given_back(), turns)] if turns else []
        return back.with_everyone(with_crests(seats))._replace(left=(*self.left, *leaver))

    def with_bot(self, seat: int, level: str) -> SavedMatch:
        """A broken seal stays broken. The bot may play on before anyone sees it, so the log tells too."""
        left = self
        if seat == self.addressee and self.seal_broken and self.unread is None:
            left = self._replace(looks=(*self.looks, (len(self.match.round.steps), seat)))
        if seat == self.addressee and (self.to_look or self.unread is not None):
            left = left.put_away()
        left = left._replace(to_look=tuple(other for other in left.to_look if other != seat))
        return left._with_seat(seat, self.seats[seat]._replace(bot=level, minded=True))

    def taken_back(self, seat: int) -> SavedMatch:
        # Someone who was playing alone has had their hand on the screen, with no seal to break.
        seen = self.seal_broken or (not self.covers and self.addressee in self.people)
        return self._with_seat(seat, self.seats[seat].given_back())._replace(covers=True, seal_broken=seen)

    def _turns_of_the_sitter(self, seat: int) -> int:
        return self.turns[seat] - sum(one.turns for one in self.left if one.seat == seat)

    def _with_seat(self, number: int, seat: Seat) -> SavedMatch:
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _stand_ins_after(self, match: Match) -> tuple[tuple[int, int], ...]:
        """A round is the bot's once it has moved, or if it ends before the seat has had a turn."""
        round_, seats = match.round, {self.match.round.turn}
        if round_.over:
            seats |= set(round_.deal.present) - {e.seat for e in round_.events if isinstance(e, Played)}
        minded = (number for number, seat in enumerate(self.seats) if seat.minded and number in seats)
        return tuple(dict.fromkeys([*self.stand_ins, *((len(match.rounds) - 1, seat) for seat in minded)]))

    def _left_to_a_bot(self, seat: int) -> bool:
        rounds = [
            ((number, seat) in self.stand_ins, round_.tokens[seat])
            for number, round_ in enumerate(self.match.rounds)
            if seat in round_.deal.present
        ]
        tokens = [minded for minded, gained in rounds for _ in range(gained)]
        did_the_winning = bool(tokens) and (tokens[-1] or 2 * sum(tokens) > len(tokens))
        return did_the_winning if seat in self.match.winners else 2 * sum(m for m, _ in rounds) > len(rounds)

    def _dealt(self, rng: Random) -> SavedMatch:
        """The starter needs no first look: theirs is the first turn."""
        deal, match = self.match.round.deal, self.match.at(self.match.round.before_the_fall())
        clockwise = ((deal.starter + step) % deal.players for step in range(1, deal.players))
        people = set(self.people) - set(deal.absent) if self.first_look and self.covers else ()
        lookers = tuple(seat for seat in clockwise if seat in people)
        return self._replace(match=match, to_look=lookers, sides=rng.randrange(SIDES))


def _is_result(event: Event, mover: int) -> bool:
    """Witnesses are public, so whether a result follows gives nothing away. A duel's is told in the open."""
    if isinstance(event, Compared) or (isinstance(event, Drew) and event.why != "effect"):
        return False
    return isinstance(event, Secret) and mover in event.witnesses
