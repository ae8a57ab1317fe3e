"""The first two formats listed every result in one text. It is still read, and never written again."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields
from loveletter.formats.json_value import value_at
from loveletter.formats.match import ID

from .summary import Summary, read_summary

KEYS = ("results", "history")
"""Of the second format and of the first. The second release could leave both."""
_NAMED = re.compile(f'"id": ?"({ID})"')


def named_in(text: str) -> list[str]:
    """The ids that even a damaged index still shows."""
    return list(dict.fromkeys(_NAMED.findall(text)))


def legible_in(text: str) -> list[Summary]:
    """Its results, or of a damaged one those that can be read by themselves."""
    try:
        return [read_summary(entry) for entry in Fields(json.loads(text)).items("matches")]
    except (ValueError, RecursionError):
        return list(_pieces(text))


def _pieces(text: str) -> Iterator[Summary]:
    for piece in text.split('{"id"')[1:]:
        with suppress(Malformed):
            yield read_summary(value_at('{"id"' + piece, 0)[0])
