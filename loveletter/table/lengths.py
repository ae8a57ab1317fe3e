"""A quick and a standard match, and about how long each takes.

Tokens are taken to fall evenly and at random, so the match is a race, whose mean length is an
integral. The moves and tokens of a round are means of 150 rounds among Normal bots. The seconds are
estimates: a person's move includes the passing of the device, and a bot's is the time that it is staged for.
"""

from functools import cache
from math import exp, factorial

from .setup import Setup

_MOVES = {
    "classic": {2: 5.1, 3: 7.9, 4: 9.1},
    "2019": {2: 6.6, 3: 11.5, 4: 14.1, 5: 14.6, 6: 14.0},
    "original": {2: 4.7, 3: 7.6, 4: 8.8},
    "premium": {5: 22.3, 6: 23.1, 7: 22.4, 8: 21.5},
}
_TOKENS = {"classic": 1.0, "2019": 1.45, "premium": 1.75, "original": 0.98}
_PASSED_SECONDS, _ALONE_SECONDS, _BOT_SECONDS, _BETWEEN_SECONDS = 15, 7, 3, 15
_STEP = 0.1


def standard_goal(setup: Setup) -> int:
    return setup.edition.goals[len(setup.seats)]


def quick_goal(setup: Setup) -> int:
    return max(standard_goal(setup) // 2, 2)


def minutes(setup: Setup, goal: int) -> int:
    """To the nearest five, from ten on."""
    seats, edition = setup.seats, setup.edition.name
    person = _ALONE_SECONDS if setup.against_bots else _PASSED_SECONDS
    move = sum(_BOT_SECONDS if seat.bot else person for seat in seats) / len(seats)
    rounds = max(_tokens_given(len(seats), goal) / _TOKENS[edition], 1)
    exact = rounds * (_MOVES[edition][len(seats)] * move + _BETWEEN_SECONDS) / 60
    return max(round(exact), 1) if exact < 10 else 5 * round(exact / 5)


@cache
def _tokens_given(players: int, goal: int) -> float:
    """Until someone has `goal`, on average. If each gains one in a unit of time, they are independent."""
    times = (_STEP * (step + 0.5) for step in range(round(4 * (goal + 2) / _STEP)))
    short = (sum(exp(-time) * time**count / factorial(count) for count in range(goal)) for time in times)
    return players * _STEP * sum(chance**players for chance in short)
