"""An action that names a scene does nothing once that scene has passed."""

from loveletter.engine import Move
from loveletter.table.scenes import Asking, BotTurn, Cover, FirstLook, MatchEnd, Result, RoundEnd, Turn

from ..data import Action, Deliberate, Final, Sheet, Spaced
from ..requests import PlayOn

# These sheets show what the whole table knows.


class Menu(Sheet): ...


class Log(Sheet): ...


class HelpCard(Sheet): ...


class MatchRules(Sheet): ...


class Finish(Sheet): ...


class WhoLooks(Sheet): ...


class SeatDetail(Sheet):
    seat: int


PublicSheet = Menu | Log | HelpCard | MatchRules | Finish | WhoLooks | SeatDetail


# These show secrets, so they open only over a letter that is held in the hand.


class Notebook(Sheet):
    """The log with its private side, and every note."""


class CardCounts(Sheet):
    """The help card, with counts that allow for the hand."""


class Hint(Sheet): ...


class PastMove(Sheet):
    """One of the round's moves, as the stage showed it."""

    number: int


PrivateSheet = Notebook | CardCounts


class ChooseCard(Action):
    side: int


class ChooseSeat(Action):
    seat: int


class ChooseGuess(Action):
    value: int


class ChooseLook(Action):
    seat: int


class ChooseAnswer(Action):
    redraw: bool


class SwapOrder(Action): ...


class ChooseAfresh(Action): ...


ChoiceAction = ChooseCard | ChooseSeat | ChooseGuess | ChooseLook | ChooseAnswer | SwapOrder | ChooseAfresh


class PressSeal(Action):
    cover: Cover
    x: float
    y: float


class ReleaseSeal(Action): ...


class SealHeld(Action):
    cover: Cover
    cover_count: int


class SealDone(Action): ...


class OpenLetter(Deliberate):
    """Without the hold, by keyboard or screen reader."""

    cover: Cover


class Hide(Action): ...


class AskToLook(Deliberate):
    seat: int


class StopLooking(Deliberate):
    """It readdresses the letter, so a double tap would leave one player holding another's."""


class Confirm(Deliberate):
    turn: Turn
    move: Move


class Answer(Deliberate):
    question: Asking


class PutAway(Deliberate):
    scene: Result | FirstLook


class NextRound(Deliberate):
    end: RoundEnd


class Rematch(Final):
    end: MatchEnd


class DiscardMatch(Final): ...


class AskForHint(Action): ...


class Hurry(Spaced):
    """Jump to the end of what is being staged."""


class Replay(Final): ...


class SkipAhead(Deliberate):
    """Hurry the bots, as far as a person's turn or knock-out."""


class NextBeat(Action): ...


class PlayBot(Action):
    turn: BotTurn
    move: Move


class StreakCounted(Action):
    end: MatchEnd
    streak: int


SealAction = PressSeal | ReleaseSeal | SealHeld | SealDone
StageAction = Hurry | Replay | SkipAhead | NextBeat
TableAction = (
    OpenLetter
    | Hide
    | AskToLook
    | StopLooking
    | Confirm
    | PlayOn
    | Answer
    | PlayBot
    | PutAway
    | NextRound
    | Rematch
    | DiscardMatch
)
MatchAction = ChoiceAction | SealAction | StageAction | TableAction | AskForHint | StreakCounted
