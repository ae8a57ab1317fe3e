"""Hard's policy in Classic: a small neural network that `python -m tools.train_hard` taught by self-play."""

import struct
from collections.abc import Sequence
from functools import cache
from importlib import resources
from math import exp
from operator import itemgetter
from typing import NamedTuple

from ..engine import Move, Play, SeatView
from .features import KINDS, OPPONENTS, counted_odds, features, opponents_of
from .memory import Memory
from .rules import PerCard, chances, dot, rules_of, times

USES = 2 * KINDS - 1
"""The ways to use a card on one player: each kind played plainly, and then each guess."""
ACTIONS = USES * (OPPONENTS + 1)
"""The outputs begin with a logit for each. Those after them weigh the cards that each opponent may hold."""
GUESS_GAIN = 24.0
"""What a guess's logit gains from being sure to hit."""
WEIGHTS_FILE = "network.bin"
LAYER_HEADER = struct.Struct("<HH")
"""In the file, each layer begins with its numbers of inputs and of neurons. Its neurons follow."""
_SUREST = 8.0
"""A reading's logit is capped at this, so that rounding never makes a card certain."""


class Neuron(NamedTuple):
    bias: float
    scale: float
    weights: Sequence[int]


class Opinion(NamedTuple):
    logits: dict[Move, float]
    readings: dict[int, PerCard]
    """For each opponent, how well each card fits the way that they have played."""


def action_of(view: SeatView, move: Move) -> int:
    assert isinstance(move, Play)
    rules, seats = rules_of(view.table.edition), [view.seat, *opponents_of(view)]
    use = rules.index[move.card] if move.guess is None else KINDS - 1 + rules.values.index(move.guess)
    return USES * (seats.index(move.targets[0]) if move.targets else 0) + use


def opinion_of(memory: Memory) -> Opinion:
    """The memory must read nothing into choices: the network does its own reading."""
    view, (*hidden, last) = memory.view, layers()
    signals = features(memory)
    for layer in hidden:
        signals = [max(0.0, signal) for signal in _outputs(layer, signals)]
    outputs = _outputs(last, signals)
    readings: dict[int, PerCard] = {}
    for place, (seat, odds) in enumerate(zip(opponents_of(view), counted_odds(memory), strict=True)):
        first = ACTIONS + KINDS * place
        readings[seat] = [
            exp(max(-_SUREST, min(_SUREST, output))) for output in outputs[first : first + KINDS]
        ]
        belief = chances(times(odds, readings[seat]))
        for kind in range(1, KINDS):
            outputs[USES * (place + 1) + KINDS - 1 + kind] += GUESS_GAIN * belief[kind]
    return Opinion({move: outputs[action_of(view, move)] for move in view.legal_moves}, readings)


def _outputs(layer: Sequence[Neuron], signals: Sequence[float]) -> list[float]:
    live = [signal for signal in signals if signal]  # most are 0
    those = itemgetter(*(place for place, signal in enumerate(signals) if signal), 0, 0)  # always a tuple
    return [bias + scale * dot(live, those(weights)) for bias, scale, weights in layer]


def neuron_format(inputs: int) -> struct.Struct:
    """A neuron is stored as a bias, a scale, and a byte for each weight."""
    return struct.Struct(f"<ff{inputs}b")


@cache
def layers() -> list[list[Neuron]]:
    """The weights are read at first use, so a table with no Hard bot does not hold them in memory."""
    found = []
    with (resources.files(__package__) / WEIGHTS_FILE).open("rb") as file:
        while header := file.read(LAYER_HEADER.size):
            inputs, neurons = LAYER_HEADER.unpack(header)
            neuron = neuron_format(inputs)
            rows = neuron.iter_unpack(file.read(neurons * neuron.size))
            found.append([Neuron(row[0], row[1], row[2:]) for row in rows])
    return found
