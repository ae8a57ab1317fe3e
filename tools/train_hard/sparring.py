"""A sparring partner: a network that imitates Normal, which is too slow to play against."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random
from typing import NamedTuple

from loveletter.bots.features import KINDS, OPPONENTS, PER_OPPONENT, features
from loveletter.bots.memory import Memory
from loveletter.bots.network import action_of
from loveletter.bots.rules import rules_of
from loveletter.engine import Deal, Move, Round, SeatView
from loveletter.engine.editions import CLASSIC
from loveletter.engine.events import Compared, Traded

from .arrays import Array, np
from .learner import Learner, towards
from .rounds import SEATS, Rounds

BATCH = 512
RATE = 0.02
READING = 0.3
_SEEN = 5 * KINDS + 2
"""Among an opponent's features, whether they know my card."""


class Examples(NamedTuple):
    features: Array
    odds: Array
    legal: Array
    held: Array
    actions: Array


def played_by(bot: Callable[[SeatView, Random], Move], number: int) -> Round:
    rng = Random(f"sparring/{number}")
    round_ = Round.dealt(Deal.shuffled(CLASSIC, 4 if number % 4 == 3 else 2, rng))
    while round_.turn is not None:
        round_ = round_.after(bot(round_.seat_view(round_.turn), rng))
    return round_


def in_arrays(deals: Sequence[Deal]) -> Rounds:
    index = rules_of(CLASSIC).index
    return Rounds(
        np.array([[index[card] for card in deal.deck] for deal in deals]),
        np.array([deal.players for deal in deals]),
        np.array([deal.face_up for deal in deals]),
        np.tile(np.eye(SEATS, dtype=np.float32), (len(deals), 1, 1)),
    )


def examples(played: Sequence[Round]) -> Examples:
    """Plays the rounds again in arrays, and stops if those disagree with the engine or the bots' features."""
    rounds = in_arrays([round_.deal for round_ in played])
    real = [Round.dealt(round_.deal) for round_ in played]
    found: list[list[Array]] = []
    while len(rounds.going):
        turn, actions = rounds.turn(), []
        for row, number in enumerate(turn.rounds):
            view, move = real[number].seat_view(int(turn.seats[row, 0])), played[number].moves[len(found)]
            assert number >= BATCH or _agree(turn.features[row], view), view
            actions.append(action_of(view, move))
            real[number] = real[number].after(move)
        rounds.play(turn, np.array(actions))
        usable = turn.legal[np.arange(len(actions)), actions]
        found.append(
            [part[usable] for part in (turn.features, turn.odds, turn.legal, turn.held, np.array(actions))]
        )
    assert [tuple(np.flatnonzero(shares)) for shares in rounds.shares()] == [
        round_.winners for round_ in played
    ]
    return Examples(*map(np.concatenate, zip(*found, strict=True)))


def imitator(start: Learner, known: Examples, passes: int, rng: Array) -> Learner:
    """A network that already knows the game learns a style from few examples."""
    network, steps = deepcopy(start), passes * len(known.actions) // BATCH
    for step in range(steps):
        rows = rng.integers(len(known.actions), size=BATCH)
        batch = Examples(*(part[rows] for part in known))
        thought = network.think(batch.features, batch.odds, batch.legal)
        by_logit, by_reading = towards(batch.actions, thought.policy), towards(batch.held, thought.belief)
        network.learn(thought, by_logit, READING * by_reading, np.zeros(BATCH), RATE * (1 - step / steps))
    return network


def _agree(row: Array, view: SeatView) -> bool:
    if any(isinstance(event, Compared) and event.loser is None for event in view.events):
        return True  # a bot's memory follows two tied cards further than the arrays do
    close = np.isclose(row, features(Memory(view)), atol=1e-4)
    if any(isinstance(event, Traded) for event in view.events):
        # The arrays know who has seen a card that came by trade, where a bot can only judge.
        close[_SEEN - OPPONENTS * PER_OPPONENT :: PER_OPPONENT] = True
    return bool(close.all())
