"""From a file as people really save it to JSON values, one at a time."""

import json
import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from loveletter.engine.errors import Malformed

from .json_value import MAX_VALUE, MEGABYTE, column_of, value_at
from .kinds import kind_of, looks_ours

__all__ = ["MEGABYTE", "Document", "documents"]

# Files that were joined keep their byte order marks, and DOS ends one with Ctrl-Z.
_GAP = re.compile(r"[\s\ufeff\u200b\x1a,]*")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


class Document(NamedTuple):
    line: int
    value: object
    """A Malformed for one that cannot be read, so that the rest still are."""
    done: float
    """The share of the file that has been read."""
    ours: bool
    """It is a round, a match, a result or the players, or seems to be what is left of one."""


class _Span(NamedTuple):
    start: int
    end: int
    value: object


def documents(data: bytes, limit: int) -> Iterator[Document]:
    """Each top-level value, or each item of a top-level array of objects. Raises Malformed."""
    text = _decode(data, limit)
    position, line = 0, 1
    for start, end, value in _spans(text):
        line += text.count("\n", position, start)
        position = start
        cut = isinstance(value, Malformed) and value.cause == "cut_short"  # perhaps within a character
        if not cut and (stray := _STRAY_BYTE.search(text, start, end)):
            value = Malformed("not_text")
            value.place["line"] = text.count("\n", start, stray.start()) + 1
        if isinstance(value, Malformed):
            value.place["line"] = line + value.place.get("line", 1) - 1
            yield Document(line, value, end / len(text), looks_ours(text[start : min(end, start + 4096)]))
            continue
        items = value if isinstance(value, list) and any(isinstance(one, dict) for one in value) else [value]
        for count, item in enumerate(items, 1):
            done = (start + (end - start) * count / len(items)) / len(text)
            yield Document(line, item, done, kind_of(item) is not None)


def _decode(data: bytes, limit: int) -> str:
    if len(data) > limit:
        raise Malformed("too_large", megabytes=limit // MEGABYTE)
    encoding = json.detect_encoding(data)
    try:
        # In what is otherwise text, a byte of another encoding spoils only the value that it is in.
        text = data.decode(encoding, "strict" if b"\0" in data else "surrogateescape")
    except UnicodeDecodeError as problem:
        error = Malformed("not_text")
        error.place["line"] = data[: problem.start].decode(encoding, "ignore").count("\n") + 1
        raise error from None
    # Odd spaces come from web pages and Chinese keyboards. In a name they become plain ones anyway.
    return text.replace("\xa0", " ").replace("\u3000", " ").replace("\r\n", "\n").replace("\r", "\n")


def _spans(text: str) -> Iterator[_Span]:
    end = 0
    while (start := _after_gap(text, end)) < len(text):
        try:
            if text[start] not in "[{":
                raise Malformed("not_json", column=column_of(text, start))
            value, end = value_at(text, start)
        except Malformed as error:
            if error.cause == "value_too_large" and text[start] == "[":
                end = yield from _long_array(text, start)
                continue
            end = _resume(text, start)
            value = Malformed("cut_short") if _ran_into_next(error, text, start, end) else error
        yield _Span(start, end, value)


def _long_array(text: str, opening: int) -> Generator[_Span, None, int]:
    """Its items, and then where it ends. Unless the first is ours, the others are not worth reading."""
    end, first = opening + 1, True
    while not text.startswith("]", start := _after_gap(text, end)):
        try:
            value, end = value_at(text, start)
        except Malformed as error:
            yield _Span(start, end := max(_find(text, "\n", start), _resume(text, opening)), error)
            return end
        yield _Span(start, end, value)
        if first and kind_of(value) is None:
            return max(end, _resume(text, opening))
        first = False
    return start + 1


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _find(text: str, wanted: str, position: int) -> int:
    found = text.find(wanted, position)
    return len(text) if found < 0 else found


def _resume(text: str, start: int) -> int:
    """Where to go on after a broken value: the next line, or past the whole of a pretty-printed block."""
    line_end = _find(text, "\n", start)
    if text[start:line_end].strip("[{ \t") or _is_a_line_of_its_own(text, line_end):
        return line_end
    if text[start] == "{":
        return _find(text, "\n{", line_end)
    return min(_find(text, "\n]", line_end) + 2, len(text))


def _is_a_line_of_its_own(text: str, position: int) -> bool:
    """Whether the next line is one of JSON Lines, rather than a part of a pretty-printed value."""
    start = _after_gap(text, position)
    end = _find(text, "\n", start)
    line = text[start:end].rstrip()
    return (
        line.startswith("{")
        and line.endswith("}")
        and not text[end : end + 80].lstrip().startswith(("]", ","))
    )


def _ran_into_next(error: Malformed, text: str, start: int, end: int) -> bool:
    """A line that stops early makes the parser stumble on the one after it."""
    stumbled_later = error.cause == "not_json" and error.place.get("line", 1) > 1
    one_line = text.find("\n", start, min(end, start + MAX_VALUE)) < 0
    return stumbled_later and one_line and _is_a_line_of_its_own(text, end)
