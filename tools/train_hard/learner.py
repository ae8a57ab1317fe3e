"""The network as it learns: its forward pass, the gradients of its losses, and its optimiser."""

from itertools import pairwise
from typing import NamedTuple

from loveletter.bots.features import KINDS, OPPONENTS
from loveletter.bots.network import ACTIONS, GUESS_GAIN, USES

from .arrays import Array, normalised, np, softmax
from .rounds import SEATS, Turn

HIDDEN = (128, 64)
OUTPUTS = ACTIONS + OPPONENTS * KINDS + 1
"""The last is the position's value, which only learning needs."""
_MOMENTUM = 0.9
_DECAY = 0.01
_NEVER = np.float32(-20)
"""No logit falls further below the best: tiny floats are slow."""


class Thought(NamedTuple):
    """A forward pass, a row for each decision."""

    inputs: Array
    first: Array
    second: Array
    policy: Array
    belief: Array
    value: Array


class Learner:
    def __init__(self, inputs: int, rng: Array) -> None:
        sizes = list(pairwise((inputs, *HIDDEN, OUTPUTS)))
        self.weights = [np.float32(rng.normal(0, (2 / size[0]) ** 0.5, size)) for size in sizes]
        self.weights[-1] *= 0.05
        self.biases = [np.zeros(size[1], np.float32) for size in sizes]
        self._momenta = [np.zeros_like(array) for array in (*self.weights, *self.biases)]

    def think(self, features: Array, odds: Array, legal: Array) -> Thought:
        first = np.maximum(features @ self.weights[0] + self.biases[0], 0)
        second = np.maximum(first @ self.weights[1] + self.biases[1], 0)
        outputs = second @ self.weights[2] + self.biases[2]
        belief = normalised(odds * np.exp(outputs[:, ACTIONS:-1].clip(-20, 20)).reshape(odds.shape))
        logits = outputs[:, :ACTIONS].copy()
        logits.reshape(len(logits), SEATS, USES)[:, 1:, KINDS:] += GUESS_GAIN * belief[..., 1:]
        logits = np.where(legal, logits, np.float32(-1e4))
        policy = softmax(np.maximum(logits - logits.max(1, keepdims=True), _NEVER))
        return Thought(features, first, second, policy * legal, belief, outputs[:, -1])

    def policy(self, turn: Turn) -> Array:
        return self.think(turn.features, turn.odds, turn.legal).policy

    def learn(
        self, thought: Thought, by_logit: Array, by_reading: Array, by_value: Array, rate: float
    ) -> None:
        """One step up the given gradients, by Muon: each matrix moves as far in every direction."""
        rows = len(by_logit)
        slope = np.concatenate(
            [by_logit, by_reading.reshape(rows, -1), by_value[:, None]], 1, dtype=np.float32
        )
        for layer in reversed(range(len(self.weights))):
            weights, signals = self.weights[layer], thought[layer]
            by_weight, by_bias = signals.T @ slope, np.ones(rows, np.float32) @ slope
            if layer:
                slope = (slope @ weights.T) * (signals > 0)
            weights *= 1 - rate * _DECAY
            weights += rate * _orthogonal(self._smoothed(layer, by_weight))
            by_bias = self._smoothed(len(self.weights) + layer, by_bias)
            self.biases[layer] += rate * by_bias / (np.linalg.norm(by_bias) + 1e-12)

    def _smoothed(self, index: int, gradient: Array) -> Array:
        self._momenta[index] = _MOMENTUM * self._momenta[index] + gradient
        return _MOMENTUM * self._momenta[index] + gradient


def towards(chosen: Array, chances: Array) -> Array:
    """The gradient of the log of the chance of what was `chosen`, by the logits."""
    return np.eye(chances.shape[-1], dtype=np.float32)[chosen] * (chances > 0) - chances


def _orthogonal(matrix: Array) -> Array:
    """Nearly the nearest orthogonal matrix, by a Newton-Schulz iteration."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (-4.775 * square + 2.0315 * square @ square)
    return matrix
