"""A stored match as a line of an export. It is not replayed, since it was checked when it was stored."""

import json
from typing import Any

from loveletter.formats.match import one_line

from ..seat import Seat
from .summary import Summary, write_result


def exported(text: str | None, summary: Summary) -> str:
    """The match with the times and players that its result has now, or the result if the match is damaged."""
    try:
        match = json.loads(text or "")
        if summary.amended or not {seat.identity for seat in summary.seats} <= _identities(match):
            _reseat(match, summary)
        times = {"finished": summary.finished} | ({"amended": summary.amended} if summary.amended else {})
        return one_line(match | times)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return write_result(summary._replace(replay=False))


def _identities(match: Any) -> set[str]:
    sitters = [*match["seats"], *(one["sitter"] for one in match.get("company", {}).get("left", []))]
    return {Seat.read(sitter).identity for sitter in sitters}


def _reseat(match: Any, summary: Summary) -> None:
    match.get("company", {}).pop("left", None)
    match["seats"][: len(summary.seats)] = [seat.written() for seat in summary.seats]
