"""Reinforcement learning: an actor-critic policy gradient, with a bonus for entropy that keeps play mixed.

Between two, Hard meets Normal and an exploiter, which reads Hard exactly and learns to beat it alone. That
is a restricted Nash response: it wins what it can from Normal without becoming easy to read.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from loveletter.bots.stakes import worths
from loveletter.engine.editions import CLASSIC

from .arrays import Array, np
from .learner import Learner, Thought, towards
from .reading import read
from .rounds import DECK, SEATS, Rounds
from .tells import Tells, first_guesses

ROUNDS = 1536
"""For each step."""
PLAYERS = {2: 0.8, 3: 0.05, 4: 0.15}
FACE_UP = 0.05
WHIM = 0.02
"""The share of Normal's moves that are random, so that no history is new to the learner."""
LAMBDA = 0.6
"""How far a move is judged by how the round ended, and not by the value of the seat's next position."""
READING, VALUING = 0.04, 0.5
"""The weights of those two losses, beside the policy's."""


class Company(NamedTuple):
    hard: Learner
    exploiter: Learner
    normal: Learner
    """It imitates Normal, and learns nothing more."""


HARD, EXPLOITER, NORMAL = range(len(Company._fields))


class Course(NamedTuple):
    steps: int
    rate: float
    """At the start. It falls to 0."""
    entropy: tuple[float, float]
    """The weight of the bonus, at the start and at the end."""
    pairs: tuple[float, float, float]
    """How often each of the company sits opposite Hard."""
    crowds: tuple[float, float, float]
    """The same, for each other seat of a larger table."""


ALONE = Course(4000, 0.03, (0.04, 0.02), (1, 0, 0), (1, 0, 0))
AMONG_OTHERS = Course(3600, 0.008, (0.014, 0.009), (0, 0.62, 0.38), (0.6, 0, 0.4))


class _Ply(NamedTuple):
    rounds: Array
    seats: Array
    actions: Array
    held: Array
    guesses: Array
    high: Array
    thought: Thought


def train(company: Company, course: Course, rng: Array) -> Iterator[Array]:
    """After each step, gives Hard's share of the two-player rounds against each of the company."""
    (first, last), tells = course.entropy, Tells()
    for number in range(course.steps):
        done = number / course.steps
        rate, entropy = course.rate * (1 - done), first + (last - first) * done
        rounds = dealt(ROUNDS, rng)
        is_pair = ~rounds.still_in[:, 2]
        sitters = _seated(rounds, course, rng)
        plies = _played(company, rounds, sitters, rng)
        returns = np.einsum("ijk,ik->ij", rounds.stakes, shares := rounds.shares())
        _learn(company.hard, plies[HARD], returns, rate, entropy, tells)
        if course.pairs[EXPLOITER]:
            _learn(company.exploiter, plies[EXPLOITER], returns, rate, entropy, None)
        won = shares[np.arange(ROUNDS), sitters[:, :2].argmin(1)][is_pair]
        others = sitters[is_pair, :2].max(1)
        yield np.bincount(others, won, len(company)) / np.bincount(others, None, len(company)).clip(1)


def _seated(rounds: Rounds, course: Course, rng: Array) -> Array:
    """By round and seat, which of the company sits there. Hard has one seat at least."""
    players = rounds.still_in.sum(1)
    pairs, crowds = (rng.choice(len(odds), (ROUNDS, SEATS), p=odds) for odds in (course.pairs, course.crowds))
    sitters = np.where(players[:, None] == 2, pairs, crowds)
    sitters[np.arange(ROUNDS), rng.integers(players)] = HARD
    return sitters


def _played(company: Company, rounds: Rounds, sitters: Array, rng: Array) -> list[list[_Ply]]:
    plies: list[list[_Ply]] = [[] for _ in company]
    while len(rounds.going):
        turn = rounds.turn()
        seats, actions, thoughts = turn.seats[:, 0], np.zeros(len(turn.rounds), int), []
        for index, network in enumerate(company):
            own = np.flatnonzero(sitters[turn.rounds, seats] == index)
            thought = network.think(turn.features[own], turn.odds[own], legal := turn.legal[own])
            whims = rng.random((len(own), 1)) < WHIM * (index == NORMAL)
            actions[own] = sampled(np.where(whims, legal, thought.policy), rng.random(len(own), np.float32))
            thoughts.append((own, thought))
        facts = (turn.rounds, seats, actions, turn.held, *first_guesses(rounds, turn, actions))
        for theirs, (own, thought) in zip(plies, thoughts, strict=True):
            theirs.append(_Ply._make([*(fact[own] for fact in facts), thought]))
        watched = (sitters[turn.rounds, seats] == HARD) & (sitters[turn.rounds, 1 - seats] == EXPLOITER)
        rounds.play(turn, actions, read(rounds, turn.rounds[watched], actions[watched], company.hard.policy))
    return plies


def _learn(
    learner: Learner, plies: Sequence[_Ply], returns: Array, rate: float, entropy: float, tells: Tells | None
) -> None:
    targets = []
    for ply in reversed(plies):
        targets.append(returns[ply.rounds, ply.seats])
        returns[ply.rounds, ply.seats] = LAMBDA * targets[-1] + (1 - LAMBDA) * ply.thought.value
    *facts, thoughts = zip(*plies, strict=True)
    whole = _Ply._make(
        [*map(np.concatenate, facts), Thought(*map(np.concatenate, zip(*thoughts, strict=True)))]
    )
    thought, policy = whole.thought, whole.thought.policy
    errors = np.concatenate(targets[::-1]) - thought.value
    advantages = errors - tells.charge(whole.guesses, whole.high) if tells else errors
    surprise = -policy * np.log(policy + np.float32(1e-20))
    by_logit = np.float32(advantages[:, None]) * towards(whole.actions, policy)
    by_logit += entropy * (surprise - policy * surprise.sum(1, keepdims=True))
    by_reading = READING * towards(whole.held, thought.belief)
    learner.learn(thought, by_logit, by_reading, VALUING * errors, rate)


def dealt(count: int, rng: Array) -> Rounds:
    players = rng.choice(list(PLAYERS), count, p=list(PLAYERS.values()))
    decks = DECK[rng.random((count, len(DECK))).argsort(1)]
    stakes = _stakes()[players, rng.integers(_stakes().shape[1], size=count)]
    return Rounds(decks, players, (players == 2) & (rng.random(count) < FACE_UP), stakes)


def sampled(chances: Array, luck: Array) -> Array:
    """`luck` has a number from 0 to 1 for each row."""
    totals = chances.cumsum(1)
    return (totals > totals[:, -1:] * luck[:, None] * 0.9999).argmax(1)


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
