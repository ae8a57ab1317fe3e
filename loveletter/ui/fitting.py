"""Shrinks a text that should keep to its room, such as a name. Flutter wraps whatever still does not fit.

`python -m tools.cut_fonts` writes `advances.json` from the fonts themselves.
"""

import json
import unicodedata
from functools import lru_cache
from importlib import resources

from loveletter.text.phrase import Name

from . import glyphs
from .breaks import pieces
from .lettering import WIDE
from .theme import FAMILIES, SMALL, Face

_ADVANCES: dict[str, dict[str, float]] = json.loads(
    (resources.files(__package__) / "advances.json").read_bytes()
)
_EMOJI_EMS, _BROAD_EMS, _OTHER_EMS = 1.28, 0.9, 0.7
_TINIEST, _CRESTS = 8, tuple(map(glyphs.crest, range(8)))
_RAGGED = 0.85
"""How much of a wrapped line is filled."""


def text_width(text: str, face: Face, size: float) -> float:
    return _ems(str(text), FAMILIES[face][0]) * size


def fitted(text: str, face: Face, size: float, room: float, lines: int = 1, least: float = SMALL) -> float:
    """The largest size, from `size` down to `least`, at which `text` keeps to so many lines."""
    is_name = isinstance(text, Name) or text.startswith(_CRESTS)
    length = room * lines * _RAGGED if lines > 1 else room
    longest_word = max((word for word in text.split() if not WIDE.search(word)), key=len, default="")
    limits = (length / text_width(text or " ", face, 1), room / text_width(longest_word or " ", face, 1))
    size = min(size, *map(int, limits))
    if lines > 1 and WIDE.search(text):  # whose lines are more ragged, as its words are kept whole
        while size > max(least, SMALL) and lines_taken(text, face, size, room) > lines:
            size -= 1
    # A name shrinks further than other words, rather than break in the middle.
    return max(min(least, max(int(limits[1]), _TINIEST)) if is_name else least, size)


def lines_taken(text: str, face: Face, size: float, room: float) -> int:
    lines, filled = 1, 0.0
    for piece in pieces(text):
        if filled and filled + text_width(piece.rstrip(), face, size) > room:
            lines, filled = lines + 1, 0
        filled += text_width(piece, face, size)
    return lines


@lru_cache(maxsize=1024)
def _ems(text: str, family: str) -> float:
    advances = _ADVANCES[family]
    return sum(advances.get(character) or _beyond_the_font(character) for character in text) or _OTHER_EMS


def _beyond_the_font(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if "\U0001f000" <= character < "\U00020000" or "\u2600" <= character < "\u2800":
        return _EMOJI_EMS
    if (
        "\u0b80" <= character < "\u0e00" or "\u1000" <= character < "\u10a0"
    ):  # South India, Sri Lanka, Myanmar
        return _BROAD_EMS
    return 1 if character >= "\u2e80" else _OTHER_EMS  # Han, kana and our own glyphs are square
