"""Every name by which a file may call a card."""

from collections.abc import Iterator, Mapping
from functools import cache

from loveletter.engine import CARDS, Card, Edition
from loveletter.formats.fields import plain

from .words import LANGUAGES, words_for


@cache
def card_names(edition: Edition) -> Mapping[str, Card]:
    """The edition's own cards come first. The others are known so that a message can say what is wrong."""
    names = dict(CARDS)
    for card in edition.cards:
        for spelling in (*_spellings(card, edition), *_spellings(card, None)):
            if (other := names.setdefault(spelling, card)) is not card:
                raise ValueError(f"{spelling} means both {other.name} and {card.name} in {edition.name}")
    for card in CARDS.values():
        for spelling in _spellings(card, None):
            names.setdefault(spelling, card)
    return names


def _spellings(card: Card, edition: Edition | None) -> Iterator[str]:
    for language in LANGUAGES:
        yield from (plain(spelling) for spelling in words_for(language).of(edition).spellings(card))
