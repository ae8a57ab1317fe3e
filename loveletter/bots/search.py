"""Hard's search: flat Monte Carlo, in which the likely moves race each other over the same deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import assert_never

from ..engine import Keep, Move, Play, Redraw, SeatView
from ..engine.editions import CLASSIC
from ..engine.legal import other_card
from .determinisation import Determinisation, determinisations
from .memory import Memory
from .outcome import play_out
from .rollout import Rollout
from .rules import RuleTables, chances, dot
from .scores import TIE_BREAK, scores_with_memory
from .start import SearchStart, start_of

BUDGET = 3200
"""The work for one move, in imagined Classic turns. A determinisation or a rollout's start counts as one."""
CANDIDATES = 6
BATCH = 16
"""This many deals are tried between two checks for moves that can be dropped."""
PRIOR_DEALS = 20
"""The evaluator's score counts for as much as this many deals."""
DROP_MARGIN = 2.2
"""A move is dropped when it trails by this many standard errors."""


@dataclass(eq=False, slots=True)
class Candidate:
    move: Move
    prior: float
    """The evaluator's score."""
    make: Callable[[Rollout], None]
    rewards: list[float] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)


def search(memory: Memory, moves: Sequence[Move], rng: Random) -> list[Move]:
    """The best of `moves`, and then those that were still in the race at its end."""
    rules, candidates = memory.rules, _candidates(memory, moves, rng)
    start, deals = start_of(memory), determinisations(memory, rng)
    deal_weights: list[float] = []
    work = 0
    while work < _budget(rules) and len(candidates) > 1:
        for deal in islice(deals, BATCH):
            deal_weights.append(deal.weight)
            work += _roll_out(rules, start, deal, candidates)
        candidates = _still_running(candidates, deal_weights)
    return [candidate.move for candidate in candidates]


def trials(memory: Memory, moves: Sequence[Move], rng: Random) -> tuple[list[Candidate], list[float]]:
    """Try every move on every deal, and give each deal's share. Unlike a race, this favours no move."""
    rules, start, deals = memory.rules, start_of(memory), determinisations(memory, rng)
    candidates = [Candidate(move, 0.0, move_maker(rules, memory.view, move)) for move in moves]
    deal_weights: list[float] = []
    work = 0
    while work < _budget(rules):
        deal = next(deals)
        deal_weights.append(deal.weight)
        work += _roll_out(rules, start, deal, candidates)
    return candidates, chances(deal_weights)


def _budget(rules: RuleTables) -> int:
    return BUDGET * len(CLASSIC.cards) // len(rules.kinds)  # more kinds of card make a turn dearer


def _roll_out(
    rules: RuleTables, start: SearchStart, deal: Determinisation, candidates: list[Candidate]
) -> int:
    """Try each candidate on one deal, and return the amount of work done."""
    work = 1
    for candidate in candidates:
        rollout = Rollout(rules, start, deal)
        candidate.make(rollout)
        outcome = play_out(rollout, start.me, deal)
        candidate.rewards.append(outcome.reward)
        candidate.wins.append(outcome.win_chance)
        work += 1 + outcome.turns
    return work


def move_maker(rules: RuleTables, view: SeatView, move: Move) -> Callable[[Rollout], None]:
    """Makes one of the view's legal moves in any rollout that starts from that view."""
    match move:
        case Play():
            card, targets, guess = rules.action(move, view.seat)
            kept = rules.index[other_card(view.hand, move.card)]
            return lambda rollout: rollout.play(card, kept, targets, guess)
        case Keep():
            kept, bottom = rules.index[move.keep], [rules.index[card] for card in move.bottom]
            return lambda rollout: rollout.keep(kept, bottom)
        case Redraw(redraw):
            return lambda rollout: rollout.answer(view.seat, redraw)
        case _:
            assert_never(move)


def _still_running(candidates: list[Candidate], deal_weights: list[float]) -> list[Candidate]:
    """The leader first, then those that may yet catch up."""
    deals, total = len(deal_weights), sum(deal_weights)

    def estimate(candidate: Candidate) -> float:
        mean = dot(candidate.rewards, deal_weights) / total
        return (deals * mean + PRIOR_DEALS * candidate.prior) / (deals + PRIOR_DEALS)

    estimates = {candidate: estimate(candidate) for candidate in candidates}
    leader, *others = sorted(candidates, key=lambda candidate: -estimates[candidate])

    def may_catch_up(candidate: Candidate) -> bool:
        gaps = [ahead - behind for ahead, behind in zip(leader.rewards, candidate.rewards, strict=True)]
        # The added 1 stands for an upset that has not come up yet.
        variance = (dot(gaps, gaps) - sum(gaps) ** 2 / deals + 1) / deals
        behind = estimates[leader] - estimates[candidate]
        return behind**2 < DROP_MARGIN**2 * variance / (deals + PRIOR_DEALS)

    return [leader, *filter(may_catch_up, others)]


def _candidates(memory: Memory, moves: Sequence[Move], rng: Random) -> list[Candidate]:
    """The best few moves by the evaluator, with both cards among them."""
    rules, view = memory.rules, memory.view
    scores = zip(view.legal_moves, scores_with_memory(memory), strict=True)
    priors = {move: score + rng.random() * TIE_BREAK for move, score in scores if move in moves}
    distinct: dict[object, Move] = {}
    for move in sorted(priors, key=lambda move: -priors[move]):
        distinct.setdefault(_apart_from_guess(rules, view.seat, move), move)
    ranked = list(distinct.values())
    chosen = ranked[:CANDIDATES]
    with_other_card = [move for move in ranked if _main_choice(move) != _main_choice(ranked[0])]
    if with_other_card and with_other_card[0] not in chosen:
        chosen[-1] = with_other_card[0]
    return [Candidate(move, priors[move], move_maker(rules, view, move)) for move in chosen]


def _apart_from_guess(rules: RuleTables, seat: int, move: Move) -> object:
    """The move without its guess. The odds tell the best guess far more exactly than rollouts could."""
    return rules.action(move, seat)._replace(guess=None) if isinstance(move, Play) else move


def _main_choice(move: Move) -> object:
    match move:
        case Play():
            return move.card
        case Keep():
            return move.keep
        case Redraw():
            return move.redraw
        case _:
            assert_never(move)
