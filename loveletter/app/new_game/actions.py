"""A seat is named by its key in the form."""

from typing import Literal

from loveletter.engine import Edition
from loveletter.table.people.players import Player
from loveletter.table.saved_match import SavedMatch
from loveletter.table.setup import Setup

from ..data import Action, Deliberate, Sheet, Spaced
from ..requests import BeginMatch, PlayerRenamed, ProposeMatch


class HouseRules(Sheet): ...


class WhichPlayer(Sheet): ...


class WhichRival(Sheet):
    key: int


class AddSeat(Action): ...


class AddBot(Action): ...


class SeatPlayer(Action):
    player: Player


class SeatRival(Deliberate):
    key: int
    rival: str


class RemoveSeat(Spaced):
    key: int


class RaiseSeat(Action):
    key: int


class RenameSeat(Action):
    key: int
    name: str


class ChooseStarter(Deliberate):
    key: int | None


class OpenHouseRules(Deliberate):
    """Its button can lie where New game was on Home."""


class SetRule(Deliberate):
    rule: Literal["edition", "length", "face_up", "first_look"]
    value: Edition | Literal["quick", "standard"] | int | bool


class Start(Deliberate): ...


class TakeUp(Action):
    saved: SavedMatch
    chosen: Setup | None = None
    """The set-up to remember, if the players chose one."""


class ClearForm(Action): ...


FormAction = AddSeat | AddBot | RemoveSeat | RaiseSeat | RenameSeat | ChooseStarter | SetRule | PlayerRenamed
StartAction = Start | BeginMatch | ProposeMatch | TakeUp
NewGameAction = FormAction | StartAction | SeatPlayer | SeatRival | OpenHouseRules | ClearForm
NewGameSheet = HouseRules | WhichPlayer | WhichRival
