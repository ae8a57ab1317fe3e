"""Players' names: text in any script, trimmed, short, and told apart."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from itertools import chain, count

from loveletter.engine import Malformed
from loveletter.engine.errors import at

MAX_CHARACTERS = 16
_MAX_CODE_POINTS = 16 * MAX_CHARACTERS  # the longest emoji has ten; this stops towers of accents

DefaultNames = Callable[[int], Iterable[str]]
"""What an unnamed seat is called, in every language."""

# Direction overrides would reach beyond the name, into the sentence around it.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_FLAG_TAG = re.compile("[\U000e0020-\U000e007f]")
# Chinese and Japanese have no spaces between words, so a space beside their characters tells nothing.
_IDLE_SPACE = re.compile("(?<=[\u2e80-\u9fff]) | (?=[\u2e80-\u9fff])")
# Cyrillic and Greek letters that are drawn like Latin ones, in one case or both.
_TWINS = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def clean(typed: str) -> str:
    """The name as it is kept: empty if nothing of it would show."""
    name = " ".join(filter(None, (_UNSAFE.sub("", word) for word in typed.split())))
    if len(name) > _MAX_CODE_POINTS:  # `check` refuses it, and normalising it could take quadratic time
        return name
    name = unicodedata.normalize("NFC", name)
    return name if reading(name) else ""


def check(names: Sequence[str], defaults: DefaultNames) -> None:
    """Raises Malformed, with the seat at fault as its place."""
    taken: set[str] = set()
    for seat, name in enumerate(names):
        with at(seat=seat):
            if _too_long(name):
                raise Malformed("name_too_long", most=MAX_CHARACTERS)
            readings = {reading(shown): shown for shown in ([name] if name else defaults(seat))}
            if alike := taken & readings.keys():
                raise Malformed("names_alike", name=readings[min(alike)])
        taken |= readings.keys()


def first_id(name: str) -> str:
    """The id that a name alone stands for, as in the first format. Stored matches rely on it."""
    return hashlib.sha256(reading(name).replace(" ", "").encode()).hexdigest()[:12]


@lru_cache(maxsize=512)
def reading(name: str) -> str:
    """The same for two names that a reader would take for one. A space between words counts."""
    visible = _INVISIBLE.sub("", name[: _MAX_CODE_POINTS + 1])
    folded = unicodedata.normalize("NFKC", visible).casefold().translate(_TWINS)
    drawn = (one for one in folded if unicodedata.category(one) != "Cf" or _FLAG_TAG.match(one))
    return _IDLE_SPACE.sub("", " ".join("".join(drawn).split()))


def told_apart(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if its reading is taken."""
    numbered = (f"{name[: MAX_CHARACTERS - len(str(number)) - 1]} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if reading(one) not in taken)


def _too_long(name: str) -> bool:
    if len(name) <= MAX_CHARACTERS:
        return False
    if name.isascii() or len(name) > _MAX_CODE_POINTS:
        return True
    # Its tables are slow to load, and most names do not need them.
    from wcwidth import iter_graphemes

    return len(list(iter_graphemes(name))) > MAX_CHARACTERS
