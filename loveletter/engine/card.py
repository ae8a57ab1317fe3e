"""What a card can be. The cards themselves are in `cards/`; their values and copies belong to an edition."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from .draft import Draft
    from .moves import Move, Play


class Chooses(NamedTuple):
    """Whom and what the player names along with the card."""

    counts: tuple[int, ...] = (1,)
    """The numbers of players that the card may choose."""
    oneself: bool = False
    guess: bool = False
    look: bool = False


class FollowUp(NamedTuple):
    """A further decision within the same turn."""

    moves: Callable[[tuple[Card, ...]], tuple[Move, ...]]
    """The choices, given the deciding player's hand."""
    effect: Callable[[Draft, int, Any], None]


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    name: str
    chooses: Chooses | None = None
    effect: Callable[[Draft, int, Play], None] | None = None
    """The effect is skipped when the card chooses players and there is nobody to choose."""
    follow_up: FollowUp | None = None
    forced_by: tuple[Card, ...] = ()
    """Held with one of these, this card is the only legal play."""
    falls_at: int | None = None
    """Whoever has drawn, and holds it in a hand that totals this or more, is out at once."""
    fatal: bool = False
    """Whoever plays or discards it is out."""
    discards_hand: bool = False
    """Its target discards their hand, which a player should be warned of before choosing themselves."""
    ambushes: Card | None = None
    """If that card is played on this card's holder, whoever played it goes out."""
    token_when_out: bool = False
    """A player who goes out with this card already among their discards earns a token."""
    showdown_bonus: int = 0
    """Each copy among a player's discards adds this to their card in the showdown."""
    yields_to: Card | None = None
    """It cannot win a showdown that this other card is in."""
    at_round_end: Callable[[Draft], None] | None = None

    def __repr__(self) -> str:
        return self.name.upper()

    def __copy__(self) -> Card:
        return self  # cards compare by identity; `editions` pickles them by name

    def __deepcopy__(self, memo: object) -> Card:
        return self
