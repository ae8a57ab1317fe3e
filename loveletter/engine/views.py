"""What the table and each seat may know. Screens and bots are given these and nothing else."""

from typing import NamedTuple

from .card import Card
from .edition import Edition
from .events import Ended, Event
from .legal import forced_card
from .moves import Move


class TableView(NamedTuple):
    """What anyone at the table can see. Fields that a `Round` has too mean the same here."""

    edition: Edition
    players: int
    starter: int
    turn: int | None
    mover: int
    pending: Card | None
    still_in: tuple[int, ...]
    protected: tuple[int, ...]
    mark: int | None
    bets: tuple[tuple[int, int], ...]
    discards: tuple[tuple[Card, ...], ...]
    face_up: tuple[Card, ...]
    aside: int
    """How many cards are set aside face down."""
    pile: int
    tokens: tuple[int, ...]
    winners: tuple[int, ...]
    events: tuple[Event, ...]
    absent: tuple[int, ...] = ()
    """The seats that sit this round out."""

    @property
    def ending(self) -> Ended | None:
        return next((event for event in reversed(self.events) if isinstance(event, Ended)), None)

    def bonus_cards(self, seat: int) -> tuple[Card, ...]:
        """This seat's discards that will add to its card in the showdown."""
        return tuple(card for card in self._live_discards(seat) if card.showdown_bonus)

    def bonus(self, seat: int) -> int:
        return sum(card.showdown_bonus for card in self.bonus_cards(seat))

    def claims(self, seat: int) -> tuple[Card, ...]:
        """This seat's kinds of discard that may yet earn it a token by themselves."""
        kinds = dict.fromkeys(self._live_discards(seat))
        return tuple(
            card for card in kinds if card.token_when_out or (card.at_round_end and not card.chooses)
        )

    def _live_discards(self, seat: int) -> tuple[Card, ...]:
        """The seat's discards that can still have an effect. A seat that is out has none."""
        return self.discards[seat] if seat in self.still_in else ()


class Score(NamedTuple):
    goal: int
    tokens: tuple[int, ...]
    """Each seat's tokens from the earlier rounds. The table's `tokens` are this round's."""
    last_round: bool = False
    """The leaders win the match after this round."""


class SeatView(NamedTuple):
    table: TableView
    seat: int
    hand: tuple[Card, ...]
    """The cards in the order drawn. Never show them so: the side touched would tell old from new."""
    events: tuple[Event, ...]
    """The table's events, with the secret side of those that this seat witnessed."""
    legal_moves: tuple[Move, ...]
    """Empty unless the decision is this seat's."""
    score: Score | None = None
    """The match's score. A view that comes from a round alone has none."""

    @property
    def forced(self) -> Card | None:
        """The card that must be played, if the other one in the hand forces it."""
        is_due = self.legal_moves and not self.table.pending
        return forced_card(self.table.edition, self.hand) if is_due else None

    @property
    def falling(self) -> bool:
        """Whether the hand puts the seat out, so that all it can do is to turn it face up."""
        return bool(self.legal_moves) and self.hand in self.table.edition.falls
