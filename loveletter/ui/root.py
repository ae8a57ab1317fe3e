"""The whole picture: one screen, a banner over it when there is something to say, and any sheets."""

from collections.abc import Callable
from typing import Any

import flet as ft

from loveletter.table.scenes import BotTurn, Cover, Look, MatchEnd, PrivateScene, Result, RoundEnd, Turn

from .banner import banner
from .context import UiContext, component
from .layout import Layout
from .screens.cover import CoverScreen
from .screens.home import Home
from .screens.match_end import MatchEndScreen
from .screens.new_game.screen import NewGame
from .screens.private import LookScreen, ResultScreen
from .screens.round_end import RoundEndScreen
from .screens.trouble import trouble
from .screens.turn.screen import TurnScreen
from .session import Model, Sheet, State
from .theme import BRASS, GLOW, NIGHT, RAISED, SCRIM
from .widgets.frame import picture
from .widgets.seating import edge_of

_SCREENS: dict[type, Callable[[UiContext, Any], ft.Control]] = {
    Cover: CoverScreen,
    BotTurn: CoverScreen,
    Turn: TurnScreen,
    Result: ResultScreen,
    Look: LookScreen,
    RoundEnd: RoundEndScreen,
    MatchEnd: MatchEndScreen,
}
# A letter on a flat tablet: its size, and where it lies for each number of quarter turns.
_FLAT_LETTER = (420, 740)
_EDGES = ((0, 1), (-1, 0), (0, -1), (1, 0))


@ft.component
def Root(model: Model) -> ft.View:
    state = model.state
    session = state.ui.session

    async def back(event: ft.Event[ft.View]) -> None:  # in Flet's own client; a browser signals it instead
        leaves = state.page == "home" and not state.sheets
        session.touch(session.back)
        await event.control.confirm_pop(leaves)

    padding = ft.Padding(*state.ui.info.safe_area)
    return ft.View(
        [_Stage(state.ui, state)], padding=padding, bgcolor=NIGHT, can_pop=False, on_confirm_pop=back
    )


@component
def _Stage(ui: UiContext, state: State) -> ft.Control:
    whole, scene, turns = ui.layout, state.scene, 0
    if state.page == "match" and isinstance(scene, PrivateScene) and ui.flat and scene.public.covers:
        turns = edge_of(scene.view.seat, scene.public.table.players)
        long_side = whole.width if turns % 2 else whole.height
        layout = Layout(_FLAT_LETTER[0], min(long_side - 2, _FLAT_LETTER[1]), whole.text_scale)
        ui = ui._replace(layout=layout, hold_to_reveal=True)
    layout, (above, taken) = ui.layout, banner(ui, state)
    # A new key builds the screen afresh: nothing of the last one lingers, fades or keeps the focus.
    key = f"match {state.serial}" if state.page == "match" else state.page
    screen = ft.Container(_screen(ui.within(height=layout.height - taken), state), key=key, top=taken, left=0)
    layers: list[ft.Control] = [ft.Stack([*above, screen], width=layout.width, height=layout.height)]
    layers += [_Sheet(ui, sheet) for sheet in state.sheets]
    stacked = ft.Stack(
        [_layer(layer, covered=index < len(state.sheets)) for index, layer in enumerate(layers)]
    )
    if ui.hold_to_reveal:
        return _on_the_table(ui, stacked, turns, whole)
    return ft.Container(stacked, width=whole.width, height=whole.height, gradient=_glow(whole, state))


def _glow(layout: Layout, state: State) -> ft.Gradient | None:
    """A gradient across the screen is slow to draw without a graphics chip, so a turn goes without."""
    if state.page != "match" or isinstance(state.scene, RoundEnd | MatchEnd):
        return ft.RadialGradient([GLOW, NIGHT], center=ft.Alignment(0, 0.35), radius=0.75)
    if isinstance(state.scene, Cover) and layout.form != "tablet":  # whose table has its own
        letter = ft.Alignment(0, 0.5) if layout.form == "phone" else ft.Alignment(0.5, 0)
        return ft.RadialGradient([RAISED, RAISED, NIGHT], stops=[0, 0.35, 1], center=letter, radius=0.72)
    return None


def _on_the_table(ui: UiContext, letter: ft.Control, turns: int, whole: Layout) -> ft.Control:
    """An opened letter lies at its player's edge, facing them."""
    across = min(whole.width, whole.height) - 32
    paper = ft.Container(letter, bgcolor=NIGHT, border=ft.Border.all(1, BRASS), border_radius=14)
    turned = ft.RotatedBox(quarter_turns=turns, content=paper)
    placed = ft.Container(
        turned, width=whole.width, height=whole.height, alignment=ft.Alignment(*_EDGES[turns])
    )
    return ft.Stack([picture(ui, "table", across, across), placed], alignment=ft.Alignment.CENTER)


def _layer(content: ft.Control, covered: bool) -> ft.Control:
    """Under a sheet, nothing can be touched, focused or read."""
    return ft.Semantics(content=content, exclude_semantics=covered, disabled=covered)


def _screen(ui: UiContext, state: State) -> ft.Control:
    if state.page == "match" and state.scene:
        return _SCREENS[type(state.scene)](ui, state.scene)
    if state.page == "trouble":
        return trouble(ui, state.scene is not None)
    return NewGame(ui) if state.page == "new_game" else Home(ui, state.scene)


@component
def _Sheet(ui: UiContext, sheet: Sheet) -> ft.Control:
    layout, session = ui.layout, ui.session
    dim = ft.Container(bgcolor=SCRIM, width=layout.width, height=layout.height)
    scrim = ft.GestureDetector(
        dim, on_tap=lambda: session.touch(session.close_sheet), exclude_from_semantics=True
    )
    return ft.Stack([scrim, sheet(ui)], alignment=ft.Alignment(0, 0 if layout.form == "tablet" else 1))
