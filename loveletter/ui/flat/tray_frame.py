"""A tray's measures. Its cards are drawn by them and a finger is read by them, so the two always agree."""

from math import ceil
from typing import NamedTuple

from loveletter.app.actions import Finger
from loveletter.app.match.flat.view import TrayShape

from ..layout import Layout
from ..theme import LINE, MAIN, NOTE, SMALL
from ..widgets.cards import SMALL_SHAPE
from .places import BOTTOM, EDGE, LEFT, RIGHT, Place, Rect, seat_depth

PAD, LINE_BEYOND = 8, 10
_BETWEEN, _CARD, _FOR_THE_FINGER, _RULE_LENGTH = 14, 112, 30, 340
_TALLEST, _BEYOND = 430, 76
"""The second is what must be left of the screen past a tray, for the line and for a finger to cross it."""


class TrayFrame(NamedTuple):
    """As its owner sees it: `x` runs from its left side, and `y` up from its foot."""

    cards: int
    zoom: float
    width: float
    card: float
    foot: float
    rule: float
    notes: float
    """Those three are heights."""

    @property
    def top_of_cards(self) -> float:
        return self.foot + self.card * SMALL_SHAPE

    @property
    def height(self) -> float:
        return self.top_of_cards + self.rule + self.notes + 2 * PAD

    @property
    def column(self) -> float:
        return (self.width - 2 * PAD + _BETWEEN) / max(self.cards, 1) - _BETWEEN

    def middle(self, side: int) -> float:
        return PAD + side * (self.column + _BETWEEN) + self.column / 2

    def rect(self, layout: Layout, place: Place) -> Rect:
        return place.rect(layout, self.width, self.height)

    def finger(self, layout: Layout, place: Place, across: float, up: float) -> Finger:
        """`across` is from the middle of the seat, and `up` from its foot."""
        centre = self.rect(layout, place).middle[place.edge in (LEFT, RIGHT)]
        x = across + self.width / 2 - (centre - place.along) * (1 if place.edge in (BOTTOM, LEFT) else -1)
        under = (side for side in range(self.cards) if abs(x - self.middle(side)) <= self.column / 2)
        side = next(under, None) if up <= self.top_of_cards else None
        if up > self.height + LINE_BEYOND:
            return Finger(side, "past")
        return Finger(side, "home" if up <= seat_depth(layout) and abs(across) <= _CARD * 0.75 else "tray")


def tray_frame(
    layout: Layout, place: Place, shape: TrayShape, zoom: float, by_key: bool = False
) -> TrayFrame:
    """It grows with its owner's text size, as far as a hand can still cover it."""
    along, depth = (layout.height, layout.width) if place.edge % 2 else (layout.width, layout.height)
    while (frame := _at(shape, zoom, along - 2 * EDGE, by_key)).height > min(
        depth - _BEYOND, _TALLEST
    ) and zoom > 1:
        zoom = max(1, zoom - 0.1)
    return frame


def _at(shape: TrayShape, zoom: float, widest: float, by_key: bool) -> TrayFrame:
    wanted, columns = _CARD * zoom**0.6, max(shape.cards, 2)
    width = min(columns * (wanted + _BETWEEN) - _BETWEEN + 2 * PAD, widest)
    foot = MAIN + PAD * 1.5 if by_key else _FOR_THE_FINGER
    frame = TrayFrame(shape.cards, zoom, width, 0, foot, 0, 0)
    rule = ceil(_RULE_LENGTH * zoom / frame.column) * ceil(SMALL * zoom * LINE)
    notes = ceil(shape.lines * zoom**0.4) * ceil(NOTE * zoom * LINE)
    has_cards = bool(shape.cards)
    return frame._replace(card=min(wanted, frame.column) * has_cards, rule=rule * has_cards, notes=notes)
