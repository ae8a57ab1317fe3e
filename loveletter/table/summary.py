"""A finished match's result: what the history lists, and what stays when the moves have to go."""

import hashlib
import re
from functools import lru_cache
from typing import NamedTuple

from loveletter.engine import EDITIONS, Edition, Malformed
from loveletter.engine.match import GOALS
from loveletter.formats.fields import Fields, as_number, plain, quoted
from loveletter.formats.kinds import RESULT_FORMAT
from loveletter.formats.match import ID, VERSION, check_format, one_line, read_date
from loveletter.formats.record import to_record

from .names import DefaultNames
from .saved_match import SavedMatch
from .setup import Seat, check_seats

_ID = re.compile(ID)


class Summary(NamedTuple):
    id: str
    """Unique in the history: the match's own, unless another ending of it came first."""
    date: str
    edition: Edition
    seats: tuple[Seat, ...]
    tokens: tuple[int, ...]
    goal: int
    replay: bool = True
    """False once its moves have made way."""
    ending: str = ""
    """A digest of the match's id, decks and moves. The first release wrote none."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, tokens in enumerate(self.tokens) if tokens >= self.goal)


def summary_of(saved: SavedMatch) -> Summary:
    match = saved.match
    ending = digest([saved.id, match.goal, *map(to_record, match.rounds)])
    return Summary(saved.id, saved.date, match.edition, saved.seats, match.tokens, match.goal, ending=ending)


def digest(value: object) -> str:
    return hashlib.sha256(one_line(value).encode()).hexdigest()[:16]


def write_summary(summary: Summary) -> dict[str, object]:
    return {
        "id": summary.id,
        "date": summary.date,
        "edition": summary.edition.name,
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in summary.seats],
        "tokens": summary.tokens,
        "goal": summary.goal,
        "replay": summary.replay,
        "ending": summary.ending,
    }


def read_summary(value: object) -> Summary:
    """Raises Malformed."""
    fields = Fields(value)
    identity, ending = fields.text("id").strip().lower(), fields.text("ending", "").strip().lower()
    if (edition := EDITIONS.get(plain(str(name := fields.get("edition"))))) is None:
        raise Malformed("unknown_edition", value=quoted(name), editions=", ".join(EDITIONS))
    seats = tuple(map(_read_seat, fields.items("seats")))
    tokens = tuple(as_number(count, "tokens") for count in fields.items("tokens"))
    goal = fields.number("goal")
    for field, sound in (
        ("id", _ID.fullmatch(identity)),
        ("ending", not ending or _ID.fullmatch(ending)),
        ("seats", len(seats) in edition.goals),
        ("goal", goal in GOALS),
        ("tokens", tokens and len(tokens) == len(seats) and min(tokens) >= 0 and max(tokens) >= goal),
    ):
        if not sound:
            raise Malformed("wrong_value", field=field, value=quoted(fields.get(field)))
    replay = fields.flag("replay", True)
    return Summary(identity, read_date(fields), edition, seats, tokens, goal, replay, ending)


def write_result(summary: Summary) -> str:
    """The line that stands for a match in an export, when its moves are gone."""
    return one_line({"format": RESULT_FORMAT, "version": VERSION, **write_summary(summary), "replay": False})


def read_result(value: object, defaults: DefaultNames) -> Summary:
    """Raises Malformed."""
    check_format(Fields(value), RESULT_FORMAT)
    summary = read_summary(value)
    check_seats(summary.seats, defaults)
    return summary._replace(replay=False)


def _read_seat(written: object) -> Seat:
    """The same few people fill thousands of seats, and cleaning a name is slow."""
    match written:
        case {"name": str(name), "bot": str() | None as bot} if len(name) < 100:
            return _seat(name, bot)
    return Seat.read(written)


@lru_cache(maxsize=256)
def _seat(name: str, bot: str | None) -> Seat:
    return Seat.read({"name": name, "bot": bot})
