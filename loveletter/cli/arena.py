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
from loveletter.engine import EDITIONS, Deal, Match, Move, Round, SeatView

BATCH = 20
"""Rounds or matches that a process is handed at a time."""
ROUNDS = 1000
NO_SCORE = ":no-score"
"""After a level, it seats a bot that is given the round's view in a match."""


class Contest(NamedTuple):
    edition: str
    seats: tuple[str, ...]
    games: int
    seed: int
    whole_matches: bool

    @property
    def unit(self) -> str:
        return "matches" if self.whole_matches else "rounds"

    def winners(self, number: int) -> tuple[int, ...]:
        """A game depends on the seed and its own number alone, so it is the same on any process."""
        players, key = len(self.seats), f"{self.seed}/{number}"
        shuffler, sources = Random(key), [Random(f"{key}/{seat}") for seat in range(players)]
        deal = Deal.shuffled(EDITIONS[self.edition], players, shuffler, number % players)

        def move(view: SeatView) -> Move:
            bot = self.seats[view.seat]
            known = view._replace(score=None) if bot.endswith(NO_SCORE) else view
            return choose(bot.removesuffix(NO_SCORE), known, sources[view.seat])

        if self.whole_matches:
            match = Match.begin(deal)
            while not match.winners:
                seat = match.round.turn
                match = (
                    match.next_round(shuffler) if seat is None else match.after(move(match.seat_view(seat)))
                )
            return match.winners
        round_ = Round.dealt(deal)
        while (seat := round_.turn) is not None:
            round_ = round_.after(move(round_.seat_view(seat)))
        return round_.winners


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--edition", choices=EDITIONS, default="classic", help="default: %(default)s")
    parser.add_argument(
        "--seats",
        type=_seats,
        required=True,
        metavar="LEVEL,LEVEL,...",
        help=f"a bot for each seat: {', '.join(LEVELS)}; as in normal{NO_SCORE}, one that ignores the score",
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--rounds", type=_count, metavar="N", help=f"single rounds; default: {ROUNDS}")
    length.add_argument("--matches", type=_count, metavar="N", help="whole matches instead")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    parser.add_argument("--jobs", type=_count, metavar="N", help="processes; default: one for each core")
    parser.add_argument("--json", action="store_true", help="print the count and each seat's wins as JSON")
    parser.set_defaults(refuse=parser.error)


def run(arguments: Namespace) -> int:
    games = arguments.matches or arguments.rounds or ROUNDS
    contest = Contest(arguments.edition, arguments.seats, games, arguments.seed, bool(arguments.matches))
    sizes, seats = EDITIONS[contest.edition].goals, len(contest.seats)
    if seats not in sizes:
        arguments.refuse(
            f"the {contest.edition} edition takes {min(sizes)} to {max(sizes)} seats, not {seats}"
        )
    results = _results(contest, arguments.jobs or _cores())
    unit = "match" if contest.whole_matches else "round"
    tally = Counter(tqdm(results, total=games, unit=unit, file=sys.stderr, leave=False))
    # Exact fractions, so that the order in which rounds finish cannot change a digit.
    wins = [
        float(sum(Fraction(count, len(winners)) for winners, count in tally.items() if seat in winners))
        for seat in range(seats)
    ]
    print(json.dumps({contest.unit: games, "wins": wins}) if arguments.json else _table(contest, wins))
    return 0


def interval(wins: float, rounds: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible for few rounds and for rates near 0 or 1."""
    z = 1.959964
    middle = (wins + z * z / 2) / (rounds + z * z)
    half = z * math.sqrt(wins * (rounds - wins) / rounds + z * z / 4) / (rounds + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)


def _results(contest: Contest, jobs: int) -> Iterator[tuple[int, ...]]:
    numbers = range(contest.games)
    jobs = min(jobs, math.ceil(contest.games / BATCH))
    if jobs == 1:
        yield from map(contest.winners, numbers)
        return
    # Spawning works on every system. Ctrl-C is left to this process, which ends the others.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(contest.winners, numbers, BATCH)


def _table(contest: Contest, wins: list[float]) -> str:
    width = max(8, *(len(bot) + 2 for bot in contest.seats))
    lines = [
        f"Edition {contest.edition}, {contest.unit} {contest.games:,}, seed {contest.seed}",
        f"{'Seat':<6}{'Bot':<{width}}{'Wins':>11}{'Share':>8}  95% interval",
    ]
    for seat, (level, won) in enumerate(zip(contest.seats, wins, strict=True)):
        share, (low, high) = won / contest.games, interval(won, contest.games)
        lines.append(f"{seat:<6}{level:<{width}}{won:>11,.1f}{share:>8.1%}  {low:.1%} to {high:.1%}")
    return "\n".join(lines)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _seats(text: str) -> tuple[str, ...]:
    seats = tuple(word.strip().lower() for word in text.split(","))
    for level in seats:
        if level.removesuffix(NO_SCORE) not in LEVELS:
            raise ArgumentTypeError(f"{level!r} is not a bot; choose from {', '.join(LEVELS)}")
    return seats


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10**9:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to 1000000000")
    return int(text)
