"""Emblems, crests, icons and tokens are glyphs of one font, which draws far more cheaply than pictures do.

`python -m tools.make_glyphs` makes the font from the SVG files that have these names.
"""

from functools import cache
from zlib import crc32

from loveletter.engine import Card, Edition

from .cast import character

FAMILY, FILE = "Glyphs", "glyphs.ttf"


@cache
def glyph(name: str) -> str:
    """A private-use character worked out from the name, so that no table has to be kept in step."""
    return chr(0xF0000 + crc32(name.encode()) % 0xFFFE)


def icon(name: str) -> str:
    return glyph(f"icons/{name}")


def emblem(card: Card, edition: Edition | None) -> str:
    return glyph(f"emblems/{character(card, edition)}")


def crest(number: int) -> str:
    return glyph(f"crests/{number}")


TOKEN, NO_TOKEN = glyph("token"), glyph("token-empty")
