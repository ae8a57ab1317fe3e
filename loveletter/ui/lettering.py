"""Which fonts a text is set in. One character has different shapes in Taiwan, China and Japan.

`python -m tools.cut_fonts` writes `lettering.json` from the catalogues.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import resources

from loveletter.text.phrase import Phrase

from . import glyphs

_CUT = json.loads((resources.files(__package__) / "lettering.json").read_bytes())
_LANGUAGE = ContextVar("language", default="en")

LATER_FONTS: dict[str, str] = _CUT["later"]
"""By family, the files that can wait until Home is drawn, but for those of its own language."""
WIDE = re.compile("[\u2e80-\ud7a3\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")


@contextmanager
def written_in(language: str) -> Iterator[None]:
    """Within this, a plain string is taken to be in `language`. A Phrase knows its own."""
    token = _LANGUAGE.set(language)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


def language_of(value: str = "") -> str:
    return (isinstance(value, Phrase) and value.language) or _LANGUAGE.get()


def fallbacks(latin: str, kind: str, *languages: str) -> list[str]:
    """The families that follow `latin`. `kind` is "Sans" or "Serif"."""
    own = (f"{first} {language}" for language in languages for first in (kind, "Names"))
    return [glyphs.FAMILY, f"{latin} More", *(family for family in own if family in LATER_FONTS)]


@cache
def joined_pairs(language: str) -> frozenset[str]:
    return frozenset(_cut(language, "joined").split())


def _cut(language: str, what: str) -> str:
    return str(_CUT["languages"].get(language, {}).get(what, ""))
