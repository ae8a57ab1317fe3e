"""What every component is handed, and the decorator that makes one."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, cast

import flet as ft

from loveletter.table.scenes import Board
from loveletter.table.settings import Settings
from loveletter.text.log import Teller
from loveletter.text.words import Words

from .device import Facts
from .layout import Layout

if TYPE_CHECKING:
    from .session import Session

P = ParamSpec("P")
Action = Callable[[], object]
"""What a touch does. It may be a coroutine function."""


class Kit(NamedTuple):
    session: Session
    say: Words
    layout: Layout
    settings: Settings
    facts: Facts
    pixel_ratio: float = 1
    veiled: bool = False
    """The device lies flat in everyone's sight, so secrets show only while pressed."""

    @property
    def still(self) -> bool:
        return self.facts.reduced_motion

    @property
    def flat(self) -> bool:
        return self.settings.flat and self.layout.form == "tablet"

    def within(self, width: float | None = None, height: float | None = None) -> Kit:
        layout = self.layout
        return self._replace(
            layout=layout._replace(width=width or layout.width, height=height or layout.height)
        )

    def teller(self, board: Board) -> Teller:
        return Teller(self.say, self.say.names(seat.name for seat in board.seats), board.table.edition)


def component(render: Callable[Concatenate[Kit, P], ft.Control]) -> Callable[Concatenate[Kit, P], ft.Control]:
    """A Flet component that is drawn again only when its arguments change, and cannot take the app down.

    An exception in a plain component ends Flet's update loop, and with it every later screen.
    """

    @wraps(render)
    def guarded(kit: Kit, /, *arguments: P.args, **options: P.kwargs) -> ft.Control:
        try:
            return render(kit, *arguments, **options)
        except Exception as error:
            kit.session.fail(error)
            return ft.Container()

    return cast(Any, ft.memo)(ft.component(guarded))  # type: ignore[no-any-return]
