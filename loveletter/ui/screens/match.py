"""Any screen of a match, in the frame that suits the device."""

from typing import assert_never

import flet as ft

from loveletter.app.actions import Hurry
from loveletter.app.match.view import SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.table.scenes import Cover

from ..context import UiContext, component
from ..frames.columns import in_columns
from ..frames.places import edge_of
from ..frames.round_table import round_table
from ..widgets.touch import Backdrop
from .private import secret_parts
from .table import showdown_parts, table_parts
from .turn import turn_parts

PlayScreen = TableScreen | ShowdownScreen | TurnScreen | SecretScreen


@component
def InPlay(ui: UiContext, screen: PlayScreen) -> ft.Control:
    match screen:
        case TableScreen():
            parts, staging = table_parts(ui, screen), not screen.waiting
        case ShowdownScreen():
            parts, staging = showdown_parts(ui, screen), not screen.end
        case TurnScreen():
            parts, staging = turn_parts(ui, screen), False
        case SecretScreen():
            parts, staging = secret_parts(ui, screen), False
        case _:
            assert_never(screen)
    frame = round_table(ui, parts) if ui.layout.round_table else in_columns(ui, parts)
    if parts.private:
        return frame
    return Backdrop(ui, ui.guard, Hurry() if staging else None, frame)


def facing(screen: object) -> int:
    """The quarter turns towards whoever is using a device that lies flat."""
    if isinstance(screen, TableScreen) and isinstance(cover := screen.waiting, Cover):
        return edge_of(cover.addressee, cover.public.table.players)
    if isinstance(screen, TurnScreen | SecretScreen):
        view = screen.choice.turn.view if isinstance(screen, TurnScreen) else screen.scene.view
        return edge_of(view.seat, view.table.players)
    return 0
