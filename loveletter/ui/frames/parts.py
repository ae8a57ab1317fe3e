"""What a screen of a match consists of. A frame decides where each part goes."""

from typing import NamedTuple

import flet as ft

from loveletter.app import actions as do
from loveletter.app.actions import Hide, OpenSheet
from loveletter.table.scenes import PrivateScene, PublicState

from ..context import Draw, UiContext
from ..theme import MAIN
from ..widgets.bar import bar
from ..widgets.buttons import IconButton, Offer
from ..widgets.log import Pile
from ..widgets.seats import SeatLook


class Parts(NamedTuple):
    title: str
    public: PublicState
    seats: tuple[SeatLook, ...]
    """In the order of play."""
    main: Draw
    """The stage or the cards. It takes the spare height."""
    private: PrivateScene | None = None
    small_seats: bool = False
    """The stage needs their room."""
    above: Draw | None = None
    """To be read first, where there is room for it before the main part."""
    beside: Draw | None = None
    """Of its own height, next to the main part."""
    foot: Draw | None = None
    foot_height: float = MAIN
    tool: Offer | None = None
    """One more button in the bar."""


def top_bar(ui: UiContext, parts: Parts) -> ft.Control:
    tools = (tool_button(ui, parts), pile_button(ui, parts), help_button(ui, parts))
    return bar(ui, parts.title, way_out(ui, parts), [tool for tool in tools if tool])


def way_out(ui: UiContext, parts: Parts) -> ft.Control:
    if parts.private and parts.public.covers:
        return IconButton(ui, "letter", ui.say("cover_up"), Hide())
    return IconButton(ui, "menu", ui.say("menu"), OpenSheet(do.Menu()))


def pile_button(ui: UiContext, parts: Parts) -> ft.Control:
    sheet = do.Notebook() if parts.private else do.Log()
    name = ui.say("notebook" if parts.private else "log")
    return Pile(ui, parts.public.table.pile, name, OpenSheet(sheet))


def help_button(ui: UiContext, parts: Parts) -> ft.Control:
    sheet = do.CardCounts() if parts.private and ui.settings.notes else do.HelpCard()
    return IconButton(ui, "help", ui.say("help"), OpenSheet(sheet))


def tool_button(ui: UiContext, parts: Parts) -> ft.Control | None:
    return parts.tool and IconButton(ui, parts.tool.icon, parts.tool.name, parts.tool.action)
