"""A decision judged from its seat's view alone, for the review and for hints."""

from random import Random
from typing import NamedTuple

from ..engine import Move, SeatView
from .blunders import sound_moves
from .chances import compare
from .hard import study_of
from .levels import legal_moves
from .reasons import Reason, reason_for


class Appraisal(NamedTuple):
    """The chances are those of winning the round, alone or shared. `best` heeds the match's score too."""

    best: Move
    best_chance: float
    played_chance: float
    equally_good: bool
    """The move played is the best one, or too close to it for the search to tell."""
    reason: Reason
    """Why `best` is the best move."""

    @property
    def loss(self) -> float:
        return 0.0 if self.equally_good else self.best_chance - self.played_chance


def appraise(view: SeatView, played: Move | None, rng: Random) -> Appraisal:
    """For a hint, `played` is None. Raises ValueError if it is illegal or the seat has nothing to decide."""
    if played not in (None, *legal_moves(view)):
        raise ValueError(f"{played} is not a legal move")
    study = study_of(view)
    memory, sound = study.memory, sound_moves(study.memory)
    best, *as_good = study.best(sound.moves, rng)
    if played is None or (sound.certain and played in sound.moves):
        played = best
    best_chance, played_chance, is_clear = compare(memory, best, played, rng)
    if sound.certain:
        best_chance, played_chance = 1.0, 1.0 if played == best else played_chance
    reason = reason_for(memory, best, certain=sound.certain)
    return Appraisal(best, best_chance, played_chance, not is_clear or played in as_good, reason)
