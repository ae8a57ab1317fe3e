"""The base classes of actions, sheets and views."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from enum import IntEnum
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Data:
    """Each subclass is a frozen dataclass. Unlike named tuples, two of different kinds are never equal.

    They share their methods: generating them for two hundred classes took a fifth of a first visit.
    """

    _names: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would take time to make one up
        own = fields(dataclass(init=False, repr=False, eq=False)(cls))  # type: ignore[arg-type]
        cls._names = tuple(field.name for field in own)
        cls._defaults = {field.name: field.default for field in own if field.default is not MISSING}

    def __init__(self, *values: object, **named: object) -> None:
        state = vars(self)
        state.update(self._defaults, **named)
        state.update(zip(self._names, values, strict=False))
        if not len(state) == len(self._names) >= len(values) + len(named):
            raise TypeError(f"{type(self).__name__} takes {self._names}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(vars(self)[name]) for name in self._names)})"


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
