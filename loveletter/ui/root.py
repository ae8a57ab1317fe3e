"""The whole picture: one screen, a banner over it when there is something to say, and any sheets."""

from dataclasses import dataclass
from typing import assert_never

import flet as ft

from loveletter.app import actions as do
from loveletter.app.guard import Readiness
from loveletter.app.sheets import Sheet
from loveletter.app.state import (
    HomeScreen,
    MatchEndScreen,
    NewGameScreen,
    Screen,
    SecretScreen,
    ShowdownScreen,
    State,
    TableScreen,
    TroubleScreen,
    TurnScreen,
)

from .banner import Banner
from .context import Dispatch, Guard, UiContext, component
from .layout import Layout
from .screens.home import Home
from .screens.match import Match, facing
from .screens.match_end import MatchEnd
from .screens.new_game.screen import NewGame
from .screens.trouble import trouble
from .sheets.any_sheet import AnySheet
from .theme import GLOW, NIGHT, SCRIM, TOUCH
from .widgets.boxes import FILL, column, flexible
from .widgets.touch import Backdrop


@ft.observable
@dataclass
class Model:
    state: State
    guard: Guard

    @classmethod
    def of(cls, state: State) -> "Model":
        return cls(state, Guard(state.readiness))

    def show(self, state: State) -> None:
        self.state, self.guard.readiness = state, state.readiness


@ft.component
def Root(model: Model, dispatch: Dispatch) -> ft.View:
    state = model.state
    ft.use_effect(lambda: dispatch(do.Drawn(state.revision)), [state.revision])

    async def back(event: ft.Event[ft.View]) -> None:  # in Flet's own client; a browser signals it instead
        leaves = isinstance(state.screen, HomeScreen) and not state.sheets
        dispatch(do.Back())
        await event.control.confirm_pop(leaves)

    whole = flexible(
        _Whole(_context(state, dispatch, model.guard), state._replace(revision=0, readiness=Readiness.NEW))
    )
    return ft.View(
        [whole],
        padding=ft.Padding(*state.info.safe_area),
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        bgcolor=NIGHT,
        can_pop=False,
        on_confirm_pop=back,
    )


def _context(state: State, dispatch: Dispatch, guard: Guard) -> UiContext:
    (left, top, right, bottom), size = state.info.safe_area, state.size
    layout = Layout.of(size.width - left - right, size.height - top - bottom, state.info.text_scale)
    return UiContext(
        dispatch=dispatch,
        guard=guard,
        say=state.say,
        layout=layout,
        room=layout.column,
        settings=state.settings,
        info=state.info,
        pixel_ratio=size.pixel_ratio,
        flat=state.flat,
        practice=state.practice,
        reading=state.reading,
        may_be_evicted=state.may_be_evicted,
    )


@component
def _Whole(ui: UiContext, state: State) -> ft.Control:
    banner_height, set_banner_height = ft.use_state(TOUCH + 1.0)
    # Lying flat, sheets face whoever is playing. So does the whole screen, where there is no round table.
    turns = facing(state.screen) if state.flat else 0
    turned = ui.resized(ui.layout.height, ui.layout.width) if turns % 2 else ui
    screen_turns, inside = (0, ui) if ui.layout.round_table else (turns, turned)
    banner = None
    if state.tip or state.notice:
        banner = ft.Container(Banner(inside, state.tip, state.notice), key="banner")
        banner.on_size_change = lambda event: set_banner_height(event.height)
        inside = inside._replace(layout=inside.layout._replace(height=inside.layout.height - banner_height))
    screen = flexible(_screen(inside, state.screen), key=_key(state.screen), gradient=_glow(state.screen))
    layers = [ft.RotatedBox(quarter_turns=screen_turns, content=column([banner, screen], 0, tight=False))]
    layers += [ft.RotatedBox(quarter_turns=turns, content=_Sheet(turned, sheet)) for sheet in state.sheets]
    covered = (_layer(layer, covered=index < len(state.sheets)) for index, layer in enumerate(layers))
    return ft.Stack(list(covered), fit=ft.StackFit.EXPAND)


def _screen(ui: UiContext, screen: Screen) -> ft.Control:
    match screen:
        case HomeScreen():
            return Home(ui, screen)
        case NewGameScreen():
            return NewGame(ui, screen)
        case TroubleScreen():
            return trouble(ui, screen.in_match)
        case MatchEndScreen():
            return MatchEnd(ui, screen)
        case TableScreen() | ShowdownScreen() | TurnScreen() | SecretScreen():
            return Match(ui, screen)
        case _:
            assert_never(screen)


def _key(screen: Screen) -> str:
    """A new key builds the screen afresh: nothing of the last one lingers, fades or keeps the focus."""
    if isinstance(screen, TurnScreen | SecretScreen):
        scene = screen.choice.turn if isinstance(screen, TurnScreen) else screen.scene
        public = scene.public
        return f"{type(scene).__name__} {scene.view.seat} {len(public.table.events)} {public.shown}"
    return type(screen).__name__


def _glow(screen: Screen) -> ft.Gradient | None:
    """A gradient across the screen is slow to draw without a graphics chip, so play goes without."""
    lit = isinstance(screen, HomeScreen) or (isinstance(screen, MatchEndScreen) and not screen.lost)
    return ft.RadialGradient([GLOW, NIGHT], center=ft.Alignment(0, -0.1), radius=0.75) if lit else None


def _layer(content: ft.Control, covered: bool) -> ft.Control:
    """Under a sheet, nothing can be touched, focused or read."""
    return ft.Semantics(content=content, exclude_semantics=covered, disabled=covered)


@component
def _Sheet(ui: UiContext, sheet: Sheet) -> ft.Control:
    scrim = ft.Container(Backdrop(ui, ui.guard, do.CloseSheet()), bgcolor=SCRIM, **FILL)
    shown = ft.Container(AnySheet(ui, sheet), key=type(sheet).__name__)
    return ft.Stack([scrim, shown], alignment=ft.Alignment(0, 0 if ui.layout.form == "tablet" else 1))
