"""Finds a match at a wanted point by playing seeded random ones, for tests and screenshots to begin from."""

from collections.abc import Iterator
from random import Random

from loveletter.engine import CARDS, EDITIONS, Play
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup

NAMES = ("Mei", "Theo", "Ada", "Jun", "Noor", "Ivan", "Rosa", "Kai")


def saved_matches(setup: Setup, seed: int) -> Iterator[SavedMatch]:
    """Every point of one random match."""
    rng = Random(seed)
    saved = SavedMatch.begin(setup, None, "2026-02-14", rng)
    while True:
        yield saved
        if saved.concluded:
            return
        if saved.addressee is None:
            saved = saved.next_round(rng)
        elif saved.unread is not None or saved.to_look:
            saved = saved.put_away()
        else:
            moves = saved.match.round.legal_moves
            # A card first and then its choices, or nearly every move would be a Guard's.
            card = rng.choice(sorted({getattr(move, "card", CARDS["guard"]).name for move in moves}))
            moves = [
                m for m in moves if not isinstance(m, Play) or (m.card.name == card and not m.card.fatal)
            ] or moves
            saved = saved.after(rng.choice(moves), rng)


def staged(wanted, names=NAMES[:4], edition="classic", bots=(), **house_rules):
    """The first saved that `wanted` accepts."""
    seats = tuple(Seat(name, "normal" if seat in bots else None) for seat, name in enumerate(names))
    setup = Setup(seats, EDITIONS[edition], **house_rules)
    for seed in range(2000):
        for saved in saved_matches(setup, seed):
            if wanted(saved):
                return saved
    raise AssertionError("no such point turned up")


def asking(saved, card, target=None, guess=None):
    """The same turn, with `card` played and its question waiting."""
    plays = (one for one in saved.match.round.legal_moves if one.card is CARDS[card])
    return saved.playing(
        next(p for p in plays if target in (None, *p.targets) and guess in (None, p.guess)), Random(0)
    )


def can_play(saved, card):
    """It is a person's turn, and `card` is among the legal plays."""
    due = saved.unread is None and not saved.to_look and saved.addressee in saved.people
    moves = saved.match.round.legal_moves if due else ()
    return any(isinstance(move, Play) and move.card is CARDS[card] for move in moves)


def just_played(saved, card):
    moves = saved.match.round.moves
    return bool(moves) and isinstance(moves[-1], Play) and moves[-1].card is CARDS[card]
