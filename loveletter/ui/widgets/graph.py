"""A player's chance of the round, from the deal to its end."""

from functools import partial

import flet as ft
import flet.canvas as cv

from loveletter.table.analysis import KeyMoment

from ..context import UiContext
from ..theme import GOLD, PAPER, RULE, SEAT_COLOURS, WAX
from .boxes import Measured

BEST = SEAT_COLOURS[3]
_INSET = 10


def graph(ui: UiContext, moment: KeyMoment, height: float) -> ft.Control:
    return ft.Container(Measured(ui, partial(_drawn, moment)), height=height)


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
        cv.Line(left, y_of(0.5), right, y_of(0.5), line(RULE, 1, [4, 3])),
        cv.Path(course, line(GOLD, 2)),
        *(cv.Circle(*point, 3.5, ft.Paint(GOLD)) for point in points),
    ]
    if moment.appraisal.loss:
        best = y_of(moment.appraisal.best_chance)
        shapes += [cv.Line(x, y, x, best, line(BEST, 1.5, [3, 3])), cv.Circle(x, best, 5, line(BEST, 2))]
    return cv.Canvas([*shapes, cv.Circle(x, y, 8, ft.Paint(WAX)), cv.Circle(x, y, 8, line(PAPER, 1.5))])
