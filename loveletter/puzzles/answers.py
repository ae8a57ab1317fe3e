"""A solver's move, played out: to the win if it is right, and in a deal that beats it if it is wrong."""

from functools import lru_cache
from random import Random

from ..bots import choose
from ..engine import Move, Round
from .daily import Puzzle


@lru_cache(maxsize=4)
def played_out(puzzle: Puzzle, move: Move) -> Round:
    """The finished round. Up to the move, it looks to the solver as the puzzle did."""
    me, round_ = puzzle.solver, puzzle.round.after(move)
    if is_wrong := move != puzzle.solution:
        deals = (puzzle.dealt(deck).after(move) for deck in (round_.deal.deck, *puzzle.decks))
        round_ = next(deal for deal in deals if can_be_beaten(deal, me))
    while round_.turn is not None:
        moves, view = round_.legal_moves, round_.seat_view(round_.turn)
        if is_wrong and round_.turn != me:
            moves = tuple(reply for reply in moves if can_be_beaten(round_.after(reply), me))
        round_ = round_.after(choose("normal", view._replace(legal_moves=moves), Random(0)))
    return round_


def can_be_beaten(round_: Round, me: int) -> bool:
    """Even with every card face up."""
    if round_.over or me not in round_.still_in:
        return me not in round_.winners
    outcomes = (can_be_beaten(round_.after(move), me) for move in round_.legal_moves)
    return all(outcomes) if round_.turn == me else any(outcomes)
