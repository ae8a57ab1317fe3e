"""Reads the round records that `replay` and `suggest` are given."""

import errno
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from loveletter.engine import IllegalMove, LoveLetterError, Malformed, Round
from loveletter.engine.errors import at
from loveletter.formats.documents import MEGABYTE
from loveletter.formats.record import records_in, replay
from loveletter.text import errors
from loveletter.text.card_names import card_names
from loveletter.text.words import words_for

LIMIT = 64 * MEGABYTE


def each_round(path: str) -> Iterator[list[Round] | LoveLetterError]:
    """Each record replayed, or why it cannot be. A file that cannot be read at all is one error."""
    try:
        data = read_file(path)
    except LoveLetterError as error:
        yield error
    else:
        yield from (rounds for _, rounds in rounds_in(data))


def rounds_in(data: bytes) -> Iterator[tuple[int, list[Round] | LoveLetterError]]:
    """The same, each with the line that its document starts on."""
    line, number = 0, -1
    try:
        for number, (line, record) in enumerate(records_in(data, LIMIT)):
            try:
                with at(line=line, round=number):
                    rounds = replay(record, card_names)
            except LoveLetterError as error:
                yield line, error
            else:
                yield line, rounds
    except LoveLetterError as error:
        yield line, error
    else:
        if number < 0:
            yield line, Malformed("no_rounds")


def describe(error: LoveLetterError, language: str = "en") -> str:
    return str(errors.describe(error, words_for(language)))


def error_line(error: LoveLetterError) -> dict[str, object]:
    if isinstance(error, IllegalMove):
        return {"error": describe(error), "move": error.place["move"]}
    return {"error": describe(error)}


def read_file(path: str) -> bytes:
    try:
        if path == "-":
            if sys.stdin is None:  # closed, as by `<&-`
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            return sys.stdin.buffer.read(LIMIT + 1)
        with Path(path).open("rb") as file:
            return file.read(LIMIT + 1)
    except OSError as problem:
        raise Malformed("unreadable", path=errors.escaped(path), reason=problem.strerror) from None
