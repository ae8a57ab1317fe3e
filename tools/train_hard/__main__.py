"""`python -m tools.train_hard`: self-play, and then play among sparring partners too."""

from functools import partial
from pathlib import Path
from random import Random

from tqdm import trange

from loveletter.bots import choose, network
from loveletter.bots.blunders import sound_moves
from loveletter.bots.memory import Memory
from loveletter.bots.reading import read
from loveletter.bots.search import search
from loveletter.engine import Move, SeatView

from .arrays import Array, np
from .learner import Learner
from .self_play import ALONE, SPARRING, Partner, dealt, train
from .sparring import examples, imitator, played_by

EXAMPLE_ROUNDS = 4000
"""For each partner."""
PASSES = 8
SEARCH_SEATS, NORMAL_SEATS = 0.55, 0.1


def searched(view: SeatView, rng: Random) -> Move:
    memory = Memory(view, read)
    return search(memory, sound_moves(memory).moves, rng)[0]


def packed(learner: Learner) -> bytes:
    return b"".join(
        network.LAYER_HEADER.pack(*weights.shape) + b"".join(map(_neuron, biases, weights.T))
        for weights, biases in zip(learner.weights, learner.biases, strict=True)
    )


def _neuron(bias: float, weights: Array) -> bytes:
    scale = np.abs(weights).max() / 127
    return network.neuron_format(len(weights)).pack(bias, scale, *np.rint(weights / scale).astype(int))


def main() -> None:
    rng = np.random.default_rng(0)
    styles = [
        (examples([played_by(bot, number) for number in trange(EXAMPLE_ROUNDS, disable=None)]), share)
        for bot, share in ((partial(choose, "normal"), NORMAL_SEATS), (searched, SEARCH_SEATS))
    ]
    learner = Learner(dealt(1, rng).turn().features.shape[1], rng)
    train(learner, [], ALONE, rng)
    partners = [Partner(imitator(learner, known, PASSES, rng), share) for known, share in styles]
    train(learner, partners, SPARRING, rng)
    Path(network.__file__).with_name(network.WEIGHTS_FILE).write_bytes(packed(learner))


if __name__ == "__main__":
    main()
