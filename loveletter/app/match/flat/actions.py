from typing import Literal, NamedTuple

from loveletter.engine import Move
from loveletter.table.scenes import Cover

from ...data import Action, Deliberate, Report


class Finger(NamedTuple):
    """Where a finger is, in terms of its seat's tray."""

    side: int | None
    """The card that it is on, or straight below."""
    zone: Literal["home", "tray", "past"]
    """Home is the seat's own card, and past is beyond the line."""


class PressCard(Action):
    seat: int
    x: float
    y: float
    finger: Finger


class MoveFinger(Action):
    seat: int
    finger: Finger


class LiftFinger(Action):
    seat: int


class CardHeld(Action):
    seat: int
    press: int


class ToggleTray(Deliberate):
    """Without the hold, by keyboard or screen reader."""

    seat: int


class ChooseInTray(Action):
    seat: int
    side: int


class CloseTray(Action):
    seat: int
    press: int | None = None
    """Only if it is still this press's."""


class CloseTrays(Action): ...


class PushCard(Action):
    cover: Cover
    side: int


class MakeMove(Deliberate):
    cover: Cover
    move: Move


class PassOver(Report):
    """A result or a first look needs no turn of its own, as anyone can look at any time."""

    cover: Cover


class RecordRead(Report):
    match: str | None
    wins: tuple[int, int]


TrayAction = (
    PressCard | MoveFinger | LiftFinger | CardHeld | ToggleTray | ChooseInTray | CloseTray | CloseTrays
)
FlatAction = TrayAction | PushCard | MakeMove | PassOver | RecordRead
