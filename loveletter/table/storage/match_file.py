"""The matches, results and players in a file that a player picked, checked as they are read."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from loveletter.engine import LoveLetterError, Malformed
from loveletter.engine.errors import at
from loveletter.formats.documents import MEGABYTE, Document, documents
from loveletter.formats.fields import Fields
from loveletter.formats.kinds import MATCH_FORMAT, kind_of, looks_ours
from loveletter.formats.match import check_format

from ..history.summary import Summary, read_result
from ..people.players import Players
from ..people.roster import read_players
from ..saved_match import SavedMatch
from .document import Reader

MOST_STRANGERS = 100
"""A file that begins with this many values that are not ours, or a megabyte of them, is read no further."""


class Found(NamedTuple):
    line: int
    read: SavedMatch | Summary | Players | LoveLetterError
    done: float
    """The share of the file that has been read."""


def read_file(data: bytes, limit: int, reader: Reader) -> Iterator[Found]:
    """At least one. Raises LoveLetterError for a file that is not ours, and for bare rounds with a fault."""
    rest = documents(data, limit)
    opening = _up_to_ours(rest, data)
    if kind_of(opening[-1].value) == "round":
        records = ((document.line, _value_of(document)) for document in chain(opening, rest))
        yield Found(opening[0].line, reader.rounds(records), 1)
    else:
        for document in chain(opening, rest):
            yield Found(document.line, _checked(document, reader), document.done)


def _up_to_ours(found: Iterator[Document], data: bytes) -> list[Document]:
    opening: list[Document] = []
    try:
        for document in found:
            opening.append(document)
            if document.ours:
                return opening
            if len(opening) == MOST_STRANGERS or document.done * len(data) > MEGABYTE:
                break
    except Malformed as error:  # too large, or not text
        if looks_ours(data[:200].decode("ascii", "ignore").replace("\0", "")):
            raise
        raise Malformed("not_a_match") from error
    raise Malformed("not_a_match") from _fault_of_stranger(opening[0]) if opening else Malformed("no_rounds")


def _fault_of_stranger(document: Document) -> LoveLetterError:
    try:
        with at(line=document.line):
            check_format(Fields(document.value), MATCH_FORMAT)
    except Malformed as error:
        return error
    raise AssertionError("a match is no stranger")


def _checked(document: Document, reader: Reader) -> SavedMatch | Summary | Players | LoveLetterError:
    try:
        with at(line=document.line):
            if kind_of(value := _value_of(document)) == "result":
                return read_result(value, reader.defaults)
            return read_players(value) if kind_of(value) == "players" else reader.match(value)
    except LoveLetterError as error:
        return error


def _value_of(document: Document) -> object:
    """A text that stops early is called incomplete, which tells the player what to do."""
    if isinstance(document.value, Malformed) and document.value.cause == "cut_short":
        error = Malformed("incomplete")
        error.place, error.__cause__ = document.value.place, document.value
        return error
    return document.value
