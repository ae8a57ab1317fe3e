"""One round: an immutable value that holds every secret. Screens and bots get views of it instead."""

from __future__ import annotations

from typing import NamedTuple

from .card import Card
from .deal import Deal
from .draft import Draft, drew, played, without
from .events import Event, as_seen_by
from .legal import legal_plays
from .moves import Move, Play
from .refusals import refusal
from .showdown import end_round
from .views import SeatView, TableView


class Round(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...]
    hands: tuple[tuple[Card, ...], ...]
    discards: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    """Top first."""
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
        """The round with its starter's first card drawn. Raises Malformed."""
        deal.check()
        edition, players, deck, starter, face_up = deal
        down, up = edition.aside(players, face_up)
        seats, top = tuple(range(players)), down + up + players
        hands: list[tuple[Card, ...]] = []
        events: list[Event] = []
        for seat, card in enumerate(deck[down + up : top]):
            hands.append((card,))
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

    def after(self, move: Move) -> Round:
        """The round after `move` and the next player's draw. Raises IllegalMove."""
        # Read and built in field order, not by name: this runs for every move that a bot imagines.
        (
            deal, moves, hands, discards, pile, aside, still_in, protected, _,
            bets, tokens, _, events, mover, seat, pending, legal_moves,
        ) = self  # fmt: skip
        try:
            # Go on with our own copy: a bare tuple, or a seat of 1.0, is equal to a move but is not one.
            move = legal_moves[legal_moves.index(move)]
        except ValueError:
            raise refusal(self.seat_view(seat or 0), move) from None
        assert seat is not None
        edition = deal.edition
        draft = Draft(edition, [*hands], [*discards], pile, aside, still_in, protected, bets, tokens, [])
        if type(move) is Play:
            _play(draft, seat, move)
        elif pending and pending.follow_up:
            pending.follow_up.effect(draft, seat, move)

        pending = draft.pending
        if pending and pending.follow_up and draft.turn is not None:
            legal_moves = pending.follow_up.moves(draft.hands[draft.turn])
        elif draft.pile and len(draft.still_in) > 1:
            mover = _begin_turn_after(draft, mover)
            hand = draft.hands[mover]
            legal_moves = legal_plays(edition, hand, mover, draft.still_in, draft.protected, draft.mark)
        else:
            legal_moves = ()
            end_round(draft)
        moves += (move,)
        events += tuple(draft.events)
        fields = (
            deal, moves, tuple(draft.hands), tuple(draft.discards), draft.pile, draft.aside,
            draft.still_in, draft.protected, draft.mark, draft.bets, draft.tokens, draft.winners,
            events, mover, draft.turn, pending, legal_moves,
        )  # fmt: skip
        return tuple.__new__(Round, fields)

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
    first, second = draft.hands[seat]
    draft.hands[seat] = (second if first is card else first,)
    draft.discards[seat] += (card,)
    draft.events.append(played(seat, play))
    if card.fatal:
        draft.put_out(seat)
    elif (effect := card.effect) and (play.targets or not card.chooses):
        effect(draft, seat, play)


def _begin_turn_after(draft: Draft, mover: int) -> int:
    for seat in draft.still_in:
        if seat > mover:
            break
    else:
        seat = draft.still_in[0]
    if seat in draft.protected:
        draft.protected = without(draft.protected, seat)
    card = draft.pile[0]
    draft.pile = draft.pile[1:]
    draft.hands[seat] += (card,)
    draft.events.append(drew(seat, "turn", card))
    draft.turn = seat
    return seat
