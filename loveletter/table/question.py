"""Which plays put a question to another player. It goes by events, so a new card that asks will wait too."""

from typing import Literal

from loveletter.engine import Play, Round
from loveletter.engine.events import Ambushed, Compared, Guessed, by_move

Asks = Literal["guess", "lower_loses", "higher_loses"]


def question_in(round_: Round, play: Play) -> Asks | None:
    """It is the same whatever the hidden cards. Raises IllegalMove."""
    for event in by_move(round_.step(play).events)[-1]:
        if isinstance(event, Guessed | Ambushed):
            return "guess"
        if isinstance(event, Compared):
            return "higher_loses" if event.higher_loses else "lower_loses"
    return None
