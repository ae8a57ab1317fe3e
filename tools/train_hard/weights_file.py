"""Between a learner's weights and the bytes of `loveletter/bots/network.bin`."""

from pathlib import Path

from loveletter.bots import network

from .arrays import Array, np
from .learner import Learner

SHIPPED = Path(network.__file__).with_name(network.WEIGHTS_FILE)


def packed(learner: Learner) -> bytes:
    return b"".join(
        network.LAYER_HEADER.pack(*weights.shape) + b"".join(map(_neuron, biases, weights.T))
        for weights, biases in zip(learner.weights, learner.biases, strict=True)
    )


def shipped() -> Learner:
    """The network that Hard plays with."""
    layers = network.layers()
    learner = Learner(len(layers[0][0].weights), np.random.default_rng(0))
    learner.weights = [
        np.float32([np.multiply(row, scale) for _, scale, row in one]).T.copy() for one in layers
    ]
    learner.biases = [np.float32([neuron.bias for neuron in one]) for one in layers]
    return learner


def _neuron(bias: float, weights: Array) -> bytes:
    scale = np.abs(weights).max() / 127
    return network.neuron_format(len(weights)).pack(bias, scale, *np.rint(weights / scale).astype(int))
