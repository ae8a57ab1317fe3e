"""Which names the bundled fonts can draw. `python -m tools.cut_fonts` writes `drawable.json` from them."""

import json
import unicodedata
from bisect import bisect_right
from functools import cache
from importlib import resources


def undrawable(name: str) -> bool:
    """Whether any of the name would show as a box."""
    return not name.isascii() and not all(map(_drawable, unicodedata.normalize("NFC", name)))


def _drawable(character: str) -> bool:
    selects_a_variant = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    unseen = selects_a_variant or character.isspace() or unicodedata.category(character) in ("Cc", "Cf")
    return unseen or bisect_right(_bounds(), character) % 2 == 1


@cache
def _bounds() -> str:
    """The first character of each run that the fonts have, and the first after it, in order."""
    return str(json.loads((resources.files(__package__) / "drawable.json").read_bytes()))
