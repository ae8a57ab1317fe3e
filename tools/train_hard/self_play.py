"""Reinforcement learning: an actor-critic policy gradient, with a bonus for entropy that keeps play mixed."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from tqdm import trange

from loveletter.bots.stakes import worths
from loveletter.engine.editions import CLASSIC

from .arrays import Array, np
from .learner import Learner, Thought, towards
from .rounds import DECK, SEATS, Rounds

ROUNDS = 1024
"""For each step."""
PLAYERS = {2: 0.5, 3: 0.1, 4: 0.4}
FACE_UP = 0.1
WHIM = 0.02
"""The share of a partner's moves that are random, so that no history is new to the learner."""
LAMBDA = 0.6
"""How far a move is judged by how the round ended, and not by the value of the seat's next position."""
READING, VALUING = 0.04, 0.5
"""The weights of those two losses, beside the policy's."""


class Partner(NamedTuple):
    network: Learner
    share: float
    """Of the seats."""


class Course(NamedTuple):
    steps: int
    rate: float
    """At the start. It falls to 0."""
    entropy: tuple[float, float]
    """The weight of the bonus, at the start and at the end."""


ALONE = Course(6000, 0.03, (0.04, 0.02))
SPARRING = Course(5000, 0.015, (0.02, 0.012))


def train(learner: Learner, partners: Sequence[Partner], course: Course, rng: Array) -> None:
    first, last = course.entropy
    for number in trange(course.steps, disable=None):
        done = number / course.steps
        step(learner, partners, course.rate * (1 - done), first + (last - first) * done, rng)


def step(learner: Learner, partners: Sequence[Partner], rate: float, entropy: float, rng: Array) -> None:
    rounds = dealt(ROUNDS, rng)
    shares = [partner.share for partner in partners]
    sitters = rng.choice(len(shares) + 1, (ROUNDS, SEATS), p=[1 - sum(shares), *shares])
    networks, plies = [learner, *(partner.network for partner in partners)], []
    while len(rounds.going):
        turn = rounds.turn()
        seats, actions = turn.seats[:, 0], np.zeros(len(turn.rounds), int)
        for index, network in enumerate(networks):
            own = np.flatnonzero(sitters[turn.rounds, seats] == index)
            legal = turn.legal[own]
            thought = network.think(turn.features[own], turn.odds[own], legal)
            if network is learner:
                actions[own] = sampled(thought.policy, rng)
                plies.append((turn.rounds[own], seats[own], actions[own], turn.held[own], thought))
            else:
                actions[own] = sampled(np.where(rng.random((len(own), 1)) < WHIM, legal, thought.policy), rng)
        rounds.play(turn, actions)

    returns, targets = np.einsum("ijk,ik->ij", rounds.stakes, rounds.shares()), []
    for at, seats, _, _, thought in reversed(plies):
        targets.append(returns[at, seats])
        returns[at, seats] = LAMBDA * targets[-1] + (1 - LAMBDA) * thought.value
    _, _, actions, held, thoughts = zip(*plies, strict=True)
    thought = Thought(*map(np.concatenate, zip(*thoughts, strict=True)))
    advantages, policy = np.concatenate(targets[::-1]) - thought.value, thought.policy
    surprise = -policy * np.log(policy + np.float32(1e-20))
    by_logit = advantages[:, None] * towards(np.concatenate(actions), policy)
    by_logit += entropy * (surprise - policy * surprise.sum(1, keepdims=True))
    by_reading = READING * towards(np.concatenate(held), thought.belief)
    learner.learn(thought, by_logit, by_reading, VALUING * advantages, rate)


def dealt(count: int, rng: Array) -> Rounds:
    players = rng.choice(list(PLAYERS), count, p=list(PLAYERS.values()))
    decks = DECK[rng.random((count, len(DECK))).argsort(1)]
    stakes = _stakes()[players, rng.integers(_stakes().shape[1], size=count)]
    return Rounds(decks, players, (players == 2) & (rng.random(count) < FACE_UP), stakes)


def sampled(chances: Array, rng: Array) -> Array:
    totals = chances.cumsum(1)
    return (totals > totals[:, -1:] * rng.random((len(totals), 1), np.float32) * 0.9999).argmax(1)


@cache
def _stakes() -> Array:
    """[players, sample, me, winner]: a third with no score, and the rest from matches among equals."""
    samples, rng = 900, Random(0)
    stakes = np.tile(np.eye(SEATS, dtype=np.float32), (SEATS + 1, samples, 1, 1))
    for players in PLAYERS:
        needs = [0]
        for sample in range(samples // 3, samples):
            if 0 in needs:
                needs = [CLASSIC.goals[players]] * players
            rng.shuffle(needs)
            stakes[players, sample, :players, :players] = [worths(tuple(needs), me) for me in range(players)]
            needs[0] -= 1
    return stakes
