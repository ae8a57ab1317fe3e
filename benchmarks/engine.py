"""Random four-player Classic rounds a second, shuffled, dealt and with every move checked."""

import platform
import statistics
import time
from random import Random

from loveletter.engine import EDITIONS, Deal, Round

ROUNDS, RUNS, TARGET = 10_000, 5, 10_000


def rounds_a_second(seed: int) -> float:
    rng, edition = Random(seed), EDITIONS["classic"]
    began = time.process_time()
    for _ in range(ROUNDS):
        round_ = Round.dealt(Deal.shuffled(edition, 4, rng))
        while round_.legal_moves:
            round_ = round_.after(rng.choice(round_.legal_moves))
    return ROUNDS / (time.process_time() - began)


def main() -> None:
    speeds = [rounds_a_second(seed) for seed in range(RUNS)]
    print(
        f"Engine: {statistics.median(speeds):,.0f} rounds a second (target {TARGET:,}); median of {RUNS} runs"
        f" from {min(speeds):,.0f} to {max(speeds):,.0f}, Python {platform.python_version()}"
    )


if __name__ == "__main__":
    main()
