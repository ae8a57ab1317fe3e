"""Typed reading of a JSON object's fields, forgiving about spelling and strict about meaning."""

import json
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from loveletter.engine.errors import Malformed

_LONGEST_WORD = 100


def plain(word: str) -> str:
    """A name as records write it: lower case, half-width, with underscores between its words."""
    return _plain_and_remembered(word) if len(word) <= _LONGEST_WORD else _plain(word)


def _plain(word: str) -> str:
    return re.sub(r"[\s_-]+", "_", _half_width(word).lower())


_plain_and_remembered = lru_cache(maxsize=512)(_plain)


def _half_width(word: str) -> str:
    # No name or number is this long, and normalising a long run of accents takes quadratic time.
    word = word.strip()
    return unicodedata.normalize("NFKC", word) if len(word) <= _LONGEST_WORD else word


def quoted(value: object) -> str:
    """A value as a message may repeat it: short, and with nothing in it that a terminal would obey."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(character if character.isprintable() else "?" for character in text)


def as_number(value: object, field: str) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 1e15:
        return value
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,15}", word := _half_width(value)):
        return int(word)
    if isinstance(value, float) and abs(value) < 1e15 and value == int(value):
        return int(value)
    raise Malformed("not_a_number", field=field, value=quoted(value))


class Fields:
    """A field that is null counts as absent. Every method raises Malformed."""

    def __init__(self, value: object) -> None:
        if isinstance(value, Malformed):
            raise value
        if type(value) is not dict and not isinstance(value, Mapping):  # the second test is slow
            raise Malformed("not_an_object", value=quoted(value))
        self._fields: Mapping[str, object] = value

    def __contains__(self, field: str) -> bool:
        return self._fields.get(field) is not None

    def get(self, field: str, default: object = None) -> object:
        value = self._fields.get(field)
        if isinstance(value, Malformed):
            raise value
        if value is None and default is None:
            raise Malformed("field_missing", field=field)
        return default if value is None else value

    def number(self, field: str, default: int | None = None) -> int:
        return as_number(self.get(field, default), field)

    def flag(self, field: str, default: bool | None = None) -> bool:
        value = self.get(field, default)
        if isinstance(value, str) and plain(value) in ("true", "false"):
            return plain(value) == "true"
        if not isinstance(value, bool):
            raise Malformed("not_a_flag", field=field, value=quoted(value))
        return value

    def text(self, field: str, default: str | None = None) -> str:
        value = self.get(field, default)
        if not isinstance(value, str):
            raise Malformed("not_a_text", field=field, value=quoted(value))
        return value

    def items(self, field: str, default: list[object] | None = None) -> list[object]:
        value = self.get(field, default)
        if not isinstance(value, list):
            raise Malformed("not_a_list", field=field, value=quoted(value))
        return value

    def part(self, field: str) -> Self:
        """An optional object within this one."""
        return type(self)(self.get(field, {}))
