"""In a match. Those that name a scene do nothing once it has passed."""

from loveletter.engine import Card, Move
from loveletter.table.scenes import Cover, FirstLook, MatchEnd, Result, RoundEnd, Turn

from ..data import Data
from ..guard import Deliberate, Final, Spaced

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
    cover: Cover
    x: float
    y: float


class ReleaseSeal(Data): ...


class OpenLetter(Deliberate):
    """Without the hold, by keyboard or screen reader."""

    cover: Cover


class Hide(Data): ...


class AskToLook(Data):
    seat: int


class OpenTray(Data):
    side: int | None = None
    """Where the finger is."""


class CloseTray(Data): ...


class ShowCard(Deliberate):
    turn: Turn
    card: Card


class Confirm(Deliberate):
    turn: Turn
    move: Move


class PutAway(Deliberate):
    scene: Result | FirstLook


class NextRound(Deliberate):
    end: RoundEnd


class Rematch(Final):
    end: MatchEnd


class DiscardMatch(Final): ...


class AskForHint(Data): ...


class Hurry(Spaced):
    """Jump to the end of what is being staged."""


class Replay(Final): ...


class SkipAhead(Deliberate):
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
