"""Every feature's actions and sheets under one name, for the screens. The loop's own are here too."""

from .data import Action as Action
from .data import Report
from .guard.actions import *
from .history.actions import *
from .match.actions import *
from .match.flat.actions import *
from .names.actions import *
from .navigation import *
from .new_game.actions import *
from .notices.actions import *
from .players.actions import *
from .practice.actions import *
from .puzzles.actions import *
from .review.actions import *
from .rivals.actions import *
from .seating.actions import *
from .settings.actions import *
from .transfer.actions import *


class Back(Action): ...


class Touched(Action):
    """A touch that asks for nothing, such as scrolling. It shows that someone still holds the device."""


class KeyPressed(Action):
    key: str
    """Flutter's name for it."""


class Resized(Report):
    width: float
    height: float
    pixel_ratio: float = 1


class Drawn(Report):
    """The view with this revision has been sent to the screen."""

    revision: int


class Failed(Report):
    error: Exception
