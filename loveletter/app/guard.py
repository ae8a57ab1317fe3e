"""Keeps a clumsy finger from pressing what has only just appeared under it.

Each time the screen or its sheets change, the actions that matter are unavailable for a moment. The screens
draw their buttons as disabled meanwhile, so a touch that begins too soon does nothing, however long it lasts.
"""

from enum import IntEnum
from typing import ClassVar

from .data import Data


class Readiness(IntEnum):
    """How long the same things have been on the screen."""

    NEW = 0
    SEEN = 1
    SETTLED = 2


SECONDS_UNTIL = {Readiness.SEEN: 0.6, Readiness.SETTLED: 1.0}
"""The first outlasts a slow double tap."""


class Deliberate(Data):
    """An action that the second half of a double tap must not take."""

    needs: ClassVar[Readiness] = Readiness.SEEN


class Spaced(Deliberate):
    """An action that leaves the same screen up and must not be doubled, so the wait begins again."""


class Final(Deliberate):
    """An action that ends or deletes something. It waits longer, and a touch that is too soon renews that."""

    needs = Readiness.SETTLED


class TooSoon(Data):
    """A final action's button was touched before it was ready, as by someone who is tapping on."""
