"""Any screen of a match, in the frame that suits the device."""

from collections.abc import Iterator
from typing import assert_never

import flet as ft

from loveletter.app.actions import Hurry
from loveletter.app.match.view import SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.engine import CARDS

from .. import glyphs
from ..context import UiContext, component
from ..frames.columns import in_columns, spots_in_columns
from ..frames.held_table import held_table
from ..widgets.boxes import layer
from ..widgets.flights import Flights, Shower, Spots
from ..widgets.touch import Backdrop
from .private import secret_parts
from .puzzle import as_a_puzzle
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
    if ui.mode and ui.mode.puzzle:
        parts = as_a_puzzle(ui, ui.mode.puzzle, screen, parts)
    frame, spots = (
        held_table(ui, parts)
        if ui.layout.round_table
        else (in_columns(ui, parts), spots_in_columns(ui, parts))
    )
    if isinstance(screen, TurnScreen | SecretScreen):
        return frame
    return Backdrop(ui, ui.guard, Hurry() if staging else None, frame, *in_the_air(ui, screen, spots))


def in_the_air(ui: UiContext, screen: TableScreen | ShowdownScreen, spots: Spots) -> Iterator[ft.Control]:
    beat = screen.beat
    if ui.reduced_motion or not screen.moving:
        return
    if beat.picture.mood == "princess":
        yield layer(Shower(ui, glyphs.emblem(CARDS["princess"], None)), f"petals {screen.take}")
    if beat.flights:
        flights = Flights(ui, beat.flights, spots, beat.glimpse.public.table.edition)
        yield layer(flights, f"flights {screen.take}")
