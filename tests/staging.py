"""Finds a match at a wanted point by playing seeded random ones, for tests and screenshots to begin from."""

from collections.abc import Iterator
from random import Random

from loveletter.engine import CARDS, EDITIONS, Play
from loveletter.table.setup import Seat, Setup
from loveletter.table.sitting import Sitting

NAMES = ("Mei", "Theo", "Ada", "Jun", "Noor", "Ivan", "Rosa", "Kai")


def sittings(setup: Setup, seed: int) -> Iterator[Sitting]:
    """Every point of one random match."""
    rng = Random(seed)
    sitting = Sitting.begin(setup, None, "2026-02-14", rng)
    while True:
        yield sitting
        if sitting.concluded:
            return
        if sitting.addressee is None:
            sitting = sitting.next_round(rng)
        elif sitting.unread is not None:
            sitting = sitting.put_away()
        else:
            moves = sitting.match.round.legal_moves
            # A card first and then its choices, or nearly every move would be a Guard's.
            card = rng.choice(sorted({getattr(move, "card", CARDS["guard"]).name for move in moves}))
            moves = [
                m for m in moves if not isinstance(m, Play) or (m.card.name == card and not m.card.fatal)
            ] or moves
            sitting = sitting.after(rng.choice(moves), rng)


def staged(wanted, names=NAMES[:4], edition="classic", bots=(), **house_rules):
    """The first sitting that `wanted` accepts."""
    seats = tuple(Seat(name, "normal" if seat in bots else None) for seat, name in enumerate(names))
    setup = Setup(seats, EDITIONS[edition], **house_rules)
    for seed in range(2000):
        for sitting in sittings(setup, seed):
            if wanted(sitting):
                return sitting
    raise AssertionError("no such point turned up")


def can_play(sitting, card):
    """It is a person's turn, and `card` is among the legal plays."""
    moves = (
        sitting.match.round.legal_moves
        if sitting.unread is None and sitting.addressee in sitting.people
        else ()
    )
    return any(isinstance(move, Play) and move.card is CARDS[card] for move in moves)


def just_played(sitting, card):
    moves = sitting.match.round.moves
    return bool(moves) and isinstance(moves[-1], Play) and moves[-1].card is CARDS[card]
