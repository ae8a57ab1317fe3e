"""The text that lists the history's results."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields
from loveletter.formats.json_value import value_at
from loveletter.formats.match import ID, one_line

from .summary import Summary, read_summary, write_summary

_VERSION = 2
_NAMED = re.compile(f'"id": ?"({ID})"')


def write_index(summaries: Sequence[Summary]) -> str:
    return one_line({"version": _VERSION, "matches": [write_summary(summary) for summary in summaries]})


def read_index(text: str) -> list[Summary] | None:
    """None unless all of it is understood."""
    try:
        fields = Fields(json.loads(text))
        if not 1 <= fields.number("version") <= _VERSION:
            return None
        return [read_summary(entry) for entry in fields.items("matches")]
    except (ValueError, RecursionError):
        return None


def named_in(text: str) -> list[str]:
    """The ids that even a damaged or newer index still shows."""
    return list(dict.fromkeys(_NAMED.findall(text)))


def legible_in(text: str) -> Iterator[Summary]:
    """The entries of a damaged or newer index that can be read by themselves."""
    for piece in text.split('{"id"')[1:]:
        with suppress(Malformed):
            yield read_summary(value_at('{"id"' + piece, 0)[0])


def newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    """Those of one day keep their order."""
    return sorted(summaries, key=lambda summary: summary.date, reverse=True)
