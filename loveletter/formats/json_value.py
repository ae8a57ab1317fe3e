"""One JSON value out of a text, within limits of size and depth."""

import json
import json.scanner
from typing import Any

from loveletter.engine.errors import Malformed

from .fields import plain

MEGABYTE = 1024 * 1024
MAX_DEPTH = 32
MAX_VALUE = MEGABYTE
"""In characters. Parsed, a value takes up to thirty times its length."""

# The parser gets a slice, since an error costs it time in proportion to all the text that it was given.
_WINDOWS = (4096, 65536, MAX_VALUE)
_LONGEST_TOKEN = len("-Infinity")
_SAFE_BRACKETS = 500
_HOLDERS = frozenset((dict, list))


def value_at(text: str, start: int) -> tuple[object, int]:
    """The value and where it ends. Raises Malformed, with lines counted from the one that holds `start`."""
    # Most values fill one line, and a line alone has few enough brackets for the quick parser.
    line = text.find("\n", start, start + _WINDOWS[1]) - start
    for size in (line, *_WINDOWS) if line > 0 else _WINDOWS:
        window = text[start : start + size]
        try:
            value, length = _decoder_for(window).raw_decode(window)
        except json.JSONDecodeError as problem:
            near_end = problem.pos >= size - _LONGEST_TOKEN or problem.msg.startswith("Unterminated")
            if near_end and start + size < len(text):
                continue
            raise _syntax_error(problem, column_of(text, start)) from None
        except RecursionError:
            raise Malformed("too_deep", depth=MAX_DEPTH) from None
        except ValueError:  # Python refuses a number of thousands of digits
            raise Malformed("huge_number") from None
        if _is_too_deep(value):
            raise Malformed("too_deep", depth=MAX_DEPTH)
        return value, start + length
    raise Malformed("value_too_large", megabytes=MAX_VALUE // MEGABYTE)


def column_of(text: str, position: int) -> int:
    return position - text.rfind("\n", 0, position)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Field names lose their case and stray spaces. A repeat that disagrees is refused when read."""
    fields = {plain(key): value for key, value in pairs}
    if len(fields) == len(pairs):
        return fields
    fields = {}
    for key, value in pairs:
        name = plain(key)
        # Comparing recurses too, so the depth comes first.
        differs = name in fields and (_is_too_deep(value) or fields[name] != value)
        fields[name] = Malformed("field_twice", field=name) if differs else value
    return fields


_IN_C = json.JSONDecoder(object_pairs_hook=_object)
_IN_PYTHON = json.JSONDecoder(object_pairs_hook=_object)
_IN_PYTHON.scan_once = json.scanner.py_make_scanner(_IN_PYTHON)  # type: ignore[attr-defined]


def _decoder_for(window: str) -> json.JSONDecoder:
    """A few thousand levels deep, the parser in C kills Pyodide. The slower one raises RecursionError."""
    return _IN_C if window.count("[") + window.count("{") <= _SAFE_BRACKETS else _IN_PYTHON


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value] if type(value) in _HOLDERS else []
    for _ in range(MAX_DEPTH):
        level = [
            item
            for holder in level
            for item in (holder.values() if type(holder) is dict else holder)
            if type(item) in _HOLDERS
        ]
        if not level:
            return False
    return True


def _syntax_error(problem: json.JSONDecodeError, first_column: int) -> Malformed:
    if _stops_early(problem):
        return Malformed("cut_short")
    error = Malformed("not_json", column=problem.colno + (first_column - 1 if problem.lineno == 1 else 0))
    error.place["line"] = problem.lineno
    return error


def _stops_early(problem: json.JSONDecodeError) -> bool:
    rest = problem.doc[problem.pos :].rstrip()
    if problem.msg.startswith("Invalid control"):  # a text that is still open at the end of its line
        return problem.doc[problem.pos] == "\n"
    if problem.msg.startswith("Invalid \\u"):
        return len(rest) <= len("\\u0000")
    in_a_word = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    return in_a_word or problem.msg.startswith("Unterminated")
