"""`python -m tools.train_hard`: the shipped network goes on learning, or with `--afresh` a new one begins."""

import argparse
from copy import deepcopy
from functools import partial

from tqdm import tqdm, trange

from loveletter.bots import choose

from .arrays import Array, np
from .learner import Learner
from .self_play import ALONE, AMONG_OTHERS, EXPLOITER, NORMAL, Company, Course, dealt, train
from .sparring import examples, imitator, played_by
from .weights_file import SHIPPED, packed, shipped

EXAMPLE_ROUNDS = 10_000
PASSES = 8
_SMOOTHING = 0.005


def follow(company: Company, course: Course, rng: Array) -> None:
    shares = np.full(len(company), 0.5)
    for latest in (bar := tqdm(train(company, course, rng), total=course.steps, disable=None)):
        shares += _SMOOTHING * (latest - shares)
        bar.set_postfix_str(
            f"{shares[EXPLOITER]:.1%} against the exploiter, {shares[NORMAL]:.1%} Normal", False
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--afresh", action="store_true", help="after a change to the features or to a card")
    afresh, rng = parser.parse_args().afresh, np.random.default_rng(0)
    known = examples(
        [played_by(partial(choose, "normal"), one) for one in trange(EXAMPLE_ROUNDS, disable=None)]
    )
    hard = Learner(dealt(1, rng).turn().features.shape[1], rng) if afresh else shipped()
    if afresh:
        follow(Company(hard, hard, hard), ALONE, rng)
    follow(Company(hard, deepcopy(hard), imitator(hard, known, PASSES, rng)), AMONG_OTHERS, rng)
    SHIPPED.write_bytes(packed(hard))


if __name__ == "__main__":
    main()
