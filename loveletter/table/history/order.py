"""Matches are ordered by when they finished. Earlier formats gave only a day, and an order within it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from loveletter.formats.match import later

from .summary import Summary

_HOUR, _STEP = 3_600_000, 1000
"""In milliseconds."""


def newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: (summary.finished, summary.id), reverse=True)


def timed(arriving: Sequence[Summary], here: Sequence[Summary] = ()) -> list[Summary]:
    """Give a time to those that lack one, in their order, which is newest first.

    They go between those of their day that have one. If none has, they go after that day's matches `here`.
    """
    times = [summary.finished for summary in arriving]
    latest = {summary.date: summary.finished for summary in reversed(here)}
    oldest_first = sorted(range(len(arriving) - 1, -1, -1), key=lambda at: arriving[at].date)
    for date, group in groupby(oldest_first, lambda at: arriving[at].date):
        day = list(group)
        if known := [at for at in day if times[at]]:
            last, step = later(times[known[0]], -day.index(known[0]) - 1), 1
        else:
            last, step = latest.get(date) or _dawn(date), _STEP
        for at in day:
            last = times[at] = times[at] or later(last, step)
    return [summary._replace(finished=time) for summary, time in zip(arriving, times, strict=True)]


def _dawn(date: str) -> str:
    """The first moment of that day anywhere on earth, so that it is before whatever is played on it later."""
    return later(f"{min(max(date, '1970-01-02'), '9000-01-01')}T00:00Z", -14 * _HOUR)
