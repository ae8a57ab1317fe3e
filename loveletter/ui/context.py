"""What every component is handed, and the decorator that makes one."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, cast

import flet as ft

from loveletter.app.device import DeviceInfo
from loveletter.table.scenes import PublicState
from loveletter.table.settings import Settings
from loveletter.text.log import Narrator
from loveletter.text.words import Words

from .layout import Layout

if TYPE_CHECKING:
    from .session import Session

P = ParamSpec("P")
Action = Callable[[], object]
"""What a touch does. It may be a coroutine function."""


class UiContext(NamedTuple):
    session: Session
    say: Words
    layout: Layout
    settings: Settings
    info: DeviceInfo
    pixel_ratio: float = 1
    hold_to_reveal: bool = False
    """The device lies flat in everyone's sight, so secrets show only while pressed."""

    @property
    def reduced_motion(self) -> bool:
        return self.info.reduced_motion

    @property
    def flat(self) -> bool:
        return self.settings.flat and self.layout.form == "tablet"

    def within(self, width: float | None = None, height: float | None = None) -> UiContext:
        layout = self.layout
        return self._replace(
            layout=layout._replace(width=width or layout.width, height=height or layout.height)
        )

    def narrator(self, public: PublicState) -> Narrator:
        return Narrator(self.say, self.say.names(seat.name for seat in public.seats), public.table.edition)


def component(
    render: Callable[Concatenate[UiContext, P], ft.Control],
) -> Callable[Concatenate[UiContext, P], ft.Control]:
    """A Flet component that is drawn again only when its arguments change, and cannot take the app down.

    An exception in a plain component ends Flet's update loop, and with it every later screen.
    """

    @wraps(render)
    def guarded(ui: UiContext, /, *arguments: P.args, **options: P.kwargs) -> ft.Control:
        try:
            return render(ui, *arguments, **options)
        except Exception as error:
            ui.session.fail(error)
            return ft.Container()

    return cast(Any, ft.memo)(ft.component(guarded))  # type: ignore[no-any-return]
