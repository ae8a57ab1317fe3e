"""A player's chance of the round, from the deal to its end."""

from functools import partial

import flet as ft
import flet.canvas as cv

from loveletter.table.analysis import KeyMoment

from ..context import UiContext
from ..theme import GOLD, MIST, PAPER, RULE, SEAT_COLOURS, SMALL, WAX, Face
from .boxes import Measured
from .text import ornament

BEST = SEAT_COLOURS[3]
_INSET, _SCALE, _AXIS = 9, 38, 16


def graph(ui: UiContext, moment: KeyMoment, height: float) -> ft.Control:
    return ft.Container(Measured(ui, partial(_labelled, ui, moment)), height=height)


def _labelled(ui: UiContext, moment: KeyMoment, width: float, height: float) -> ft.Control:
    """With a scale on the left, and the player's own moves along the foot."""
    across, tall, last = width - _SCALE, height - _AXIS, len(moment.chances) - 1
    step = (across - 2 * _INSET) / last

    def mark(words: str, left: float, top: float, room: float) -> ft.Control:
        return ft.Container(ornament(ui, words, SMALL, MIST, Face.BODY), left=left, top=top, width=room)

    def point(at: int) -> str:
        if at == 0 or (at == last and moment.ends):
            return ui.say("review.axis.end" if at else "review.axis.deal")
        return ui.say("review.axis.turn", number=at) if step >= 54 else str(at)

    marks = [mark(f"{share:.0%}", 0, 1 + (1 - share) * (tall - 2 * _INSET), _SCALE) for share in (0, 0.5, 1)]
    marks += [mark(point(at), _SCALE + _INSET + step * at - 27, tall - 2, 54) for at in range(last + 1)]
    lines = ft.Container(_drawn(moment, across, tall), left=_SCALE, top=0, width=across, height=tall)
    return ft.Stack([lines, *marks], clip_behavior=ft.ClipBehavior.NONE)


def _drawn(moment: KeyMoment, width: float, height: float) -> ft.Control:
    def y_of(chance: float) -> float:
        return _INSET + (1 - chance) * (height - 2 * _INSET)

    def line(colour: str, thickness: float, dashes: list[float] | None = None) -> ft.Paint:
        return ft.Paint(
            colour, style=ft.PaintingStyle.STROKE, stroke_width=thickness, stroke_dash_pattern=dashes
        )

    step = (width - 2 * _INSET) / (len(moment.chances) - 1)
    points = [(_INSET + step * at, y_of(chance)) for at, chance in enumerate(moment.chances)]
    (left, start), (x, y), right = points[0], points[moment.point], points[-1][0]
    course = [cv.Path.MoveTo(left, start), *(cv.Path.LineTo(*point) for point in points[1:])]
    under = [*course, cv.Path.LineTo(right, y_of(0)), cv.Path.LineTo(left, y_of(0)), cv.Path.Close()]
    shapes: list[cv.Shape] = [
        cv.Path(under, ft.Paint("#30DDB86C")),
        cv.Line(left, y_of(0), right, y_of(0), line(RULE, 1)),
        *(cv.Line(left, y_of(share), right, y_of(share), line(RULE, 1, [4, 3])) for share in (0.5, 1)),
        cv.Path(course, line(GOLD, 2)),
        *(cv.Circle(*point, 3.5, ft.Paint(GOLD)) for point in points),
    ]
    if moment.appraisal.loss:
        best = y_of(moment.appraisal.best.chance)
        shapes += [cv.Line(x, y, x, best, line(BEST, 1.5, [3, 3])), cv.Circle(x, best, 5, line(BEST, 2))]
    return cv.Canvas([*shapes, cv.Circle(x, y, 8, ft.Paint(WAX)), cv.Circle(x, y, 8, line(PAPER, 1.5))])
