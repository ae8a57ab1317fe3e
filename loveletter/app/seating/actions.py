from typing import Literal

from loveletter.table.seat import Seat

from ..data import Deliberate, Final, Sheet, Spaced
from ..requests import NeedsName


class SeatingSheet(Sheet):
    lasts = True


class ChangeSeat(Spaced):
    seat: int
    change: Literal["sit_out", "come_back", "hand_to_bot", "take_back"]


class SeatBot(Spaced):
    seat: Seat


class Join(NeedsName):
    title, offers = "name.ask.join", "the unseated"


class NameGuest(NeedsName):
    title, offers = "name.ask.guest", "the unseated"
    seat: int


class TakeSeat(NeedsName):
    title, offers = "name.ask.seat", "the unseated"
    seat: int


class FinishNow(Final): ...


class CallLastRound(Deliberate):
    on: bool


SeatingAction = ChangeSeat | SeatBot | Join | NameGuest | TakeSeat | FinishNow | CallLastRound
