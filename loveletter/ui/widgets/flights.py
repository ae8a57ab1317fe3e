"""What crosses the whole screen: cards and hearts on their way to a seat, and a shower of petals or hearts.

One message starts each. They end unseen, and take no touch.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import flet as ft

from loveletter.app.match.stage.beats import Flight
from loveletter.engine import Card, Edition

from .. import glyphs
from ..context import UiContext, component
from .cards import SMALL_SHAPE, small_card
from .motion import ease, use_after
from .text import ornament, spoken

Point = tuple[float, float]
_FIRST, _EACH, _DROPS = 400, 120, 14


class Spots(NamedTuple):
    """About where a frame has put things."""

    stage: Point
    seats: Sequence[Point]


@component
def Flights(ui: UiContext, flights: Sequence[Flight], spots: Spots, edition: Edition) -> ft.Control:
    gone, width = use_after(0), 110 if ui.layout.form == "tablet" else 72
    layers: list[ft.Control] = []
    for number, (what, seat) in enumerate(flights):
        card = what if isinstance(what, Card) else None
        shown = ornament(ui, glyphs.TOKEN, width) if what == "heart" else small_card(ui, card, edition, width)
        (x, y), milliseconds = spots.seats[seat] if gone else spots.stage, _FIRST + _EACH * number
        # An animation cannot be delayed, so a later one is longer and slow to start.
        motion = ease(ui, milliseconds + 300 * (what == "heart"), ft.AnimationCurve.EASE_IN_OUT_QUART)
        flying = _fading(ui, shown, x - width / 2, y - width * SMALL_SHAPE / 2, gone, motion)
        flying.scale, flying.animate_scale = 0.45 if gone else 1, motion
        layers.insert(0, flying)
    return _over_everything(layers)


@component
def Shower(ui: UiContext, glyph: str) -> ft.Control:
    gone, dice, (width, height, *_) = use_after(0), Random(0), ui.layout
    layers = []
    for number in range(_DROPS):
        x, sway, fall = width * number / _DROPS, dice.uniform(-30, 30), dice.uniform(0.45, 0.9)
        motion = ease(ui, round(dice.uniform(900, 1500)), ft.AnimationCurve.EASE_IN_SINE)
        drop = ornament(ui, glyph, dice.uniform(22, 40))
        top = height * fall if gone else dice.uniform(-50, 40)
        layers.append(falling := _fading(ui, drop, x + sway * gone, top, gone, motion))
        falling.rotate, falling.animate_rotation = sway / 15 * gone, motion
    return _over_everything(layers)


def _fading(
    ui: UiContext, content: ft.Control, left: float, top: float, gone: bool, motion: ft.Animation | None
) -> ft.Container:
    late = motion and ft.Animation(motion.duration, ft.AnimationCurve.EASE_IN_EXPO)
    # Each is hidden by itself. Hiding the whole layer would lay one empty node over all of the tree.
    return ft.Container(
        spoken(content, ""),
        left=left,
        top=top,
        opacity=int(not gone),
        animate_position=motion,
        animate_opacity=late,
    )


def _over_everything(layers: Sequence[ft.Control]) -> ft.Control:
    return ft.Container(ft.Stack(list(layers)), ignore_interactions=True)
