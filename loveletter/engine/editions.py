"""The four editions."""

import copyreg
from collections.abc import Callable
from types import MappingProxyType
from typing import Any

from .card import Card
from .cards.classic import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS
from .cards.of_2019 import CHANCELLOR, SPY
from .cards.original import MINISTER
from .cards.premium import (
    ASSASSIN,
    BARONESS,
    BISHOP,
    CARDINAL,
    CONSTABLE,
    COUNT,
    DOWAGER_QUEEN,
    JESTER,
    SYCOPHANT,
)
from .edition import Aside, Edition, Printing

CLASSIC = Edition(
    "classic",
    (
        Printing(GUARD, value=1, copies=5),
        Printing(PRIEST, value=2, copies=2),
        Printing(BARON, value=3, copies=2),
        Printing(HANDMAID, value=4, copies=2),
        Printing(PRINCE, value=5, copies=2),
        Printing(KING, value=6, copies=1),
        Printing(COUNTESS, value=7, copies=1),
        Printing(PRINCESS, value=8, copies=1),
    ),
    goals={2: 7, 3: 5, 4: 4},
    aside_with_two=Aside(face_down=3),
    face_up_house_rule=True,
)

EDITION_2019 = Edition(
    "2019",
    (
        Printing(SPY, value=0, copies=2),
        Printing(GUARD, value=1, copies=6),
        Printing(PRIEST, value=2, copies=2),
        Printing(BARON, value=3, copies=2),
        Printing(HANDMAID, value=4, copies=2),
        Printing(PRINCE, value=5, copies=2),
        Printing(CHANCELLOR, value=6, copies=2),
        Printing(KING, value=7, copies=1),
        Printing(COUNTESS, value=8, copies=1),
        Printing(PRINCESS, value=9, copies=1),
    ),
    goals={2: 6, 3: 5, 4: 4, 5: 3, 6: 3},
    aside_with_two=Aside(face_down=1, face_up=3),
    discards_break_ties=False,
    random_next_starter=True,
)

PREMIUM = Edition(
    "premium",
    (
        Printing(ASSASSIN, value=0, copies=1),
        Printing(JESTER, value=0, copies=1),
        Printing(GUARD, value=1, copies=8),
        Printing(PRIEST, value=2, copies=2),
        Printing(CARDINAL, value=2, copies=2),
        Printing(BARON, value=3, copies=2),
        Printing(BARONESS, value=3, copies=2),
        Printing(HANDMAID, value=4, copies=2),
        Printing(SYCOPHANT, value=4, copies=2),
        Printing(PRINCE, value=5, copies=2),
        Printing(COUNT, value=5, copies=2),
        Printing(KING, value=6, copies=1),
        Printing(CONSTABLE, value=6, copies=1),
        Printing(COUNTESS, value=7, copies=1),
        Printing(DOWAGER_QUEEN, value=7, copies=1),
        Printing(PRINCESS, value=8, copies=1),
        Printing(BISHOP, value=9, copies=1),
    ),
    goals={5: 4, 6: 4, 7: 4, 8: 4},
    guess_by_number=True,
    plays_off=True,
)

ORIGINAL = Edition(
    "original",
    tuple(one._replace(card=MINISTER) if one.card is COUNTESS else one for one in CLASSIC.printings),
    goals={2: 3, 3: 3, 4: 3},
    aside_with_two=Aside(face_down=1, face_up=3),
    discards_break_ties=False,
    ties_are_draws=True,
)

EDITIONS = MappingProxyType({edition.name: edition for edition in (CLASSIC, EDITION_2019, PREMIUM, ORIGINAL)})
CARDS = MappingProxyType({card.name: card for edition in EDITIONS.values() for card in edition.cards})


def _card_named(name: str) -> Card:
    return CARDS[name]


def _edition_named(name: str) -> Edition:
    return EDITIONS[name]


def _pickle_by_name(value: Card | Edition) -> tuple[Callable[[str], Any], tuple[str]]:
    """Pickled by value, a Spy would come back as a look-alike that the Spy's rule does not know."""
    if value is CARDS.get(value.name):
        return _card_named, (value.name,)
    if value is EDITIONS.get(value.name):
        return _edition_named, (value.name,)
    from pickle import PicklingError  # here, so that the app's start does not load it

    raise PicklingError(f"{value!r} is not one of the library's, so it could not be found again by name")


copyreg.pickle(Card, _pickle_by_name)
copyreg.pickle(Edition, _pickle_by_name)
