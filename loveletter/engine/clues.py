"""What the whole table can conclude. A player's notes and a bot's odds both follow from these."""

from functools import cache

from .card import Card
from .edition import Edition
from .events import Compared
from .views import TableView


def cards_to_draw(table: TableView) -> int:
    """The size of the pile before the hands were dealt from it."""
    aside = table.edition.aside(table.players - len(table.absent), face_up=bool(table.face_up))
    return len(table.edition.deck) - sum(aside)


@cache
def after_guess(edition: Edition, played: Card | None, guess: int, hit: bool) -> frozenset[Card]:
    """What the target may hold. A card that ambushes `played` would have done so instead."""
    return frozenset(
        card
        for card, value in edition.values.items()
        if (value == guess) == hit and card.ambushes is not played
    )


@cache
def kept_beside(edition: Edition, played: Card) -> frozenset[Card]:
    """What a player may have kept. It did not force another play, and it did not put them out."""
    return frozenset(
        kept for kept in edition.cards if played not in kept.forced_by and (played, kept) not in edition.falls
    )


def after_comparison(table: TableView, event: Compared) -> tuple[int, frozenset[Card]]:
    """Who won a comparison that was no tie, and what they may hold."""
    assert event.loser is not None
    values = table.edition.values
    # The loser's hand is turned up next, and is the last of their discards from then on.
    lost = values[table.discards[event.loser][-1]]
    beats = (card for card, value in values.items() if (value < lost if event.higher_loses else value > lost))
    return event.target if event.loser == event.seat else event.seat, frozenset(beats)
