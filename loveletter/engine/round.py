"""One round: an immutable value that holds every secret. Screens and bots get views of it instead."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from .card import Card
from .deal import Deal
from .draft import Draft, drew, played, without
from .events import Event, Fell, as_seen_by, by_move
from .legal import legal_plays, other_card
from .moves import Move, Play, normalised
from .refusals import refusal
from .showdown import end_round
from .views import SeatView, TableView


class Round(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...]
    hands: tuple[tuple[Card, ...], ...]
    discards: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    """The top card is first."""
    aside: tuple[Card, ...]
    """The face-down cards that are still set aside."""
    still_in: tuple[int, ...]
    protected: tuple[int, ...]
    mark: int | None
    """The seat that the next card must choose, if it chooses any."""
    bets: tuple[tuple[int, int], ...]
    """Who has bet, and on whom."""
    tokens: tuple[int, ...]
    """What each seat has gained in this round."""
    winners: tuple[int, ...]
    events: tuple[Event, ...]
    mover: int
    """Whose turn it is, or was last."""
    turn: int | None
    """Who decides next, which is not always the mover. None once the round is over."""
    pending: Card | None
    """The card whose follow-up is being decided."""
    legal_moves: tuple[Move, ...]

    @classmethod
    def dealt(cls, deal: Deal) -> Round:
        """The round at its first decision. A fall may have ended it before that. Raises Malformed."""
        round_ = cls._opened(deal)
        return round_.step(round_.legal_moves[0]) if deal.edition.falls and round_.falling else round_

    @classmethod
    def stepped(cls, deal: Deal, steps: Iterable[Move] = ()) -> Round:
        """The round after these of its `steps`, and no further."""
        return reduce(Round.step, steps, cls._opened(deal))

    @classmethod
    def _opened(cls, deal: Deal) -> Round:
        if not isinstance(deal.deck, tuple):  # a list would be shared with its owner, and could change
            deal = deal._replace(deck=tuple(deal.deck))
        if deal.absent != ():
            deal = deal._replace(absent=tuple(sorted(deal.absent)))
        deal.check()
        edition, players, deck, starter, face_up, _ = deal
        seats = deal.present
        down, up = edition.aside(len(seats), face_up)
        top = down + up + len(seats)
        hands: list[tuple[Card, ...]] = [()] * players
        events: list[Event] = []
        for index, seat in enumerate(seats, down + up):
            card = deck[index]
            hands[seat] = (card,)
            events.append(drew(seat, "deal", card))
        hands[starter] += (deck[top],)
        events.append(drew(starter, "turn", deck[top]))
        return cls(
            deal=deal,
            moves=(),
            hands=tuple(hands),
            discards=((),) * players,
            pile=deck[top + 1 :],
            aside=deck[:down],
            still_in=seats,
            protected=(),
            mark=None,
            bets=(),
            tokens=(0,) * players,
            winners=(),
            events=tuple(events),
            mover=starter,
            turn=starter,
            pending=None,
            legal_moves=legal_plays(edition, hands[starter], starter, seats, (), None),
        )

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def falling(self) -> bool:
        """Whether the hand that has just been drawn puts its holder out. Only `step` stops here."""
        return self.turn is not None and self.hands[self.turn] in self.deal.edition.falls

    @property
    def steps(self) -> tuple[Move, ...]:
        """The moves, and among them each fall as a play of its card."""
        if not self.deal.edition.falls:
            return self.moves
        moves = iter(self.moves)
        return tuple(
            Play(one.card) if isinstance(one, Fell) else next(moves) for one, *_ in by_move(self.events)
        )

    def after(self, move: Move) -> Round:
        """The round at the next decision after `move`. Raises IllegalMove or Malformed."""
        round_ = self.step(move)
        return round_.step(round_.legal_moves[0]) if self.deal.edition.falls and round_.falling else round_

    def before_the_fall(self) -> Round:
        """If the last step was a fall, the round as its victim saw it coming."""
        last = by_move(self.events)[-1:] if self.deal.edition.falls else []
        return Round.stepped(self.deal, self.steps[:-1]) if last and isinstance(last[0][0], Fell) else self

    def step(self, move: Move) -> Round:
        """As `after`, but it waits before a fall, so that a player can see their hand first.

        The one legal move is then to play the card that fells them, and no record holds that move.
        """
        move = self._as_legal(move)
        assert self.turn is not None
        draft, moves = Draft(self), (*self.moves, move)
        if not isinstance(move, Play):
            assert self.pending and self.pending.follow_up
            self.pending.follow_up.effect(draft, self.turn, move)
        elif move.card.falls_at and self.falling:
            moves = self.moves
            _fall(draft, self.turn, move.card)
        else:
            _play(draft, self.turn, move)
        legal_moves = _advance(draft)
        return Round(
            deal=self.deal,
            moves=moves,
            hands=tuple(draft.hands),
            discards=tuple(draft.discards),
            pile=draft.pile,
            aside=draft.aside,
            still_in=draft.still_in,
            protected=draft.protected,
            mark=draft.mark,
            bets=draft.bets,
            tokens=draft.tokens,
            winners=draft.winners,
            events=self.events + tuple(draft.events),
            mover=draft.mover,
            turn=draft.turn,
            pending=draft.pending,
            legal_moves=legal_moves,
        )

    def _as_legal(self, move: Move) -> Move:
        """Find the legal move itself. A bare tuple, or a seat of 1.0, equals a move but is not one."""
        try:
            return self.legal_moves[self.legal_moves.index(move)]
        except ValueError:
            pass
        move = normalised(move)
        if move not in self.legal_moves:
            raise refusal(self.seat_view(self.turn or 0), move)
        return self._as_legal(move)

    def table_view(self) -> TableView:
        return TableView(
            edition=self.deal.edition,
            players=self.deal.players,
            starter=self.deal.starter,
            turn=self.turn,
            mover=self.mover,
            pending=self.pending,
            still_in=self.still_in,
            protected=self.protected,
            mark=self.mark,
            bets=self.bets,
            discards=self.discards,
            face_up=self.deal.shown,
            aside=len(self.aside),
            pile=len(self.pile),
            tokens=self.tokens,
            winners=self.winners,
            events=as_seen_by(None, self.events),
            absent=self.deal.absent,
        )

    def seat_view(self, seat: int) -> SeatView:
        if not 0 <= seat < self.deal.players:
            raise IndexError(f"there is no seat {seat} among {self.deal.players} players")
        return SeatView(
            table=self.table_view(),
            seat=seat,
            hand=self.hands[seat],
            events=as_seen_by(seat, self.events),
            legal_moves=self.legal_moves if seat == self.turn else (),
        )


def _play(draft: Draft, seat: int, play: Play) -> None:
    card = play.card
    draft.hands[seat] = (other_card(draft.hands[seat], card),)
    draft.discards[seat] += (card,)
    draft.events.append(played(seat, play))
    if card.fatal:
        draft.put_out(seat)
    elif (effect := card.effect) and (play.targets or not card.chooses):
        effect(draft, seat, play)


def _fall(draft: Draft, seat: int, card: Card) -> None:
    other = other_card(draft.hands[seat], card)
    draft.hands[seat] = ()
    draft.discards[seat] += (card, other)
    draft.events.append(Fell(seat, card, other))
    draft.put_out(seat)


def _advance(draft: Draft) -> tuple[Move, ...]:
    """Go on to the next decision, or to the round's end, and return the legal moves there."""
    if draft.pending:
        assert draft.pending.follow_up and draft.turn is not None
        return draft.pending.follow_up.moves(draft.hands[draft.turn])
    if draft.pile and len(draft.still_in) > 1:
        seat = _begin_next_turn(draft)
        return legal_plays(
            draft.edition, draft.hands[seat], seat, draft.still_in, draft.protected, draft.mark
        )
    end_round(draft)
    return ()


def _begin_next_turn(draft: Draft) -> int:
    for seat in draft.still_in:
        if seat > draft.mover:
            break
    else:
        seat = draft.still_in[0]
    if seat in draft.protected:
        draft.protected = without(draft.protected, seat)
    card = draft.pile[0]
    draft.pile = draft.pile[1:]
    draft.hands[seat] += (card,)
    draft.events.append(drew(seat, "turn", card))
    draft.mover = draft.turn = seat
    return seat
