"""All that can be asked of the app. Each group is handled in one module, which must handle every member."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from loveletter.engine import Card, Edition, Move
from loveletter.table.history import Summary
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import Cover, FirstLook, MatchEnd, Result, RoundEnd, Turn

from .data import Data

if TYPE_CHECKING:
    from .sheets import Sheet

Page = Literal["home", "new_game", "match", "trouble"]


# Finding one's way: session.py


class Go(Data):
    page: Page


class Back(Data): ...


class OpenSheet(Data):
    sheet: Sheet


class CloseSheet(Data): ...


class Agree(Data):
    """Close the question, and do what it asked about."""

    action: Action


class Touched(Data):
    """A touch that asks for nothing, such as scrolling. It shows that someone still holds the device."""


class Set(Data):
    setting: Literal["language", "notes", "sound", "vibration", "flat", "speed", "text_size", "sound_offered"]
    value: str | bool | int


class Dismiss(Data):
    """The banner."""


class Install(Data): ...


General = Go | Back | OpenSheet | CloseSheet | Agree | Touched | Set | Dismiss | Install


# Not touches, but reports from the screen: session.py


class Resized(Data):
    width: float
    height: float
    pixel_ratio: float = 1


class Drawn(Data):
    """The state with this revision has been sent to the screen."""

    revision: int


class Failed(Data):
    error: Exception


Report = Resized | Drawn | Failed


# New game: setting_up.py. A seat is named by its key in the form.


class AddSeat(Data): ...


class RemoveSeat(Data):
    key: int


class RaiseSeat(Data):
    key: int


class RenameSeat(Data):
    key: int
    name: str


class NextPlayerKind(Data):
    key: int


class ChooseStarter(Data):
    key: int | None


class SetRule(Data):
    rule: Literal["edition", "goal", "face_up", "first_look"]
    value: Edition | int | bool | None


class Start(Data): ...


class TakeUp(Data):
    saved: SavedMatch


class BeginLesson(Data): ...


SettingUp = (
    AddSeat
    | RemoveSeat
    | RaiseSeat
    | RenameSeat
    | NextPlayerKind
    | ChooseStarter
    | SetRule
    | Start
    | TakeUp
    | BeginLesson
)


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


# A match: playing.py. Those that name a scene do nothing once it has passed.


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


class HandToBot(Data):
    seat: int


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
    | HandToBot
    | Hurry
    | Replay
    | SkipAhead
)


# The history, and looking back: looking_back.py


class OpenHistory(Data): ...


class ShowMore(Data): ...


class ClearHistory(Data): ...


class OpenReview(Data):
    summary: Summary | None = None
    """None for the match on the table."""


class StepReview(Data):
    round: int
    step: int


class AskAdvice(Data): ...


LookingBack = OpenHistory | ShowMore | ClearHistory | OpenReview | StepReview | AskAdvice


# Files: files.py


class OpenSettings(Data):
    """It lists the saves that were kept aside, which must be read first."""


class ImportFile(Data): ...


class ExportMatch(Data):
    warned: bool = False


class ExportHistory(Data): ...


class ExportKept(Data):
    number: int = -1


Filing = OpenSettings | ImportFile | ExportMatch | ExportHistory | ExportKept

Action = General | Report | SettingUp | Choosing | Playing | LookingBack | Filing
