"""What every component is handed, and the decorator that makes one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, cast

import flet as ft

from loveletter.app.actions import Action, Failed
from loveletter.app.data import Readiness
from loveletter.app.device import DeviceInfo
from loveletter.app.modes import Mode
from loveletter.app.view import Reading
from loveletter.engine import Edition
from loveletter.table.scenes import PublicState
from loveletter.table.storage.settings import Settings
from loveletter.text.log import Narrator, narrator_for, seat_names
from loveletter.text.words import Words, home_edition

from .layout import Layout
from .lettering import written_in

P = ParamSpec("P")
Dispatch = Callable[[Action], None]


@ft.observable
@dataclass(eq=False)
class Guard:
    """It is observed by the buttons that wait for it, so that nothing else is drawn again when it changes."""

    readiness: Readiness


class UiContext(NamedTuple):
    dispatch: Dispatch
    guard: Guard
    say: Words
    layout: Layout
    room: float
    """The width that Flutter will give what is being drawn, for fitting text to it."""
    screen: tuple[float, float]
    """The whole screen's width and height."""
    settings: Settings
    info: DeviceInfo
    pixel_ratio: float
    flat: bool
    mode: Mode | None
    reading: Reading
    for_others: bool = False
    """What is drawn will be seen away from the table, so the one person goes by their name."""

    @property
    def reduced_motion(self) -> bool:
        return self.info.reduced_motion

    @property
    def for_tokens(self) -> bool:
        return not self.mode or self.mode.for_tokens

    def within(self, room: float) -> UiContext:
        return self._replace(room=room)

    def resized(self, width: float, height: float) -> UiContext:
        layout = Layout.of(width, height, self.layout.text_scale)
        return self._replace(layout=layout, room=layout.column)

    def of(self, edition: Edition) -> UiContext:
        """For what tells of another edition than that of the match on the screen."""
        return self._replace(say=self.say.of(edition))

    def offered(self, editions: Iterable[Edition]) -> list[Edition]:
        return sorted(editions, key=lambda edition: edition is not home_edition(self.say.language))

    def narrator(self, public: PublicState) -> Narrator:
        narrator = narrator_for(self.say, public)
        return narrator._replace(names=seat_names(self.say, public.seats)) if self.for_others else narrator

    def on(self, action: Action) -> Callable[[], None]:
        """An event handler."""
        return lambda: self.dispatch(action)


Draw = Callable[[UiContext], ft.Control]


def component(
    render: Callable[Concatenate[UiContext, P], ft.Control],
) -> Callable[Concatenate[UiContext, P], ft.Control]:
    """A Flet component that is drawn again only when its arguments change, and cannot take the app down.

    An exception in a plain component ends Flet's update loop, and with it every later screen.
    """

    @wraps(render)
    def guarded(ui: UiContext, /, *arguments: P.args, **options: P.kwargs) -> ft.Control:
        try:
            with written_in(ui.say.language):
                return render(ui, *arguments, **options)
        except Exception as error:
            ui.dispatch(Failed(error))
            return ft.Container()

    return cast(Any, ft.memo)(ft.component(guarded))  # type: ignore[no-any-return]
