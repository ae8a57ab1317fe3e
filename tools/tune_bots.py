"""Finds the numbers in `loveletter/bots/weights.py`: `python -m tools.tune_bots [STEPS]`.

It uses SPSA (simultaneous perturbation stochastic approximation): each step perturbs every weight up or
down, plays the same Classic deals with that and with its opposite, and moves towards the side that won
more. The opponents are random players and the bot itself.
"""

import sys
from random import Random

from tqdm import trange

from loveletter.bots.memory import Memory
from loveletter.bots.scores import scores_with_memory
from loveletter.bots.weights import Weights
from loveletter.engine import EDITIONS, Deal, Move, Round

STEPS = 240
DEALS = 210
PERTURBATION = 0.06
LEARNING_RATE = 0.3
TABLES = ((2, False),) * 4 + ((2, True), (4, False), (4, True))
"""Players, and whether the opponents are the bot itself."""


def best_move(memory: Memory, weights: Weights) -> Move:
    scores = scores_with_memory(memory, weights)
    return memory.view.legal_moves[scores.index(max(scores))]


def next_move(round_: Round, weights: Weights | None, roll: float) -> Move:
    """A random one without `weights`."""
    assert round_.turn is not None
    if weights is None:
        return round_.legal_moves[int(roll * len(round_.legal_moves))]
    return best_move(Memory(round_.seat_view(round_.turn)), weights)


def share(round_: Round, mine: Weights, theirs: Weights | None, rolls: list[float]) -> float:
    while not round_.over:
        round_ = round_.after(
            next_move(round_, mine if round_.turn == 0 else theirs, rolls[len(round_.pile)])
        )
    return round_.winners.count(0) / len(round_.winners)


def lead(deal: Deal, one: Weights, other: Weights, theirs: Weights | None, rng: Random) -> float:
    """How much more seat 0 wins with `one` than with `other`."""
    round_, rolls = Round.dealt(deal), [rng.random() for _ in deal.deck]
    while not round_.over and 0 in round_.still_in:
        if round_.turn != 0:
            move = next_move(round_, theirs, rolls[len(round_.pile)])
        else:
            memory = Memory(round_.seat_view(0))
            move, instead = best_move(memory, one), best_move(memory, other)
            if move != instead:
                first, second = round_.after(move), round_.after(instead)
                return share(first, one, theirs, rolls) - share(second, other, theirs, rolls)
        round_ = round_.after(move)
    return 0.0


def tune(steps: int) -> Weights:
    rng, weights = Random("tuning"), Weights()
    visited = []
    for _ in trange(steps, disable=None):
        signs = [rng.choice((-1, 1)) for _ in weights]
        up, down = (
            Weights(*(x + by * sign for x, sign in zip(weights, signs, strict=True)))
            for by in (PERTURBATION, -PERTURBATION)
        )
        gain = 0.0
        for index in range(DEALS):
            players, itself = TABLES[index % len(TABLES)]
            deal = Deal.shuffled(EDITIONS["classic"], players, rng, rng.randrange(players))
            gain += lead(deal, up, down, weights if itself else None, rng) / DEALS
        weights = Weights(*(x + LEARNING_RATE * gain * sign for x, sign in zip(weights, signs, strict=True)))
        visited.append(weights)
    settled = visited[steps // 2 :]  # their mean is steadier than the last step
    return Weights(*(round(sum(column) / len(settled), 2) for column in zip(*settled, strict=True)))


if __name__ == "__main__":
    print(f"TUNED = {tune(int(sys.argv[1]) if sys.argv[1:] else STEPS)}")
