"""The room that a screen has, and how much of it a text will take.

Flet cannot measure text. The estimates here err on the roomy side, and every screen scrolls if they fail.
"""

import re
import unicodedata
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from loveletter.engine import Card
from loveletter.text.phrase import Phrase

from .theme import LINE, MARGIN, TOUCH

SMALLEST_TEXT = 12

# Widths in ems, of the bold face. Any other letter is taken for a wide one of its case.
_WIDTHS = {" ": 0.21, ".,:;'’": 0.29, "ijl": 0.35, "IJft1!": 0.4, "crs": 0.47, "ez": 0.51, "agSvy": 0.56}
_WIDTHS |= {"ox": 0.58, "bdkqu023456789": 0.62, "FLZEYCPTB": 0.66, "w": 0.8, "mMW@…": 1}
_EM = {character: width for characters, width in _WIDTHS.items() for character in characters}
_UNBREAKABLE = re.compile(r"[!-\u2e7f]+ ?|.(?:\u2060.)*[，。、：；！？」）]? ?")
_WITHIN_CHINESE = re.compile("(?<=[\u3400-\u9fff])(?=[\u3400-\u9fff])")


class Layout(NamedTuple):
    width: float
    height: float
    text_scale: float = 1
    form: Literal["phone", "sideways", "tablet"] = "phone"

    @classmethod
    def of(cls, width: float, height: float, text_scale: float) -> "Layout":
        if min(width, height) >= 640 and max(width, height) >= 900:
            return cls(width, height, text_scale, "tablet")
        return cls(width, height, text_scale, "sideways" if width >= 560 and width > height else "phone")

    @property
    def column(self) -> float:
        """The width of a screen that is one column."""
        return min(self.width - 2 * MARGIN, 560)

    @property
    def enlarged(self) -> bool:
        """Whether text is so large that what stood side by side must be stacked."""
        return self.text_scale >= 1.3

    def line(self, size: float) -> int:
        return ceil(size * LINE * self.text_scale)

    def control(self, *sizes: float) -> int:
        """The height of something to touch that holds one line of each of these sizes."""
        return max(TOUCH, sum(map(self.line, sizes)) + 8)

    def span(self, text: str, size: float) -> float:
        return _ems(text) * size * self.text_scale

    def lines(self, text: str, size: float, width: float) -> int:
        return _lines(_as_set(text), max(width, 1) / (size * self.text_scale))

    def block(self, text: str, size: float, width: float) -> int:
        return self.lines(text, size, width) * self.line(size)

    def keeps_words(self, text: str, size: float, width: float) -> bool:
        """Whether `text` wraps without breaking a word."""
        return all(self.span(word.rstrip(), size) <= width for word in _UNBREAKABLE.findall(text))

    def fit(
        self, text: str, size: float, width: float, lines: int = 1, least: float = SMALLEST_TEXT
    ) -> float:
        """The largest size, up to `size`, at which `text` keeps to so many lines."""
        while size > least and self.lines(text, size, width) > lines:
            size -= 1
        return size


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


def unbroken(word: str) -> str:
    """Joined so that no line ends within it, which Chinese would allow."""
    return _WITHIN_CHINESE.sub("\u2060", word)


def _as_set(text: str) -> str:
    """A sentence keeps each card's name on one line."""
    if text.isascii() or not isinstance(text, Phrase):
        return str(text)
    return "".join(unbroken(words) if isinstance(meaning, Card) else words for words, meaning in text.parts)


@lru_cache(maxsize=512)
def _ems(text: str) -> float:
    return sum(map(_em, text))


def _em(character: str) -> float:
    if known := _EM.get(character):
        return known
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if "\U0001f000" <= character < "\U00020000" or "\u2600" <= character < "\u2800":
        return 1.28
    return 1 if character >= "\u2e80" else 0.76 if character.isupper() else 0.66


@lru_cache(maxsize=512)
def _lines(text: str, room: float) -> int:
    lines = 0
    for paragraph in text.split("\n"):
        lines, used = lines + 1, 0.0
        for word in _UNBREAKABLE.findall(paragraph):
            if used and used + _ems(word.rstrip()) > room:
                lines, used = lines + 1, 0
            used += _ems(word)
            while used - word.endswith(" ") * _EM[" "] > room:  # a word longer than the line is broken
                lines, used = lines + 1, used - max(room - 1, room / 2)
    return lines
