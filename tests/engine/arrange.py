"""Rounds and moves for tests, written so that a test reads like its rule."""

from collections import Counter

from loveletter.engine import EDITIONS, Card, Deal, Play, Round
from loveletter.engine.cards.classic import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS
from loveletter.engine.cards.of_2019 import CHANCELLOR, SPY
from loveletter.engine.cards.original import MINISTER
from loveletter.engine.cards.premium import (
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
from loveletter.engine.editions import CLASSIC, EDITION_2019, ORIGINAL, PREMIUM
from loveletter.engine.legal import legal_plays

# fmt: off
__all__ = [
    "ASSASSIN",
    "BARON",
    "BARONESS",
    "BISHOP",
    "CARDINAL",
    "CHANCELLOR",
    "CLASSIC",
    "CONSTABLE",
    "COUNT",
    "COUNTESS",
    "DOWAGER_QUEEN",
    "EDITION_2019",
    "GUARD",
    "HANDMAID",
    "JESTER",
    "KING",
    "MINISTER",
    "ORIGINAL",
    "PREMIUM",
    "PRIEST",
    "PRINCE",
    "PRINCESS",
    "SPY",
    "SYCOPHANT",
    "TABLES",
    "after",
    "arranged",
    "events_of",
    "play",
    "random_round",
]
# fmt: on

TABLES = [(edition, players) for edition in EDITIONS.values() for players in edition.goals]
"""Every edition with every number of players that it takes."""


def arranged(hands, *, draws=(), pile=None, aside=(), face_up=(), discards=(), protected=(), edition=None):
    """A round in which the seat that holds two cards is to move.

    `draws` are the next cards of the pile; the cards that nobody named follow them, lowest first. The
    edition is the first that has these cards and seats, and seats are added up to the fewest it takes.
    That much is a true deal, which can be saved, replayed and given to `Match.begin(round_.deal)`.

    The rest skips ahead to a position with no history: `pile` is the whole pile (cards left over are set
    aside), `discards` are by seat, and an empty hand is a seat that is out.
    """
    named = [card for row in [*hands, *discards, draws, pile or (), aside, face_up] for card in row]
    edition = edition or _edition_with(named, len(hands))
    missing = Counter(named) - Counter(edition.deck)
    assert not missing, f"{edition} has too few of {list(missing)}"
    spare = list((Counter(edition.deck) - Counter(named)).elements())

    players = max(len(hands), min(edition.goals))
    hands = _filled(hands, players, lambda: [spare.pop(0)])
    discards = [list(row) for row in _filled(discards, players, list)]
    for hand, row in zip(hands, discards, strict=True):
        if not hand and not row:
            row.append(spare.pop(0))
    (starter,) = [seat for seat, hand in enumerate(hands) if len(hand) == 2]
    house_rule = bool(face_up) and edition.face_up_house_rule
    down, up = edition.aside(players, house_rule)
    aside, face_up = _filled(aside, down, spare.pop), _filled(face_up, up, spare.pop)
    pile, aside = ([*draws, *spare], aside) if pile is None else (list(pile), aside + spare)

    dealt = [(hand or row)[0] for hand, row in zip(hands, discards, strict=True)]
    deck = [*aside[:down], *face_up, *dealt, hands[starter][1], *pile]
    deck += (Counter(edition.deck) - Counter(deck)).elements()
    still_in = tuple(seat for seat, hand in enumerate(hands) if hand)
    return Round.dealt(Deal(edition, players, tuple(deck), starter, house_rule))._replace(
        hands=tuple(map(tuple, hands)),
        discards=tuple(map(tuple, discards)),
        pile=tuple(pile),
        aside=tuple(aside),
        still_in=still_in,
        protected=tuple(protected),
        legal_moves=legal_plays(edition, tuple(hands[starter]), starter, still_in, tuple(protected), None),
    )


def play(card, *targets, guess=None, look=None, edition=None):
    """A guess is a card or a number. Give `edition` to name the King, Countess or Princess of 2019."""
    if isinstance(guess, Card):
        guess = (edition or _edition_with([guess])).values[guess]
    return Play(card, targets, guess, look)


def after(round_, *moves):
    for move in moves:
        round_ = round_.after(move)
    return round_


def events_of(kind, source):
    """The events of one kind in a round or a view."""
    return [event for event in source.events if type(event) is kind]


def random_round(edition, players, rng):
    """A round played at random to its end: before the first move, and after each."""
    face_up = players == 2 and edition.face_up_house_rule and rng.random() < 0.5
    rounds = [Round.dealt(Deal.shuffled(edition, players, rng, rng.randrange(players), face_up))]
    while not rounds[-1].over:
        assert len(rounds) <= 2 * len(edition.deck), "the round does not end"
        rounds.append(rounds[-1].after(rng.choice(rounds[-1].legal_moves)))
    return rounds


def _edition_with(cards, players=0):
    for edition in EDITIONS.values():
        if set(cards) <= set(edition.cards) and players <= max(edition.goals):
            return edition
    raise AssertionError(f"no edition has {set(cards)} and {players} seats")


def _filled(given, size, make):
    return [*given, *(make() for _ in range(size - len(given)))]
