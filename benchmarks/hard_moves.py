"""The part of `benchmarks.bots` that also runs inside the browser."""

import time
from random import Random

from loveletter.bots import choose
from loveletter.engine import EDITIONS, Deal, Round

MOVES = 100


def milliseconds(edition: str, players: int) -> list[float]:
    """The time of each move in rounds among Hard bots. Forced moves, which take none, are left out."""
    rng = Random(1)
    times: list[float] = []
    while len(times) < MOVES:
        round_ = Round.dealt(Deal.shuffled(EDITIONS[edition], players, rng))
        while round_.turn is not None:
            view = round_.seat_view(round_.turn)
            began = time.perf_counter()
            move = choose("hard", view, rng)
            if len(view.legal_moves) > 1:
                times.append((time.perf_counter() - began) * 1000)
            round_ = round_.after(move)
    return times
