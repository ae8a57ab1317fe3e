"""The rivals: bots with a level, and one habit that a player can learn."""

from collections.abc import Callable, Mapping
from math import inf
from random import Random
from typing import Literal, NamedTuple

from ..engine import Move, Play, SeatView
from ..engine.events import Played
from ..engine.legal import other_card
from .blunders import sound_moves
from .effects import BETS, COMPARES, PROTECTS, THEY_GO_OUT
from .levels import LEVELS, choose, legal_moves
from .memory import Memory
from .rules import rules_of
from .scores import scores_with_memory
from .stakes import tokens_needed

Habit = Literal["duels", "names_highest", "retaliates", "hides", "hunts_leader", "bluffs_countess"]


class Rival(NamedTuple):
    id: str
    level: str
    habit: Habit
    lapses: float = 0
    """The share of its moves that it makes a level lower, which spaces the ladder."""


RIVALS = (
    Rival("pip", "easy", "duels", lapses=0.3),
    Rival("odile", "easy", "names_highest"),
    Rival("bruno", "normal", "retaliates", lapses=0.45),
    Rival("wren", "normal", "hides"),
    Rival("soren", "hard", "hunts_leader", lapses=0.3),
    Rival("vesper", "hard", "bluffs_countess"),
)
"""The weakest comes first."""

_INDULGENCE: Mapping[Habit, float] = {
    "retaliates": 0.3,
    "hides": inf,
    "hunts_leader": 0.6,
    "bluffs_countess": 0.85,
}
"""What Normal or Hard will pay for a habit, as a share of an even chance of winning."""


def rival_move(rival: Rival, view: SeatView, rng: Random) -> Move:
    """Raises ValueError if the seat has nothing to decide."""
    if view.falling:
        return view.legal_moves[0]
    liked = [move for move in legal_moves(view) if isinstance(move, Play) and _LIKES[rival.habit](view, move)]
    if liked and rival.level != "easy":
        memory = Memory(view)
        scores = dict(zip(view.legal_moves, scores_with_memory(memory), strict=True))
        sound = sound_moves(memory)
        least = max(scores[move] for move in sound) - _INDULGENCE[rival.habit] / len(view.table.still_in)
        liked = [move for move in liked if move in sound and scores[move] >= least]
    if rival.habit == "names_highest":  # it settles the guess, and not which card is played
        others = [move for move in view.legal_moves if not isinstance(move, Play) or move.guess is None]
        return choose(rival.level, view._replace(legal_moves=(*liked, *others)), rng)
    moves, level = tuple(liked) or view.legal_moves, rival.level
    if rng.random() < rival.lapses:
        level, moves = LEVELS[LEVELS.index(level) - 1], tuple(liked) or sound_moves(Memory(view))
    return choose(level, view._replace(legal_moves=moves), rng)


def _effects(view: SeatView, play: Play) -> list[int]:
    """The play's effect on an opponent, for each card that they may hold."""
    rules = rules_of(view.table.edition)
    kept = other_card(view.hand, play.card)
    return rules.on_miss[rules.index[play.card]][rules.index[kept]] if play.targets else []


def _may_win_a_duel(view: SeatView, play: Play) -> bool:
    return any(effect & COMPARES and effect & THEY_GO_OUT for effect in _effects(view, play))


def _names_the_highest(view: SeatView, play: Play) -> bool:
    table, edition = view.table, view.table.edition
    seen = [*view.hand, *table.face_up, *(card for row in table.discards for card in row)]
    left = {edition.values[card] for card in edition.cards if seen.count(card) < edition.deck.count(card)}
    return play.guess == max(left & {*edition.guesses}, default=edition.guesses[-1])


def _picks_on(view: SeatView, play: Play, seats: set[int]) -> bool:
    return bool(seats & {*play.targets}) and not any(effect & BETS for effect in _effects(view, play))


def _retaliates(view: SeatView, play: Play) -> bool:
    for event in reversed(view.events):
        if isinstance(event, Played) and event.seat != view.seat and view.seat in event.play.targets:
            return _picks_on(view, play, {event.seat})
    return False


def _hides(view: SeatView, play: Play) -> bool:
    rules = rules_of(view.table.edition)
    return bool(rules.on_nobody[rules.index[play.card]] & PROTECTS)


def _hunts_the_leader(view: SeatView, play: Play) -> bool:
    """Whether it chooses the leading opponent who is still in. Nobody leads while all are tied."""
    needs = tokens_needed(view)
    others = {seat: need for seat, need in needs.items() if seat != view.seat and seat in view.table.still_in}
    leaders = {seat for seat, need in others.items() if need == min(others.values()) < max(needs.values())}
    return _picks_on(view, play, leaders)


def _bluffs(view: SeatView, play: Play) -> bool:
    return bool(play.card.forced_by)


_LIKES: Mapping[Habit, Callable[[SeatView, Play], bool]] = {
    "duels": _may_win_a_duel,
    "names_highest": _names_the_highest,
    "retaliates": _retaliates,
    "hides": _hides,
    "hunts_leader": _hunts_the_leader,
    "bluffs_countess": _bluffs,
}
