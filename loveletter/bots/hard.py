"""How Hard reads a position and picks a move: by its network in Classic, and by a search elsewhere."""

from collections.abc import Mapping, Sequence
from math import exp
from random import Random
from typing import NamedTuple

from ..engine import Move, Play, SeatView
from ..engine.editions import CLASSIC
from .memory import Memory
from .network import opinion_of
from .reading import read
from .rules import times
from .search import search
from .stakes import stakes_of, tokens_needed

SPREAD = 2.5
"""A move whose logit is further than this below the best one's is never played."""
_LEANING = 5.0
"""How strongly Hard aims at whoever leads the match. By itself the network does so too little."""


class Study(NamedTuple):
    memory: Memory
    """This memory includes what the opponents' choices say about their cards."""
    logits: Mapping[Move, float]
    """The network's logit for each move. It is empty in editions where Hard searches."""

    def move(self, moves: Sequence[Move], rng: Random) -> Move:
        best = self.best(moves, rng)
        if not self.logits:
            return best[0]
        top = self.logits[best[0]]
        return rng.choices(best, [exp(self.logits[move] - top) for move in best])[0]

    def best(self, moves: Sequence[Move], rng: Random) -> list[Move]:
        """The best of `moves`, and then those that Hard may play instead."""
        if self.logits:
            ranked = sorted(moves, key=lambda move: -self.logits[move])
            close = [move for move in ranked if self.logits[move] >= self.logits[ranked[0]] - SPREAD]
        else:
            close = search(self.memory, moves, rng)
        return _ganging_up(self.memory.view, close)


def _ganging_up(view: SeatView, close: list[Move]) -> list[Move]:
    """If a card does about as well on a player who needs one more token, play it on no other opponent."""
    needs = tokens_needed(view)
    others = needs.keys() - {view.seat}
    leaders = {seat for seat in others if needs[seat] == 1}
    plays = [move for move in close if isinstance(move, Play)]
    cards = {play.card for play in plays if leaders & {*play.targets}}
    astray = [
        play
        for play in plays
        if play.card in cards and others & {*play.targets} and not leaders & {*play.targets}
    ]
    return [move for move in close if move not in astray]


def study_of(view: SeatView) -> Study:
    if view.table.edition is not CLASSIC:
        return Study(Memory(view, read), {})
    memory = Memory(view)
    logits, readings = opinion_of(memory)
    for seat, reading in readings.items():
        held = memory.hands[seat][0]
        if held.plays:  # until its holder has chosen, counting says it all
            held.likelihoods = times(held.likelihoods, reading)
    stakes = stakes_of(view).wins
    for move in logits:
        if isinstance(move, Play):
            logits[move] -= _LEANING * sum(stakes[seat] for seat in move.targets if seat != view.seat)
    return Study(memory, logits)
