"""The whole picture: one screen, a banner over it when there is something to say, and any sheets.

Every screen but Home is imported where it is drawn, so that a first visit does not wait for it.
"""

from dataclasses import dataclass
from typing import assert_never

import flet as ft

from loveletter.app import actions as do
from loveletter.app.data import Readiness
from loveletter.app.match.flat.view import FlatView
from loveletter.app.match.view import MatchEndScreen, SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.app.new_game.view import NewGameScreen
from loveletter.app.view import HomeScreen, Screen, SheetView, TroubleScreen, View
from loveletter.engine import Edition

from . import glyphs
from .banner import Banner
from .context import Dispatch, Guard, UiContext, component
from .layout import Layout
from .screens.home import Home
from .theme import GLOW, NIGHT, SCRIM, TOUCH
from .widgets.boxes import FILL, column, flexible
from .widgets.touch import Backdrop


@ft.observable
@dataclass
class Shown:
    """The view that is on the screen. Flet draws again when it changes."""

    view: View
    guard: Guard

    @classmethod
    def of(cls, view: View) -> "Shown":
        return cls(view, Guard(view.readiness))

    def show(self, view: View) -> None:
        self.view, self.guard.readiness = view, view.readiness


@ft.component
def Root(shown: Shown, dispatch: Dispatch) -> ft.View:
    view = shown.view
    ft.use_effect(lambda: dispatch(do.Drawn(view.revision)), [view.revision])

    async def back(event: ft.Event[ft.View]) -> None:  # in Flet's own client; a browser signals it instead
        leaves = isinstance(view.screen, HomeScreen) and not view.sheets
        dispatch(do.Back())
        await event.control.confirm_pop(leaves)

    whole = flexible(
        _Whole(_context(view, dispatch, shown.guard), view._replace(revision=0, readiness=Readiness.NEW))
    )
    return ft.View(
        [whole],
        padding=ft.Padding(*view.info.safe_area),
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        bgcolor=NIGHT,
        can_pop=False,
        on_confirm_pop=back,
    )


def _context(view: View, dispatch: Dispatch, guard: Guard) -> UiContext:
    (left, top, right, bottom), size = view.info.safe_area, view.size
    layout = Layout.of(size.width - left - right, size.height - top - bottom, view.info.text_scale)
    return UiContext(
        dispatch=dispatch,
        guard=guard,
        say=view.say,
        layout=layout,
        room=layout.column,
        screen=(size.width, size.height),
        settings=view.settings,
        info=view.info,
        pixel_ratio=size.pixel_ratio,
        flat=bool(view.flat),
        mode=view.mode,
        reading=view.reading,
    )


@component
def _Whole(ui: UiContext, view: View) -> ft.Control:
    banner_height, set_banner_height = ft.use_state(TOUCH + 1.0)
    flat, shown = view.flat, view.screen
    lies_flat = flat and isinstance(shown, TableScreen | ShowdownScreen)
    table_turns, turns = _quarter_turns(ui, view, flat) if flat and lies_flat else (0, 0)
    inside, turned, banner = _turned(ui, table_turns), _turned(ui, turns), None
    if view.tip or view.notice:
        banner = ft.Container(Banner(inside, view.tip, view.tip_is_folded, view.notice), key="banner")
        banner.on_size_change = lambda event: set_banner_height(event.height)
        inside = inside._replace(layout=inside.layout._replace(height=inside.layout.height - banner_height))
    key = "flat" if lies_flat else _key(shown)
    screen = flexible(_screen(inside, shown, flat), key=key, gradient=_glow(shown))
    layers = [ft.RotatedBox(quarter_turns=table_turns, content=column([banner, screen], 0, tight=False))]
    layers += [ft.RotatedBox(quarter_turns=turns, content=_Sheet(turned, sheet)) for sheet in view.sheets]
    covered = (_layer(layer, covered=index < len(view.sheets)) for index, layer in enumerate(layers))
    preloaded = ft.Container(_preloaded(ui, view.edition) if view.edition else None, left=0, top=0)
    return ft.Stack([preloaded, *covered], fit=ft.StackFit.EXPAND)


def _preloaded(ui: UiContext, edition: Edition) -> ft.Control:
    from .widgets.preloading import Preloaded

    return Preloaded(ui, edition)


def _quarter_turns(ui: UiContext, view: View, flat: FlatView) -> tuple[int, int]:
    """The table keeps still when the screen turns, and a sheet that helps with a move faces the mover."""
    from .flat.table import facing, turns_of

    table = turns_of(ui.layout, flat)
    helps = any(isinstance(getattr(one, "sheet", None), do.HelpCard | do.SeatDetail) for one in view.sheets)
    return table, table + (facing(view.screen) if helps else 0)


def _turned(ui: UiContext, turns: int) -> UiContext:
    return ui.resized(ui.layout.height, ui.layout.width) if turns % 2 else ui


def _screen(ui: UiContext, screen: Screen, flat: FlatView | None) -> ft.Control:
    if isinstance(screen, HomeScreen):
        return Home(ui, screen)
    from .flat.table import FlatTable
    from .screens.match import InPlay
    from .screens.match_end import Ending
    from .screens.new_game.screen import NewGame
    from .screens.trouble import trouble
    from .widgets.flights import Shower

    match screen:
        case NewGameScreen():
            return NewGame(ui, screen)
        case TroubleScreen():
            return trouble(ui, screen.in_match)
        case MatchEndScreen():
            cheers = [] if screen.lost or ui.reduced_motion else [Shower(ui, glyphs.TOKEN)]
            return ft.Stack([Ending(ui, screen), *cheers], fit=ft.StackFit.EXPAND)
        case TableScreen() | ShowdownScreen() if flat:
            return FlatTable(ui, screen, flat)
        case TableScreen() | ShowdownScreen() | TurnScreen() | SecretScreen():
            return InPlay(ui, screen)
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
def _Sheet(ui: UiContext, sheet: SheetView) -> ft.Control:
    from .sheets.any_sheet import AnySheet

    scrim = ft.Container(Backdrop(ui, ui.guard, do.CloseSheet()), bgcolor=SCRIM, **FILL)
    shown = ft.Container(AnySheet(ui, sheet), key=type(getattr(sheet, "sheet", sheet)).__name__)
    return ft.Stack([scrim, shown], alignment=ft.Alignment(0, 0 if ui.layout.form == "tablet" else 1))
