"""The size of the screen, and which arrangement suits it."""

from math import ceil
from typing import Literal, NamedTuple

from .theme import LINE, MARGIN

_SMALLEST_TABLET, _SMALLEST_SIDEWAYS, _WIDEST_COLUMN = 600, 560, 560


class Layout(NamedTuple):
    width: float
    height: float
    text_scale: float = 1
    form: Literal["phone", "sideways", "tablet"] = "phone"

    @classmethod
    def of(cls, width: float, height: float, text_scale: float) -> "Layout":
        if min(width, height) >= _SMALLEST_TABLET:
            return cls(width, height, text_scale, "tablet")
        sideways = width >= _SMALLEST_SIDEWAYS and width > height
        return cls(width, height, text_scale, "sideways" if sideways else "phone")

    @property
    def column(self) -> float:
        """The width of a screen that is one column."""
        return min(self.width - 2 * MARGIN, _WIDEST_COLUMN)

    @property
    def enlarged(self) -> bool:
        """Whether text is so large that what stood side by side must be stacked."""
        return self.text_scale >= 1.3

    @property
    def round_table(self) -> bool:
        """Whether the seats go round the screen's edge."""
        return self.form == "tablet" and not self.enlarged

    @property
    def two_panes(self) -> bool:
        return self.form != "phone" and self.width > self.height

    @property
    def tall(self) -> bool:
        """Whether one column has height to spare."""
        return not self.two_panes and self.height >= 780 * self.text_scale

    def line(self, size: float) -> int:
        return ceil(size * LINE * self.text_scale)


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
