"""The base classes of actions, sheets and views."""

from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Data:
    """Each subclass is a frozen dataclass. Unlike named tuples, two of different kinds are never equal."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Sheet(Data):
    """Something that lies over the screen. It says which thing it shows, and holds no copy of it."""

    lasts: ClassVar[bool] = False
    """Whether it stays open when the match moves on."""


class Readiness(IntEnum):
    """How long the same things have been on the screen."""

    NEW = 0
    SEEN = 1
    SETTLED = 2


class Action(Data):
    """Something that is asked of the app, by a touch, a timer or another action."""

    needs: ClassVar[Readiness] = Readiness.NEW
    """Its button is disabled until then, so a touch that begins too soon does nothing."""


class Report(Action):
    """News from the screen or the device. It is no sign that anybody holds the phone."""


class Deliberate(Action):
    """An action that the second half of a double tap must not take."""

    needs = Readiness.SEEN


class Spaced(Deliberate):
    """An action that leaves the same screen up and must not be doubled, so the wait begins again."""


class Final(Deliberate):
    """An action that ends or deletes something. It waits longer, and a touch that is too soon renews that."""

    needs = Readiness.SETTLED
