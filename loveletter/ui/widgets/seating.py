"""Where the seats go: in a list on a phone, round the table on a tablet."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

import flet as ft

from loveletter.engine.events import Discarded, Guessed, Played, Traded, WentOut, by_move
from loveletter.table.scenes import PublicState

from .. import glyphs
from ..context import UiContext
from ..theme import MARGIN, RAISED, WAX
from .buttons import badge, share
from .motion import Pose, arriving
from .seats import Tile

# Clockwise from the near edge, as (column, row) of a three-by-three grid.
_RIM = ((1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2))
_PLACES = {2: "04", 3: "026", 4: "0246", 5: "02356", 6: "013457", 7: "0123567", 8: "01234567"}
RIM_TILE = 176


class Spot(NamedTuple):
    tile: Tile
    left: float
    top: float
    height: float


def edge_of(seat: int, players: int) -> int:
    """Quarter turns clockwise that make something face this seat."""
    column, row = _RIM[int(_PLACES[players][seat])]
    return {2: 0, 0: 2}.get(row, 1 if column == 0 else 3)


def in_a_list(ui: UiContext, public: PublicState, next_seat: int | None, width: float) -> list[Spot]:
    players = public.table.players
    columns = 2 if players > 4 and not ui.layout.enlarged else 1
    each, spots, top = share(width, columns, 4), [], 0.0
    tiles = [Tile(ui, public, seat, next_seat, each, small=columns > 1) for seat in range(players)]
    for first in range(0, players, columns):
        row = tiles[first : first + columns]
        height = max(tile.height for tile in row)
        spots += [Spot(tile, column * (each + 4), top, height) for column, tile in enumerate(row)]
        top += height + 4
    return spots


def round_the_table(
    ui: UiContext, public: PublicState, next_seat: int | None, width: float, height: float
) -> list[Spot]:
    players, spots = public.table.players, []
    # A small table has room for seats that read from further off, unless a letter must turn sideways.
    zoom = 1.25 if players <= 4 and not ui.flat and ui.layout.text_scale == 1 and height >= 660 else 1
    for seat in range(players):
        column, row = _RIM[int(_PLACES[players][seat])]
        corner = column != 1 and row != 1
        tile = Tile(
            ui, public, seat, next_seat, RIM_TILE + (32 if column == 1 else 0), small=False, zoom=zoom
        )
        across, down = width - tile.width - 2 * MARGIN, height - tile.height - MARGIN
        inward = (1 - row) * height * 0.1 if corner else 0  # corners come in towards the rim
        spots.append(Spot(tile, MARGIN + across * column / 2, down * row / 2 + inward, tile.height))
    return spots


def crowded(spots: list[Spot]) -> bool:
    return any(
        a.left < b.left + b.tile.width
        and b.left < a.left + a.tile.width
        and a.top < b.top + b.height
        and b.top < a.top + a.height
        for a, b in combinations(spots, 2)
    )


def height_of(spots: list[Spot]) -> float:
    return max(spot.top + spot.height for spot in spots)


def seated(
    ui: UiContext, public: PublicState, spots: list[Spot], on_seat: Callable[[int], object]
) -> list[ft.Control]:
    """The tiles for a Stack, and over them what the last move did to whom."""
    moves = by_move(public.table.events)
    last = moves[-1] if moves else ()
    fresh = {event.seat for event in last if isinstance(event, Played | Discarded | WentOut)}
    layers: list[ft.Control] = [
        ft.Container(
            spot.tile.control(spot.height, partial(on_seat, seat), seat in fresh),
            left=spot.left,
            top=spot.top,
        )
        for seat, spot in enumerate(spots)
    ]
    flights: dict[int, tuple[int, str, str]] = {}
    for event in last:
        match event:
            case Played(seat, play):
                flights = {target: (seat, glyphs.emblem(play.card), RAISED) for target in play.targets}
            case Guessed(seat, target, _, hit):
                flights[target] = (seat, glyphs.icon("tick" if hit else "close"), WAX if hit else RAISED)
            case Traded(seat, target):
                flights = {
                    to: (start, glyphs.icon("swap"), WAX) for start, to in ((seat, target), (target, seat))
                }
    for to, (start, sign, ground) in flights.items():
        (x, y), (from_x, from_y) = _corner(spots[to]), _corner(spots[start])
        flight = arriving(
            ui, badge(ui, sign, ground), Pose((from_x - x) / 20, (from_y - y) / 20, 1.8, opacity=1), 600
        )
        layers.append(ft.Container(flight, left=x, top=y))
    return layers


def _corner(spot: Spot) -> tuple[float, float]:
    return spot.left + spot.tile.width - 16, spot.top - 6
