"""What takes a touch. An action that matters is offered only once the screen has been still for a moment."""

from collections.abc import Callable
from typing import Any

import flet as ft

from loveletter.app.actions import Action, Touched
from loveletter.app.data import Deliberate, Final
from loveletter.app.guard.actions import TooSoon

from ..context import Guard, UiContext, component
from ..theme import CLEAR, TOUCH
from .boxes import FILL, MIDDLE


def is_ready(guard: Guard, action: Action | None) -> bool:
    return action is not None and not (isinstance(action, Deliberate) and guard.readiness < action.needs)


def press(
    ui: UiContext,
    name: str,
    content: ft.Control,
    action: Action | None,
    chosen: bool | None = None,
    on: bool | None = None,
    least: float = TOUCH,
    focused: bool | None = None,
) -> ft.Control:
    """Makes `content` a button called `name`; a disabled one if there is no action.

    It takes the keyboard's focus when `focused` turns true. None says that it never will.
    """
    if isinstance(action, Deliberate):
        return _GuardedButton(ui, ui.guard, name, content, action, chosen, on, least, focused)
    return _button(ui, name, content, action, chosen, on, least, focused)


@component
def _GuardedButton(ui: UiContext, guard: Guard, name: str, content: ft.Control, *rest: Any) -> ft.Control:
    # Flet loses track of a lone child that is handed to it twice, but not of one in a list.
    listed = ft.Stack([content], fit=ft.StackFit.PASS_THROUGH, clip_behavior=ft.ClipBehavior.NONE)
    return _button(ui, name, listed, *rest)


def _button(
    ui: UiContext,
    name: str,
    content: ft.Control,
    action: Action | None,
    chosen: bool | None,
    on: bool | None,
    least: float,
    focused: bool | None,
) -> ft.Control:
    on_click = ui.on(action) if action and is_ready(ui.guard, action) else None
    layers: list[ft.Control] = [
        ft.Container(width=TOUCH, height=least),
        ft.Semantics(
            content=content,
            label=str(name),
            selected=chosen,
            toggled=on,
            exclude_semantics=True,
            disabled=not on_click,
        ),
        _for_keys(on_click) if focused is None else _Focusable(ui, action if on_click else None, focused),
    ]
    if on_click:
        # Fingers land here instead. A button's ink ripple cannot be turned off, and even when it is
        # invisible it redraws the whole screen for half a second, just when the answer should be drawn.
        layers.append(ft.Container(on_click=on_click, bgcolor=CLEAR, **FILL))
    elif action:
        layers.append(_too_soon(ui, action))
    return ft.MergeSemantics(content=ft.Stack(layers, alignment=MIDDLE, clip_behavior=ft.ClipBehavior.NONE))


def _for_keys(on_click: Callable[[], None] | None) -> ft.TextButton:
    return ft.TextButton("", on_click=on_click, disabled=not on_click, **FILL)


@component
def _Focusable(ui: UiContext, action: Action | None, focused: bool) -> ft.Control:
    button, wanted = _for_keys(ui.on(action) if action else None), focused and action is not None

    async def take_the_focus() -> None:
        if wanted:
            await button.focus()  # type: ignore[no-untyped-call]

    ft.use_effect(take_the_focus, [wanted])
    return button


def _too_soon(ui: UiContext, action: Action) -> ft.Control:
    """It takes the touch, and goes once the button is ready, so a resting finger presses nothing."""
    return ft.GestureDetector(
        ft.Container(bgcolor=CLEAR),
        on_tap=ui.on(TooSoon() if isinstance(action, Final) else Touched()),
        exclude_from_semantics=True,
        **FILL,
    )


@component
def Backdrop(ui: UiContext, guard: Guard, action: Action | None, *over: ft.Control) -> ft.Control:
    """It takes the touches that the controls `over` it leave."""
    return ft.GestureDetector(
        ft.Container(ft.Stack(list(over), fit=ft.StackFit.EXPAND), bgcolor=CLEAR),
        on_tap=ui.on(action) if action and is_ready(guard, action) else None,
        # Flet wants a handler at all times. One for a tap would follow a finger that came down too soon.
        on_secondary_tap=ui.on(Touched()),
        exclude_from_semantics=True,
    )
