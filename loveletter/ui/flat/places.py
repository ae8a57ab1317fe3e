"""Where each seat is on a device that lies flat."""

from typing import NamedTuple

import flet as ft

from loveletter.table.storage.settings import has_only_two_ends

from ..layout import Layout
from ..theme import MARGIN, TOUCH

BOTTOM, LEFT, TOP, RIGHT = range(4)
"""Clockwise, and also the quarter turns that make something face that edge."""
_SEATS_ON_EACH_EDGE = {
    2: (1, 0, 1, 0),
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (1, 1, 2, 1),
    6: (2, 1, 2, 1),
    7: (2, 2, 2, 1),
    8: (2, 2, 2, 2),
}
EDGE = 6
"""Between a seat and the edge of the screen."""
_LONGEST, _CORNER = 620, TOUCH + 2 * EDGE


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def holding(self, content: ft.Control, turns: int = 0) -> ft.Container:
        """For a Stack."""
        return ft.Container(ft.RotatedBox(quarter_turns=turns, content=content), **self._asdict())


class Place(NamedTuple):
    edge: int
    along: float
    """Its middle: x on the bottom and top edges, y on the others."""
    length: float

    def rect(self, layout: Layout, length: float, depth: float, inset: float = EDGE) -> Rect:
        """Kept on the screen, however long."""
        side = layout.height if self.edge in (LEFT, RIGHT) else layout.width
        start = min(max(self.along - length / 2, 0), side - length)
        if self.edge in (LEFT, RIGHT):
            return Rect(inset if self.edge == LEFT else layout.width - inset - depth, start, depth, length)
        return Rect(start, inset if self.edge == TOP else layout.height - inset - depth, length, depth)


def edge_of(seat: int, players: int) -> int:
    return [edge for edge, count in enumerate(_SEATS_ON_EACH_EDGE[players]) for _ in range(count)][seat]


def is_a_phone(layout: Layout) -> bool:
    return has_only_two_ends(layout.width, layout.height)


def seat_depth(layout: Layout) -> float:
    return 102 if is_a_phone(layout) else 144 if min(layout.width, layout.height) >= 740 else 120


def places(layout: Layout, players: int) -> list[Place]:
    """The long edges give way to the short ones. A tablet's corners are kept for buttons."""
    found, counts = [], _SEATS_ON_EACH_EDGE[players]
    for edge, count in enumerate(counts):
        side = layout.height if edge in (LEFT, RIGHT) else layout.width
        long = side == max(layout.width, layout.height) and (layout.width != layout.height or edge % 2)
        kept = seat_depth(layout) + MARGIN if long and counts[(edge + 1) % 4] else _CORNER
        kept = 0 if is_a_phone(layout) else kept
        share = (side - 2 * kept) / max(count, 1)
        middles = [kept + share * (number + 0.5) for number in range(count)]
        clockwise = middles[::-1] if edge in (BOTTOM, LEFT) else middles
        found += [Place(edge, middle, min(share - 8, _LONGEST)) for middle in clockwise]
    return found


def middle_of(layout: Layout, players: int) -> Rect:
    bare = 0 if is_a_phone(layout) else _CORNER
    taken = [seat_depth(layout) + MARGIN if count else bare for count in _SEATS_ON_EACH_EDGE[players]]
    width, height = layout.width - taken[LEFT] - taken[RIGHT], layout.height - taken[TOP] - taken[BOTTOM]
    return Rect(taken[LEFT], taken[TOP], width, height)
