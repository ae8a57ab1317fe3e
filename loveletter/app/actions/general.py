"""Finding one's way, and the screen's reports, which are not touches: session.py."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from ..data import Data
from ..guard import Deliberate, Final, TooSoon

if TYPE_CHECKING:
    from ..sheets import Sheet
    from . import Action

Page = Literal["home", "new_game", "match", "trouble"]


class Go(Deliberate):
    page: Page


class Resume(Deliberate):
    table: int
    """Which of the evening's."""


class Back(Data): ...


class OpenSheet(Data):
    sheet: Sheet


class CloseSheet(Deliberate): ...


class Agree(Final):
    """Close the question, and do what it asked about."""

    action: Action


class Touched(Data):
    """A touch that asks for nothing, such as scrolling. It shows that someone still holds the device."""


class Set(Deliberate):
    setting: Literal["language", "notes", "hints", "sound", "vibration", "flat", "speed", "text_size"]
    value: str | bool | int


class Dismiss(Data):
    """The banner."""


class Install(Data): ...


General = Go | Resume | Back | OpenSheet | CloseSheet | Agree | Touched | Set | Dismiss | Install | TooSoon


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
