"""How a sensible player tends to play a hand: the rules of thumb, worked out once for a typical table."""

from functools import cache
from math import exp
from typing import Final, NamedTuple

from .judge import Judge
from .rules import Action, Rules, Weights

# Whom a card is played on.
NOBODY: Final = 0
ONESELF: Final = 1
KNOWN: Final = 2
"""An opponent whose card the player knows."""
STRANGER: Final = 3
TWO_STRANGERS: Final = 4

DOUBT = 0.03
"""Between two players, moves this far apart in worth are often taken for each other."""
PLAYS_LOW = 0.15
"""The share of moves in which the lower card goes, without further thought."""
WHIM = 0.06
"""The share of moves that follow no reason, or bluff."""


class Option(NamedTuple):
    card: int
    kept: int
    whom: int


class Habit(NamedTuple):
    best: Option
    other: Option
    chance: float
    """That an opponent takes the best one."""


def chance_of_playing(rules: Rules, card: int, kept: int, lead: float, players: int) -> float:
    """How often an unknown player plays `card` and not `kept`, when that is worth `lead` more."""
    if not (rules.allowed[card][kept] and rules.allowed[kept][card]):
        return float(rules.allowed[card][kept])
    if card == kept:
        return 0.5  # the hand can have come in one order only, where others come in two
    reasoned = 1 / (1 + exp(max(-30.0, min(30.0, -lead * players / (2 * DOUBT)))))
    low = 0.5 if rules.values[card] == rules.values[kept] else rules.values[card] < rules.values[kept]
    return (1 - PLAYS_LOW - WHIM) * reasoned + PLAYS_LOW * low + WHIM / 2


def stage_of(pile: int, players: int) -> int:
    """One of eight typical tables: two players or more, with no turn left, none of one's own, one or more."""
    return (0 if not pile else min(3, 1 + pile // players)) + (4 if players > 2 else 0)


@cache
def habit(rules: Rules, stage: int, old: int, new: int, seen: bool, known: int, strangers: int) -> Habit:
    """`seen`: an opponent knows `old`. `known`: a card that can be chosen, or -1. `strangers`: 0, 1 or 2."""
    ways = [(old, new, False), (new, old, seen and old != new)]
    options = [
        _best_use(rules, stage, card, kept, watched, known, strangers)
        for card, kept, watched in ways
        if rules.allowed[card][kept]
    ]
    (worth, best), (less, other) = max(options), min(options)
    if rules.fatal[other.card] or less < 0:
        return Habit(best, best, 1.0)
    return Habit(best, other, chance_of_playing(rules, best.card, best.kept, worth - less, _players(stage)))


@cache
def tells(rules: Rules) -> list[Weights]:
    """[card][kept]: how often the one is played and the other kept, in mid-round."""
    players = min(rules.edition.goals)
    stage = stage_of(3 * players, players)
    worths = [
        [_best_use(rules, stage, card, kept, False, -1, 1)[0] for kept in rules.kinds] for card in rules.kinds
    ]
    return [
        [
            chance_of_playing(rules, card, kept, worths[card][kept] - worths[kept][card], _players(stage))
            for kept in rules.kinds
        ]
        for card in rules.kinds
    ]


@cache
def _best_use(
    rules: Rules, stage: int, card: int, kept: int, watched: bool, known: int, strangers: int
) -> tuple[float, Option]:
    uses = []
    if rules.most_targets[card]:
        if known >= 0:
            worth = _on_known(rules, stage, card, kept, watched)[known]
            uses.append((worth, KNOWN))
        if strangers:
            uses.append((_worth(rules, stage, Action(card, (1,), -1), kept, watched), STRANGER))
        if strangers > 1 and rules.most_targets[card] > 1:
            uses.append((_worth(rules, stage, Action(card, (1, 2), -1), kept, watched), TWO_STRANGERS))
        if rules.on_oneself[card]:
            uses.append((_worth(rules, stage, Action(card, (0,), -1), kept, watched), ONESELF))
    worth, whom = max(uses or [(_worth(rules, stage, Action(card, (), -1), kept, watched), NOBODY)])
    return worth, Option(card, kept, whom)


@cache
def _worth(rules: Rules, stage: int, action: Action, kept: int, watched: bool) -> float:
    return _typical(rules, stage).worth(action, kept, watched << 1)


@cache
def _on_known(rules: Rules, stage: int, card: int, kept: int, watched: bool) -> Weights:
    return _typical(rules, stage).outcomes(rules.on_hit[card][kept], kept, 1, watched << 1)


@cache
def _typical(rules: Rules, stage: int) -> Judge:
    players = _players(stage)
    pile = (0, 1, players + 1, 3 * players)[stage % 4]
    return Judge(rules, dict.fromkeys(range(1, players), rules.shares), rules.shares, pile)


def _players(stage: int) -> int:
    return 2 + stage // 4
