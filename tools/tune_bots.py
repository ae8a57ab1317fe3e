"""Finds the numbers in `loveletter/bots/thumb.py`: `python -m tools.tune_bots [STEPS]`.

Each step nudges every number up or down, plays the same Classic deals with the nudge and with its opposite,
and moves towards the side that won more. The opponents are random players and the bot itself.
"""

import sys
from random import Random

from tqdm import trange

from loveletter.bots.appraise import remembering
from loveletter.bots.memory import Memory
from loveletter.bots.thumb import Thumb
from loveletter.engine import EDITIONS, Deal, Move, Round

STEPS, DEALS, NUDGE, PACE = 240, 210, 0.06, 0.3
TABLES = ((2, False),) * 4 + ((2, True), (4, False), (4, True))
"""Players, and whether the opponents are the bot itself."""


def best_move(memory: Memory, thumb: Thumb) -> Move:
    worths = remembering(memory, thumb)
    return memory.view.legal_moves[worths.index(max(worths))]


def next_move(round_: Round, thumb: Thumb | None, luck: float) -> Move:
    """A random one without a `thumb`."""
    assert round_.turn is not None
    if thumb is None:
        return round_.legal_moves[int(luck * len(round_.legal_moves))]
    return best_move(Memory(round_.seat_view(round_.turn)), thumb)


def share(round_: Round, mine: Thumb, theirs: Thumb | None, luck: list[float]) -> float:
    while not round_.over:
        round_ = round_.after(next_move(round_, theirs if round_.turn else mine, luck[len(round_.pile)]))
    return round_.winners.count(0) / len(round_.winners)


def lead(deal: Deal, one: Thumb, other: Thumb, theirs: Thumb | None, rng: Random) -> float:
    """How much more seat 0 wins with `one` than with `other`."""
    round_, luck = Round.dealt(deal), [rng.random() for _ in deal.deck]
    while not round_.over and 0 in round_.still_in:
        if round_.turn:
            move = next_move(round_, theirs, luck[len(round_.pile)])
        else:
            memory = Memory(round_.seat_view(0))
            move, instead = best_move(memory, one), best_move(memory, other)
            if move != instead:
                first, second = round_.after(move), round_.after(instead)
                return share(first, one, theirs, luck) - share(second, other, theirs, luck)
        round_ = round_.after(move)
    return 0.0


def tune(steps: int) -> Thumb:
    rng, thumb = Random("tuning"), Thumb()
    visited = []
    for _ in trange(steps, disable=None):
        signs = [rng.choice((-1, 1)) for _ in thumb]
        up, down = (
            Thumb(*(x + by * sign for x, sign in zip(thumb, signs, strict=True))) for by in (NUDGE, -NUDGE)
        )
        gain = 0.0
        for index in range(DEALS):
            players, itself = TABLES[index % len(TABLES)]
            deal = Deal.shuffled(EDITIONS["classic"], players, rng, rng.randrange(players))
            gain += lead(deal, up, down, thumb if itself else None, rng) / DEALS
        thumb = Thumb(*(x + PACE * gain * sign for x, sign in zip(thumb, signs, strict=True)))
        visited.append(thumb)
    settled = visited[steps // 2 :]  # their mean is steadier than the last step
    return Thumb(*(round(sum(column) / len(settled), 2) for column in zip(*settled, strict=True)))


if __name__ == "__main__":
    print(f"TUNED = {tune(int(sys.argv[1]) if sys.argv[1:] else STEPS)}")
