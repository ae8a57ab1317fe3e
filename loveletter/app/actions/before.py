"""Before a match."""

from typing import Literal

from loveletter.engine import Edition
from loveletter.table.people.players import Player
from loveletter.table.saved_match import SavedMatch
from loveletter.table.setup import Setup

from ..data import Data
from ..guard import Deliberate, Final, Spaced

# New game: setting_up.py. A seat is named by its key in the form.


class AddSeat(Data): ...


class AddBot(Data): ...


class SeatPlayer(Data):
    player: Player


class SeatRival(Deliberate):
    key: int
    rival: str


class RemoveSeat(Spaced):
    key: int


class RaiseSeat(Data):
    key: int


class RenameSeat(Data):
    key: int
    name: str


class ChooseStarter(Deliberate):
    key: int | None


class SetRule(Deliberate):
    rule: Literal["edition", "length", "face_up", "first_look"]
    value: Edition | Literal["quick", "standard"] | int | bool


class Start(Deliberate): ...


class TakeUp(Data):
    saved: SavedMatch
    chosen: Setup | None = None
    """To be remembered for next time."""


SettingUp = (
    AddSeat
    | AddBot
    | SeatPlayer
    | SeatRival
    | RemoveSeat
    | RaiseSeat
    | RenameSeat
    | ChooseStarter
    | SetRule
    | Start
    | TakeUp
)


# Alone against the rivals: challenging.py


class OpenRivals(Data): ...


class ToggleRival(Deliberate):
    rival: str


class PlayBots(Deliberate): ...


class TakeOnRival(Final):
    """From a match's end, in place of the rivals who were chosen."""

    rival: str


Challenging = OpenRivals | ToggleRival | PlayBots | TakeOnRival


# What does not count: practice.py


class ShowIntroduction(Deliberate):
    step: int = 0


class BeginLesson(Deliberate): ...


class LeavePractice(Deliberate): ...


Practising = ShowIntroduction | BeginLesson | LeavePractice
