"""Before a match."""

from typing import Literal

from loveletter.engine import Edition
from loveletter.table.players import Player
from loveletter.table.saved_match import SavedMatch
from loveletter.table.setup import Setup

from ..data import Data

# New game: setting_up.py. A seat is named by its key in the form.


class AddSeat(Data): ...


class AddBot(Data): ...


class SeatPlayer(Data):
    player: Player


class SeatRival(Data):
    key: int
    rival: str


class RemoveSeat(Data):
    key: int


class RaiseSeat(Data):
    key: int


class RenameSeat(Data):
    key: int
    name: str


class ChooseStarter(Data):
    key: int | None


class SetRule(Data):
    rule: Literal["edition", "length", "face_up", "first_look"]
    value: Edition | Literal["quick", "standard"] | int | bool


class Start(Data): ...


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


class ToggleRival(Data):
    rival: str


class PlayBots(Data):
    rival: str = ""
    """In place of those who were chosen."""


Challenging = OpenRivals | ToggleRival | PlayBots


# What does not count: practice.py


class ShowIntroduction(Data):
    step: int = 0


class BeginLesson(Data): ...


class LeavePractice(Data): ...


Practising = ShowIntroduction | BeginLesson | LeavePractice
