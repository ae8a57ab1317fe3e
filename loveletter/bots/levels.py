"""The four levels, and Hard's advice."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from ..engine import Card, Keep, Move, Play, SeatView
from ..engine.notes import notes, unseen

LEVELS = ("random", "easy", "normal", "hard")


class Advice(NamedTuple):
    move: Move
    win_chance: float
    holds: Mapping[int, Mapping[Card, float]]


def choose(level: str, view: SeatView, rng: Random) -> Move:
    if level == "random":
        return rng.choice(view.legal_moves)
    return advise(view, rng).move


def advise(view: SeatView, rng: Random) -> Advice:
    edition, counts = view.table.edition, unseen(view)
    holds = {
        note.seat: {card: counts[card] / sum(counts[c] for c in note.possible) for card in note.possible}
        for note in notes(view).opponents
    }

    def worth(move: Move) -> float:
        if isinstance(move, Keep):
            return edition.values[move.keep]
        if not isinstance(move, Play):
            return 0
        named = edition.valued(move.guess) if move.guess is not None else ()
        hit = sum(holds[move.targets[0]].get(card, 0) for card in named)
        return hit - edition.values[move.card] - 20 * (move.card.fatal + (view.seat in move.targets))

    move = max(view.legal_moves, key=lambda move: worth(move) + rng.random() / 1000)
    return Advice(move, 1 / len(view.table.still_in), holds)
