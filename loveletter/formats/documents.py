"""From a file as people really save it to JSON values, each with the line on which it begins."""

import json
import re
from collections.abc import Iterator

from loveletter.engine.errors import Malformed

from .fields import plain

MEGABYTE = 1024 * 1024
MAX_DEPTH = 32

_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\\n]++|\\.)*+"?)*+([\[\]{}])')
_BETWEEN = re.compile(r"[\s\ufeff\u200b\x1a,]*")
_OPENS_A_BLOCK = re.compile(r"[\[{\s]+")
_A_LINE_OF_ITS_OWN = re.compile(r"\s*+\{.*\}[^\S\n]*+$(?!\s*+[\],])", re.MULTILINE)
_TEXT_OR_ODD_SPACE = re.compile(r'("(?:[^"\\\n]++|\\.)*+"?)|[\xa0\u3000]')
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def documents(data: bytes, limit: int) -> Iterator[tuple[int, object]]:
    """Each top-level value. One that cannot be read comes as a Malformed, so that the rest still are."""
    text = _decode(data, limit)
    position, line = 0, 1
    while (start := _match_end(_BETWEEN, text, position)) < len(text):
        line += text.count("\n", position, start)
        value: object
        try:
            value, position = _parse(text, start)
        except Malformed as error:
            value, position = error, _resume(text, start)
        if stray := _STRAY_BYTE.search(text, start, position):
            value = Malformed("not_text")
            value.place["line"] = text.count("\n", start, stray.start()) + 1
        if isinstance(value, Malformed):
            value.place["line"] = line + value.place.get("line", 1) - 1
        yield line, value
        line += text.count("\n", start, position)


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
    if "\xa0" in text or "\u3000" in text:  # from a web page, or from a Chinese keyboard
        text = _TEXT_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _match_end(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _parse(text: str, start: int) -> tuple[object, int]:
    if text[start] not in "[{":
        raise Malformed("not_json", column=start - text.rfind("\n", 0, start))
    # Find the end first: the parser recurses, and must never be given more depth than the limit.
    depth, end = 0, start
    while depth <= MAX_DEPTH and (bracket := _NEXT_BRACKET.match(text, end)):
        depth, end = depth + (1 if bracket[1] in "[{" else -1), bracket.end()
        if depth == 0:
            break
    source = text[start : end if depth == 0 or depth > MAX_DEPTH else len(text)]
    try:
        return json.loads(source, object_pairs_hook=_object), end
    except json.JSONDecodeError as problem:
        raise _syntax_error(problem, start - text.rfind("\n", 0, start), depth) from None
    except Malformed:
        raise
    except ValueError:  # Python refuses a number of thousands of digits
        raise Malformed("huge_number") from None


def _syntax_error(problem: json.JSONDecodeError, first_column: int, depth: int) -> Malformed:
    first_line, _, rest = problem.doc.partition("\n")
    if problem.pos >= len(problem.doc.rstrip()) and depth > MAX_DEPTH:
        return Malformed("too_deep", depth=MAX_DEPTH)
    stops_early = problem.pos >= len(problem.doc.rstrip()) or problem.msg.startswith("Unterminated")
    runs_into_next = (
        depth != 0 and rest.lstrip().startswith("{") and not _is_block(problem.doc, 0, len(first_line))
    )
    if stops_early or (runs_into_next and problem.pos >= len(first_line)):
        return Malformed("cut_short")
    error = Malformed("not_json", column=problem.colno + (first_column - 1 if problem.lineno == 1 else 0))
    error.place["line"] = problem.lineno
    return error


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Field names lose their case and stray spaces. A repeat that disagrees is refused when read."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = plain(key)
        fields[name] = (
            Malformed("field_twice", field=name) if name in fields and fields[name] != value else value
        )
    return fields


def _is_block(text: str, start: int, line_end: int) -> bool:
    """Whether this line begins a pretty-printed value, rather than being a stray bracket among JSON Lines."""
    return bool(
        _OPENS_A_BLOCK.fullmatch(text, start, line_end) and not _A_LINE_OF_ITS_OWN.match(text, line_end)
    )


def _resume(text: str, start: int) -> int:
    """Where to go on after a broken value: the next line, or past the whole of a pretty-printed block."""
    line_end = text.find("\n", start)
    if line_end < 0:
        return len(text)
    if not _is_block(text, start, line_end):
        return line_end
    following = re.compile(r"\n(?=\{)" if text[start] == "{" else r"\n\]").search(text, line_end)
    return following.end() if following else len(text)
