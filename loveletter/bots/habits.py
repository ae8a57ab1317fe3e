"""How a sensible player tends to play a hand: the evaluator's choice, worked out once for a typical table."""

from collections.abc import Iterator
from functools import cache
from math import exp
from typing import Final, Literal, NamedTuple

from .evaluator import Evaluator
from .rules import Action, PerCard, RuleTables

# Whom a card is played on. Plain integers, for speed.
NOBODY: Final = 0
ONESELF: Final = 1
KNOWN: Final = 2
"""This stands for an opponent whose card the player knows."""
STRANGER: Final = 3
TWO_STRANGERS: Final = 4

DOUBT = 0.03
"""With two players, a move that scores this much less than the best is often chosen instead."""
PLAYS_LOW = 0.15
"""The share of moves in which the lower card goes, without further thought."""
WHIM = 0.06
"""The share of moves that follow no reason, or bluff."""

_MOST_LOG_ODDS = 30.0
"""Log odds are capped at this, so that `exp` cannot overflow."""
_LONG_ROUND = 3
"""At a typical table early in a round, the pile holds this many turns for each player."""
_ME, _THEM, _ANOTHER = 0, 1, 2

Marked = Literal["nobody", "oneself", "opponent"]


class Stage(NamedTuple):
    """One of the few typical tables."""

    players: int
    pile: int


class Option(NamedTuple):
    card: int
    kept: int
    whom: int


class UsualChoice(NamedTuple):
    best: Option
    other: Option
    chance: float
    """The chance that an opponent takes the best option."""


class _Use(NamedTuple):
    score: float
    option: Option


def chance_of_playing(rules: RuleTables, card: int, kept: int, lead: float, players: int) -> float:
    """How often an unknown player plays `card` and not `kept`, when that scores `lead` more."""
    if not (rules.allowed[card][kept] and rules.allowed[kept][card]):
        return float(rules.allowed[card][kept])
    if card == kept:
        return 0.5  # the hand can have come in one order only, where others come in two
    log_odds = max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, lead * players / (2 * DOUBT)))
    reasoned = 1 / (1 + exp(-log_odds))
    low = 0.5 if rules.values[card] == rules.values[kept] else rules.values[card] < rules.values[kept]
    return (1 - PLAYS_LOW - WHIM) * reasoned + PLAYS_LOW * low + WHIM / 2


@cache
def stage_of(players: int, pile: int) -> Stage:
    """The nearest typical table. It depends on whether more than two play, and on how many turns are left."""
    typical = min(players, 3)
    if pile < players:
        return Stage(typical, min(pile, 1))
    if pile < 2 * players:
        return Stage(typical, typical + 1)
    return Stage(typical, _LONG_ROUND * typical)


@cache
def habit(
    rules: RuleTables,
    stage: Stage,
    old: int,
    new: int,
    seen: bool,
    known: int | None,
    strangers: int,
    marked: Marked,
) -> UsualChoice:
    """`seen`: an opponent knows `old`. Those who can be chosen hold `known`, or are 0, 1 or 2 `strangers`."""
    ways = [(old, new, False), (new, old, seen and old != new)]
    uses = [
        _best_use(rules, stage, card, kept, watched, known, strangers, marked)
        for card, kept, watched in ways
        if rules.allowed[card][kept]
    ]
    best, other = max(uses), min(uses)
    if rules.fatal[other.option.card] or other.score < 0:
        return UsualChoice(best.option, best.option, 1.0)
    lead = best.score - other.score
    chance = chance_of_playing(rules, best.option.card, best.option.kept, lead, stage.players)
    return UsualChoice(best.option, other.option, chance)


@cache
def play_likelihoods(rules: RuleTables) -> list[PerCard]:
    """`[card][kept]` is how often `card` is played and `kept` is kept, in mid-round."""
    players = min(rules.edition.goals)
    stage = stage_of(players, _LONG_ROUND * players)

    def score(card: int, kept: int) -> float:
        return _best_use(
            rules, stage, card, kept, watched=False, known=None, strangers=1, marked="nobody"
        ).score

    def likelihood(card: int, kept: int) -> float:
        return chance_of_playing(rules, card, kept, score(card, kept) - score(kept, card), stage.players)

    return [[likelihood(card, kept) for kept in rules.kinds] for card in rules.kinds]


@cache
def _best_use(
    rules: RuleTables,
    stage: Stage,
    card: int,
    kept: int,
    watched: bool,
    known: int | None,
    strangers: int,
    marked: Marked,
) -> _Use:
    watchers = 1 << _THEM if watched else 0

    def score_on(*targets: int) -> float:
        return _score(rules, stage, Action(card, targets), kept, watchers)

    def legal_uses() -> Iterator[tuple[float, int]]:
        if rules.most_targets[card] and (marked != "oneself" or rules.pairs_with_oneself[card]):
            if known is not None:
                yield _scores_on_known(rules, stage, card, kept, watchers)[known], KNOWN
            if strangers:
                yield score_on(_THEM), STRANGER
            if strangers > 1 and rules.most_targets[card] > 1 and marked == "nobody":
                yield score_on(_THEM, _ANOTHER), TWO_STRANGERS
        if rules.on_oneself[card] and marked != "opponent":
            yield score_on(_ME), ONESELF

    score, whom = max(list(legal_uses()) or [(score_on(), NOBODY)])
    return _Use(score, Option(card, kept, whom))


@cache
def _score(rules: RuleTables, stage: Stage, action: Action, kept: int, watchers: int) -> float:
    return _evaluator(rules, stage).score(action, kept, watchers)


@cache
def _scores_on_known(rules: RuleTables, stage: Stage, card: int, kept: int, watchers: int) -> PerCard:
    return _evaluator(rules, stage).outcomes(rules.on_hit[card][kept], kept, _THEM, watchers)


@cache
def _evaluator(rules: RuleTables, stage: Stage) -> Evaluator:
    odds = dict.fromkeys(range(_THEM, stage.players), rules.deck_shares)
    return Evaluator(rules, odds, rules.deck_shares, stage.pile)
