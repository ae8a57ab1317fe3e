"""`loveletter arena`: plays bots against each other on every core, and says who won how often."""

import json
import math
import multiprocessing
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from loveletter.bots import LEVELS, choose
from loveletter.engine import EDITIONS, Deal, Round

BATCH = 20
"""Rounds that a process is handed at a time."""


class Contest(NamedTuple):
    edition: str
    seats: tuple[str, ...]
    rounds: int
    seed: int

    def winners(self, number: int) -> tuple[int, ...]:
        """A round depends on the seed and its own number alone, so it is the same on any process."""
        players, key = len(self.seats), f"{self.seed}/{number}"
        round_ = Round.dealt(Deal.shuffled(EDITIONS[self.edition], players, Random(key), number % players))
        sources = [Random(f"{key}/{seat}") for seat in range(players)]
        while (seat := round_.turn) is not None:
            round_ = round_.after(choose(self.seats[seat], round_.seat_view(seat), sources[seat]))
        return round_.winners


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--edition", choices=EDITIONS, default="classic", help="default: %(default)s")
    parser.add_argument(
        "--seats",
        type=_seats,
        required=True,
        metavar="LEVEL,LEVEL,...",
        help=f"a bot for each seat: {', '.join(LEVELS)}",
    )
    parser.add_argument("--rounds", type=_count, default=1000, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    parser.add_argument("--jobs", type=_count, metavar="N", help="processes; default: one for each core")
    parser.add_argument("--json", action="store_true", help="print the rounds and each seat's wins as JSON")
    parser.set_defaults(refuse=parser.error)


def run(arguments: Namespace) -> int:
    contest = Contest(arguments.edition, arguments.seats, arguments.rounds, arguments.seed)
    sizes, seats = EDITIONS[contest.edition].goals, len(contest.seats)
    if seats not in sizes:
        arguments.refuse(
            f"the {contest.edition} edition takes {min(sizes)} to {max(sizes)} seats, not {seats}"
        )
    results = _results(contest, arguments.jobs or _cores())
    tally = Counter(tqdm(results, total=contest.rounds, unit="round", file=sys.stderr, leave=False))
    # Exact fractions, so that the order in which rounds finish cannot change a digit.
    wins = [
        float(sum(Fraction(count, len(winners)) for winners, count in tally.items() if seat in winners))
        for seat in range(seats)
    ]
    print(json.dumps({"rounds": contest.rounds, "wins": wins}) if arguments.json else _table(contest, wins))
    return 0


def interval(wins: float, rounds: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible for few rounds and for rates near 0 or 1."""
    z = 1.959964
    middle = (wins + z * z / 2) / (rounds + z * z)
    half = z * math.sqrt(wins * (rounds - wins) / rounds + z * z / 4) / (rounds + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)


def _results(contest: Contest, jobs: int) -> Iterator[tuple[int, ...]]:
    numbers = range(contest.rounds)
    jobs = min(jobs, math.ceil(contest.rounds / BATCH))
    if jobs == 1:
        yield from map(contest.winners, numbers)
        return
    # Spawning works on every system. Ctrl-C is left to this process, which ends the others.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(contest.winners, numbers, BATCH)


def _table(contest: Contest, wins: list[float]) -> str:
    lines = [
        f"Edition {contest.edition}, rounds {contest.rounds:,}, seed {contest.seed}",
        f"{'Seat':<6}{'Bot':<8}{'Wins':>11}{'Share':>8}  95% interval",
    ]
    for seat, (level, won) in enumerate(zip(contest.seats, wins, strict=True)):
        low, high = interval(won, contest.rounds)
        lines.append(f"{seat:<6}{level:<8}{won:>11,.1f}{won / contest.rounds:>8.1%}  {low:.1%} to {high:.1%}")
    return "\n".join(lines)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _seats(text: str) -> tuple[str, ...]:
    seats = tuple(word.strip().lower() for word in text.split(","))
    for level in seats:
        if level not in LEVELS:
            raise ArgumentTypeError(f"{level!r} is not a bot; choose from {', '.join(LEVELS)}")
    return seats


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10**9:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to 1000000000")
    return int(text)
