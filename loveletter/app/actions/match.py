"""In a match. Those that name a scene do nothing once it has passed."""

from loveletter.engine import Card, Move
from loveletter.table.scenes import Cover, FirstLook, MatchEnd, Result, RoundEnd, Turn

from ..data import Data

# Putting a move together: turn.py


class ChooseCard(Data):
    side: int


class ChooseSeat(Data):
    seat: int


class ChooseGuess(Data):
    value: int


class ChooseLook(Data):
    seat: int


class ChooseAnswer(Data):
    redraw: bool


class SwapOrder(Data): ...


Choosing = ChooseCard | ChooseSeat | ChooseGuess | ChooseLook | ChooseAnswer | SwapOrder


# The hand-over and the stage: playing.py


class PressSeal(Data):
    x: float
    y: float


class ReleaseSeal(Data): ...


class OpenLetter(Data):
    """Without the hold, by keyboard or screen reader."""

    cover: Cover


class Hide(Data): ...


class AskToLook(Data):
    seat: int


class OpenTray(Data):
    side: int | None = None
    """Where the finger is."""


class CloseTray(Data): ...


class ShowCard(Data):
    turn: Turn
    card: Card


class Confirm(Data):
    turn: Turn
    move: Move


class PutAway(Data):
    scene: Result | FirstLook


class NextRound(Data):
    end: RoundEnd


class Rematch(Data):
    end: MatchEnd


class DiscardMatch(Data): ...


class AskForHint(Data): ...


class Hurry(Data):
    """Jump to the end of what is being staged."""


class Replay(Data): ...


class SkipAhead(Data):
    """Hurry the bots, as far as a person's turn or knock-out."""


Playing = (
    PressSeal
    | ReleaseSeal
    | OpenLetter
    | Hide
    | AskToLook
    | OpenTray
    | CloseTray
    | ShowCard
    | Confirm
    | PutAway
    | NextRound
    | Rematch
    | DiscardMatch
    | AskForHint
    | Hurry
    | Replay
    | SkipAhead
)
