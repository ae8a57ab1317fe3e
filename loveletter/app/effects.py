"""What an update asks the loop to do. An action is an effect too: it is taken next."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from .data import Action, Data

S = TypeVar("S")

Work: TypeAlias = "Coroutine[None, None, Effects | None]"
ReportProgress = Callable[[float], Awaitable[bool]]
"""It is told the share that is done, from 0 to 1, and answers False once the player has cancelled."""


class Call(Data):
    """Something that is done at once, such as covering a hand or playing a sound."""

    function: Callable[[], object]


class Run(Data):
    """Slow work, such as a save. It may give further effects when it ends."""

    work: Work


class RunWithProgress(Data):
    """Long work under a sheet that shows how far it is. Closing the sheet cancels it."""

    title: str
    """The key of its sentence."""
    work: Callable[[ReportProgress], Work]


Effect: TypeAlias = Action | Call | Run | RunWithProgress
Effects: TypeAlias = Sequence[Effect]
Step: TypeAlias = tuple[S, Effects]
"""What an update gives: the feature's new state, and the effects to run."""


class Timer(NamedTuple):
    """A wait that a feature wants for as long as it gives the same key. It starts once the view is drawn."""

    key: object
    seconds: float
    action: Callable[[], Action]
    """It is called as the wait begins, so the time that it takes is part of the wait."""
