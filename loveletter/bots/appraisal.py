"""The one judge of a decision, for hints, the review and a second try. It sees only the seat's view."""

from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from ..engine import Move, Play, SeatView
from ..engine.refusals import warning
from .aims import aims, flaws
from .blunders import sound_moves
from .chances import compare, proved
from .claims import Claim, Reason
from .endings import layouts, may_draw
from .hard import study_of
from .levels import legal_moves
from .memory import Memory
from .outlook import Outlook
from .reasons import reason_for

Verdict = Literal["best", "equal", "lost", "better", "costly"]
_COSTLY = 0.15


class Judged(NamedTuple):
    move: Move
    chance: float
    """Of winning the round, alone or shared. It is 0 or 1 only if that is proved."""
    reason: Reason
    """For a move that is faulted, this is its flaw if it has a plain one."""


class Appraisal(NamedTuple):
    best: Judged
    """It heeds the match's score too."""
    played: Judged
    verdict: Verdict

    @property
    def is_fault(self) -> bool:
        return self.verdict in ("better", "costly")

    @property
    def loss(self) -> float:
        return self.best.chance - self.played.chance if self.is_fault else 0.0


def appraise(view: SeatView, played: Move | None, rng: Random) -> Appraisal:
    """For a hint, `played` is None. Raises ValueError if it is illegal or the seat has nothing to decide."""
    if played not in (None, *legal_moves(view)):
        raise ValueError(f"{played} is not a legal move")
    if view.falling:
        fallen = Judged(view.legal_moves[0], 0, (Claim("lost"),))
        return Appraisal(fallen, fallen, "lost")
    study, outlook = study_of(view), Outlook(view)
    memory, sound = study.memory, sound_moves(study.memory)
    sound = tuple(move for move in sound if not outlook.is_hopeless_guess(move)) or sound
    close = study.best(sound, rng)
    best = _teachable(outlook, close, sound)
    played = best if played is None else played
    best_chance, played_chance, is_clear = compare(memory, best, played, rng)
    reason = reason_for(outlook, best)
    if best_chance == 1 and len(view.legal_moves) > 1:
        reason = (*(claim for claim in reason if claim.kind in _PROOFS), Claim("certain"))
    elif best_chance == 0 and all(proved(memory, move) == 0 for move in view.legal_moves):
        return _without_a_win(memory, best, played)
    first = Judged(best, best_chance, reason)
    if played == best:
        return Appraisal(first, first, "best")
    goes_out = warning(view, played) == "puts_you_out"
    is_plainly_bad = goes_out or played_chance == 0 or best_chance == 1 or outlook.is_hopeless_guess(played)
    if played_chance == 1 or not (is_plainly_bad or (is_clear and played not in close)):
        own = (Claim("certain"),) if played_chance == 1 else reason_for(outlook, played)
        return Appraisal(first, Judged(played, played_chance, own), "equal")
    flaw = (Claim("puts_out"),) if goes_out else tuple(islice(flaws(outlook, played), 1))
    second = Judged(played, min(played_chance, best_chance), flaw or reason_for(outlook, played)[:1])
    return Appraisal(
        first, second, "costly" if goes_out or best_chance - played_chance >= _COSTLY else "better"
    )


def _without_a_win(memory: Memory, best: Move, played: Move) -> Appraisal:
    """In an edition that has draws, one may be left to play for."""
    possible, lost = layouts(memory), (Claim("lost"),)
    drawing = [move for move in (best, *memory.view.legal_moves) if may_draw(possible, move)]
    if not drawing:
        return Appraisal(Judged(best, 0, lost), Judged(played, 0, lost), "lost")
    first = Judged(drawing[0], 0, (Claim("draws"),))
    if played not in drawing:
        return Appraisal(first, Judged(played, 0, ()), "better")
    return Appraisal(first, first._replace(move=played), "best" if played == first.move else "equal")


_PROOFS = ("known", "duel", "forces_out", "keeps_higher", "other_loses", "other_fatal")
"""The claims that help to show why a win is certain."""


def _teachable(outlook: Outlook, close: list[Move], sound: tuple[Move, ...]) -> Move:
    """Hard varies its guesses so as not to be read. A hint takes one that can be explained."""
    first = close[0]
    if not isinstance(first, Play) or first.guess is None:
        return first
    alike = (
        move
        for move in (*close, *sound)
        if isinstance(move, Play) and (move.card, move.targets) == (first.card, first.targets)
    )
    return next((play for play in alike if any(aims(outlook, play))), first)
