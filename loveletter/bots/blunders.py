"""The moves that are left when blunders are ruled out. Normal and Hard choose among these alone."""

from collections.abc import Callable, Sequence

from ..engine import Move, Play, Redraw
from ..engine.legal import other_card
from .effects import BETS, I_GO_OUT, THEY_GO_OUT
from .endings import ends_in_a_loss, forces_a_win, last_turn_values, layouts
from .memory import Memory
from .stakes import would_end_my_match

_ROUNDING = 1e-9


def sound_moves(memory: Memory) -> tuple[Move, ...]:
    view, odds, possible = memory.view, memory.odds(), layouts(memory)
    me, rules = view.seat, memory.rules
    effects = {move: _effects(memory, odds, move) for move in view.legal_moves}

    def always(move: Move, flag: int) -> bool:
        return all(effect & flag for effect in effects[move])

    def ever(move: Move, flag: int) -> bool:
        return any(effect & flag for effect in effects[move])

    def may_hit(move: Move) -> bool:
        if not isinstance(move, Play) or move.guess is None:
            return False
        held = odds.get(move.targets[0])
        return bool(held and any(held[kind] for kind, value in rules.guessable if value == move.guess))

    moves = _without(view.legal_moves, lambda move: always(move, I_GO_OUT))
    moves = _without(moves, lambda move: isinstance(move, Play) and move.card.fatal)
    wins = [move for move in moves if len(odds) == 1 and _only_they_go_out(effects[move])]
    if possible:
        if not wins or not view.table.pile:  # a last turn may have a further token in it
            wins = [move for move in moves if forces_a_win(possible, move, me)]
        moves = _without(moves, lambda move: ends_in_a_loss(possible, move, me))
    moves = wins or moves

    spoilers = would_end_my_match(view)
    moves = _without(
        moves, lambda move: isinstance(move, Play) and ever(move, BETS) and move.targets[0] in spoilers
    )
    if values := last_turn_values(memory, possible):
        best = max(values[move].reward for move in moves)
        moves = [move for move in moves if values[move].reward > best - _ROUNDING]
    hopeful = [move for move in moves if isinstance(move, Play) and may_hit(move)]

    def is_wasted_guess(move: Move) -> bool:
        """A hopeless guess has one use: to keep away from a player who may strike back."""
        return (
            isinstance(move, Play)
            and move.guess is not None
            and not may_hit(move)
            and any(
                other.card is move.card and (other.targets == move.targets or not ever(other, I_GO_OUT))
                for other in hopeful
            )
        )

    return tuple(_without(moves, is_wasted_guess))


def always_goes_out(memory: Memory, move: Move) -> bool:
    return all(effect & I_GO_OUT for effect in _effects(memory, memory.odds(), move))


def knocks_out_the_last(memory: Memory, move: Move) -> bool:
    odds = memory.odds()
    return len(odds) == 1 and _only_they_go_out(_effects(memory, odds, move))


def _only_they_go_out(effects: set[int]) -> bool:
    return all(effect & (THEY_GO_OUT | I_GO_OUT) == THEY_GO_OUT for effect in effects)


def _without(moves: Sequence[Move], is_blunder: Callable[[Move], bool]) -> Sequence[Move]:
    """Drop the blunders. If every move is a blunder, keep them all."""
    return [move for move in moves if not is_blunder(move)] or moves


def _effects(memory: Memory, odds: dict[int, list[float]], move: Move) -> set[int]:
    """Each immediate effect that the move may have, depending on the hidden cards."""
    view, rules = memory.view, memory.rules
    if not isinstance(move, Play):
        return {I_GO_OUT if move == Redraw(True) and view.hand[0].fatal else 0}
    card, targets, guess = rules.action(move, view.seat)
    kept = rules.index[other_card(view.hand, move.card)]
    if not targets:
        return {rules.on_nobody[card]}
    if targets[0] == view.seat:
        return {rules.on_oneself[card][kept]}
    hit, miss = rules.on_hit[card][kept], rules.on_miss[card][kept]
    return {
        hit[theirs] if rules.values[theirs] == guess else miss[theirs]
        for theirs, chance in enumerate(odds[targets[0]])
        if chance
    }
