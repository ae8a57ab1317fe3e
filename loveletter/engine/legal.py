"""Which plays are legal. The lists are cached: bots ask for the same few again and again."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeVar

from .card import Card
from .edition import Edition
from .moves import Play

_Card = TypeVar("_Card", Card, int)


def other_card(hand: Sequence[_Card], played: _Card) -> _Card:
    """What is left of a hand of two."""
    first, second = hand
    return second if first == played else first


def forced_card(edition: Edition, hand: tuple[Card, ...]) -> Card | None:
    if hand in edition.falls:
        return edition.falls[hand]
    for card in hand:
        for other in card.forced_by:
            if other in hand:
                return card
    return None


@lru_cache(maxsize=8192)
def legal_plays(
    edition: Edition,
    hand: tuple[Card, ...],
    seat: int,
    still_in: tuple[int, ...],
    protected: tuple[int, ...],
    mark: int | None,
) -> tuple[Play, ...]:
    forced = forced_card(edition, hand)
    cards = [forced] if forced else sorted(set(hand), key=edition.cards.index)
    exposed = tuple([other for other in still_in if other not in protected])
    return sum((_plays_of(edition, card, seat, exposed, mark) for card in cards), ())


@lru_cache(maxsize=2048)
def _plays_of(
    edition: Edition, card: Card, seat: int, exposed: tuple[int, ...], mark: int | None
) -> tuple[Play, ...]:
    chooses = card.chooses
    if chooses is None:
        return (Play(card),)
    seats = [other for other in exposed if chooses.oneself or other != seat]
    plays = tuple(
        Play(card, targets, guess, look)
        for count in chooses.counts
        for targets in combinations(seats, count)
        if mark is None or mark in targets
        for guess in (edition.guesses if chooses.guess else [None])
        for look in (targets if chooses.look else [None])
    )
    return plays or (Play(card),)
