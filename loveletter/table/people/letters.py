"""How a player has got on with the daily letters. It goes by the letters' own dates, never by the clock."""

import datetime
import re
from collections.abc import Iterable, Mapping

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields, quoted
from loveletter.formats.match import read_date
from loveletter.puzzles.daily import A_DAY

Tries = str
"""An x for each wrong move, and an o once it is solved."""
Day = tuple[Tries, ...]
Letters = Mapping[datetime.date, Day]

UNTRIED: Day = ("",) * A_DAY
_MOST_WRONG = 9


def is_solved(tries: Tries) -> bool:
    return tries.endswith("o")


def after_a_try(letters: Letters, day: datetime.date, number: int, is_right: bool) -> Letters:
    """Only this day. Playing a solved letter again changes nothing."""
    marks = list(letters.get(day, UNTRIED))
    if not is_solved(old := marks[number]):
        marks[number] = f"{old}o" if is_right else f"{old}x"[:_MOST_WRONG]
    return {day: tuple(marks)}


def together(*records: Letters) -> Letters:
    """Of two records of one letter, a solved one is kept, and then the one with more tries."""
    found = dict[datetime.date, Day]()
    for day, marks in (pair for record in records for pair in record.items()):
        both = zip(found.get(day, UNTRIED), marks, strict=True)
        found[day] = tuple(max(pair, key=lambda tries: (is_solved(tries), len(tries))) for pair in both)
    return found


def streak(letters: Letters, today: datetime.date) -> int:
    """The days in a row with a letter solved. Today does not break it before it is over."""
    days = {day.toordinal() for day, marks in letters.items() if any(map(is_solved, marks))}
    first = last = today.toordinal() - (today.toordinal() not in days)
    while first in days:
        first -= 1
    return last - first


def write_letters(letters: Letters) -> list[dict[str, str]]:
    return [{"date": day.isoformat(), "tries": ",".join(marks)} for day, marks in sorted(letters.items())]


def read_letters(days: Iterable[object]) -> Letters:
    """Raises Malformed."""
    return together(*(_read_day(Fields(day)) for day in days))


def _read_day(fields: Fields) -> Letters:
    marks = tuple(tries.strip() for tries in fields.text("tries").lower().split(","))
    if len(marks) != A_DAY or not all(re.fullmatch(f"x{{,{_MOST_WRONG}}}o?", tries) for tries in marks):
        raise Malformed("wrong_value", field="tries", value=quoted(fields.text("tries")))
    if not (date := read_date(fields)):
        raise Malformed("field_missing", field="date")
    return {datetime.date.fromisoformat(date): marks}
