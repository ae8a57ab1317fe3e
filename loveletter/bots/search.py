"""Hard's search: the likely moves race each other over the same imagined deals."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import assert_never

from ..engine import Keep, Move, Play, Redraw
from .appraise import remembering
from .memory import Memory
from .playout import Playout
from .rules import dot
from .worlds import start_of, worlds

BUDGET = 3200
"""The work for one move, in imagined Classic turns. Dealing a world or starting a playout counts as one."""
RUNNERS = 6
LAP = 16
"""Deals between two looks at who can be dropped."""
TRUST = 20
"""The rules of thumb count for as much as this many deals."""
SURE = 2.2
"""A move is dropped when it trails by this many standard errors."""


@dataclass(eq=False, slots=True)
class _Runner:
    move: Move
    thumb: float
    """Its worth by the rules of thumb."""
    make: Callable[[Playout], None]
    results: list[float] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)


def search(memory: Memory, rng: Random, *, to_the_end: bool = False) -> tuple[Move, float]:
    """The best move and its chance of winning, which is rough unless the search runs `to_the_end`."""
    rules, mover = memory.rules, memory.view.table.mover
    runners = _runners(memory, rng)
    start, deals = start_of(memory), worlds(memory, rng)
    weights: list[float] = []
    work, budget = 0, BUDGET * 8 // len(rules.kinds)  # more kinds of card make a turn dearer
    while work < budget and (len(runners) > 1 or to_the_end):
        for world in islice(deals, LAP):
            weights.append(world.weight)
            work += 1
            for runner in runners:
                playout = Playout(rules, start, world)
                runner.make(playout)
                share = playout.finish(mover)
                runner.results.append(share + playout.extra)
                runner.wins.append(playout.won)
                work += 1 + playout.turns
        runners = _still_running(runners, weights)
    best = runners[0]
    return best.move, dot(best.wins, weights) / sum(weights) if weights else best.thumb


def _still_running(runners: list[_Runner], weights: list[float]) -> list[_Runner]:
    """The leader first, then those that may yet catch up."""
    deals, total = len(weights), sum(weights)
    scores = {
        runner: (deals * dot(runner.results, weights) / total + TRUST * runner.thumb) / (deals + TRUST)
        for runner in runners
    }
    leader, *others = sorted(runners, key=lambda runner: -scores[runner])

    def may_catch_up(runner: _Runner) -> bool:
        gaps = [ahead - behind for ahead, behind in zip(leader.results, runner.results, strict=True)]
        # The added 1 stands for an upset that has not come up yet.
        spread = (dot(gaps, gaps) - sum(gaps) ** 2 / deals + 1) / deals
        return (scores[leader] - scores[runner]) ** 2 < SURE**2 * spread / (deals + TRUST)

    return [leader, *filter(may_catch_up, others)]


def _runners(memory: Memory, rng: Random) -> list[_Runner]:
    """The best few moves by the rules of thumb, with both cards among them."""
    view = memory.view
    worths = [worth + rng.random() * 1e-6 for worth in remembering(memory)]
    ranked = sorted(zip(worths, view.legal_moves, strict=True), key=lambda pair: -pair[0])
    # The odds tell which guess is best far more exactly than playouts could.
    distinct: dict[object, tuple[float, Move]] = {}
    for worth, move in ranked:
        if worth > -0.5 or not distinct:  # the rest are giving up
            kind = memory.rules.action(move, view.seat)[:2] if isinstance(move, Play) else move
            distinct.setdefault(kind, (worth, move))
    ranked = list(distinct.values())
    chosen = ranked[:RUNNERS]
    other_card = next((pair for pair in ranked if pair[1][0] is not ranked[0][1][0]), None)
    if other_card and other_card not in chosen:
        chosen[-1] = other_card
    return [_Runner(move, worth, _maker(memory, move)) for worth, move in chosen]


def _maker(memory: Memory, move: Move) -> Callable[[Playout], None]:
    rules, me = memory.rules, memory.view.seat
    if isinstance(move, Play):
        card, targets, guess = rules.action(move, me)
        old, new = (rules.index[held] for held in memory.view.hand)
        return lambda playout: playout.play(me, card, new if card == old else old, targets, guess)
    if isinstance(move, Keep):
        kept, bottom = rules.index[move.keep], [rules.index[card] for card in reversed(move.bottom)]

        def keep(playout: Playout) -> None:
            playout.take(me, kept)
            playout.pile[:0] = bottom

        return keep
    if isinstance(move, Redraw):
        return (lambda playout: playout.redraw(me)) if move.redraw else (lambda playout: None)
    assert_never(move)
