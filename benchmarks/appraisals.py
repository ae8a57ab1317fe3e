"""Whether the review can be believed: `python -m benchmarks.appraisals EDITION PLAYERS ROUNDS [SEED]`.

Rounds are played by Normal and Hard bots, and every decision is appraised. The chances that were given should
come true as often as they say, and Hard's own moves should not be called mistakes.
"""

import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from loveletter.bots import choose
from loveletter.bots.appraisal import Appraisal, appraise
from loveletter.cli.arena import interval
from loveletter.engine import EDITIONS, Deal, Round

LEVELS = ("hard", "normal")
BANDS = 5


class Decision(NamedTuple):
    level: str
    appraisal: Appraisal
    won: bool
    seconds: float


def decisions(edition: str, players: int, rng: Random) -> Iterator[Decision]:
    """Those of one round."""
    levels = [rng.choice(LEVELS) for _ in range(players)]
    round_, made = Round.dealt(Deal.shuffled(EDITIONS[edition], players, rng)), []
    while round_.turn is not None:
        view = round_.seat_view(round_.turn)
        made.append((view, choose(levels[view.seat], view, rng)))
        round_ = round_.after(made[-1][1])
    for view, move in made:
        began = time.process_time()
        appraisal = appraise(view, move, Random(0))
        yield Decision(levels[view.seat], appraisal, view.seat in round_.winners, time.process_time() - began)


def report(found: list[Decision]) -> None:
    for band in range(BANDS):
        if inside := [
            one for one in found if min(int(one.appraisal.played.chance * BANDS), BANDS - 1) == band
        ]:
            called = fmean(one.appraisal.played.chance for one in inside)
            wins, count = sum(one.won for one in inside), len(inside)
            low, high = interval(wins, count)
            print(f"Called {called:.0%}: won {wins / count:.0%} ({low:.0%} to {high:.0%}) of {count}")
    for level in LEVELS:
        verdicts = [one.appraisal.is_fault for one in found if one.level == level]
        print(f"Mistakes by {level}: {sum(verdicts)} of {len(verdicts)}")
    times = sorted(1000 * one.seconds for one in found)
    print(f"Median {median(times):.0f} ms, 95th percentile {times[len(times) * 95 // 100]:.0f} ms")


def main(edition: str, players: str, rounds: str, seed: str = "0") -> None:
    rng = Random(f"appraisals/{seed}")
    report([one for _ in range(int(rounds)) for one in decisions(edition, int(players), rng)])


if __name__ == "__main__":
    main(*sys.argv[1:])
