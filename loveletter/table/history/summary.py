"""A finished match's result: what the history lists."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from loveletter.engine import Edition, Malformed
from loveletter.engine.match import GOALS
from loveletter.formats.fields import Fields, as_number, quoted
from loveletter.formats.kinds import RESULT_FORMAT
from loveletter.formats.match import ID, VERSION, check_format, one_line, read_date, read_time
from loveletter.formats.record import read_edition, to_record

from ..people.names import DefaultNames
from ..saved_match import SavedMatch
from ..seat import Seat, against_bots, crests_of
from ..setup import FEWEST_SEATS, MOST_SEATS, check_seats

_ID = re.compile(ID)
_OPTIONAL = ("uncredited", "rounds", "minutes", "idle", "finished", "amended")


class Summary(NamedTuple):
    id: str
    """Unique in the history: the match's own, unless another ending of it came first."""
    date: str
    edition: Edition
    seats: tuple[Seat, ...]
    tokens: tuple[int, ...]
    goal: int
    winners: tuple[int, ...]
    replay: bool = True
    """False if only the result is stored. Earlier releases deleted the moves when storage ran short."""
    ending: str = ""
    """A digest of the match's id, decks and moves. The first release wrote none."""
    uncredited: tuple[int, ...] = ()
    """The seats whose result is that of a bot that minded them."""
    rounds: int = 0
    minutes: int = 0
    """These two are 0 if unknown."""
    idle: tuple[int, ...] = ()
    """The seats that lost without having had a turn."""
    finished: str = ""
    """When it was won, in UTC. The history makes one up for an earlier format's, to keep its order."""
    amended: str = ""
    """When one of its seats was last given to someone else."""

    @property
    def crests(self) -> tuple[int, ...]:
        return crests_of(self.seats)

    @property
    def against_bots(self) -> bool:
        return against_bots(self.seats)


def summary_of(saved: SavedMatch, records: Sequence[object] = ()) -> Summary:
    """Whoever joined for a round that was given up before their turn is left out.

    `records` are its rounds', if the caller has written them already.
    """
    match, turns = saved.match, saved.turns
    dealt = match.rounds[max(saved.rounds_played - 1, 0)].deal.players
    count = max(dealt, *(seat + 1 for seat in (*turns, *match.winners)))
    return Summary(
        saved.id,
        saved.date,
        match.edition,
        saved.credited[:count],
        match.tokens[:count],
        match.goal,
        match.winners,
        ending=digest([saved.id, match.goal, *(records or map(to_record, match.rounds))]),
        uncredited=tuple(seat for seat in saved.uncredited if seat < count),
        rounds=saved.rounds_played,
        minutes=saved.minutes,
        idle=tuple(seat for seat in range(count) if not turns[seat] and seat not in match.winners),
        finished=saved.finished_at,
        amended=saved.amended,
    )


def digest(value: object) -> str:
    return hashlib.sha256(one_line(value).encode()).hexdigest()[:16]


def write_summary(summary: Summary) -> dict[str, object]:
    return {
        "id": summary.id,
        "date": summary.date,
        "edition": summary.edition.name,
        "seats": [seat.written() for seat in summary.seats],
        "tokens": summary.tokens,
        "goal": summary.goal,
        "replay": summary.replay,
        "ending": summary.ending,
        "winners": summary.winners,
    } | {name: value for name in _OPTIONAL if (value := getattr(summary, name))}


def read_summary(value: object) -> Summary:
    """Raises Malformed."""
    fields = Fields(value)
    identity, ending = fields.text("id").strip().lower(), fields.text("ending", "").strip().lower()
    edition = read_edition(fields)
    seats = tuple(map(_read_seat, fields.items("seats")))
    tokens, goal = _numbers(fields, "tokens"), fields.number("goal")
    uncredited, rounds, minutes = (
        _numbers(fields, "uncredited", []),
        fields.number("rounds", 0),
        fields.number("minutes", 0),
    )
    idle = _numbers(fields, "idle", [])
    # In the first format all at the goal had won.
    winners = _numbers(fields, "winners", [seat for seat, count in enumerate(tokens) if count >= goal])
    enough = min(goal, max([1, *tokens]))
    for field, sound in (
        ("id", _ID.fullmatch(identity)),
        ("ending", not ending or _ID.fullmatch(ending)),
        ("seats", FEWEST_SEATS <= len(seats) <= MOST_SEATS),
        ("goal", goal in GOALS),
        ("tokens", winners and len(tokens) == len(seats) and min(tokens, default=0) >= 0),
        ("winners", all(0 <= seat < len(tokens) and tokens[seat] >= enough for seat in winners)),
        ("uncredited", all(0 <= seat < len(seats) for seat in uncredited)),
        ("idle", all(0 <= seat < len(seats) for seat in idle)),
        ("rounds", rounds >= 0),
        ("minutes", minutes >= 0),
    ):
        if not sound:
            raise Malformed("wrong_value", field=field, value=quoted(fields.get(field)))
    date, replay = read_date(fields), fields.flag("replay", True)
    times = read_time(fields, "finished"), read_time(fields, "amended")
    return Summary(
        identity,
        date,
        edition,
        seats,
        tokens,
        goal,
        winners,
        replay,
        ending,
        uncredited,
        rounds,
        minutes,
        idle,
        *times,
    )


def write_result(summary: Summary) -> str:
    """As it is stored. In an export it stands for a match whose moves are gone."""
    return one_line({"format": RESULT_FORMAT, "version": VERSION, **write_summary(summary)})


def read_result(value: object, defaults: DefaultNames) -> Summary:
    """Raises Malformed."""
    check_format(Fields(value), RESULT_FORMAT)
    summary = read_summary(value)
    check_seats(summary.seats, defaults)
    return summary._replace(replay=False)


def _numbers(fields: Fields, field: str, default: list[object] | None = None) -> tuple[int, ...]:
    return tuple([as_number(item, field) for item in fields.items(field, default)])


def _read_seat(written: object) -> Seat:
    """The same few people fill thousands of seats, and cleaning a name is slow."""
    if isinstance(written, dict):
        with suppress(TypeError):  # a list or an object among the values cannot be looked up
            return _seat(**written)
    return Seat.read(written)


@lru_cache(maxsize=256, typed=True)
def _seat(**written: object) -> Seat:
    return Seat.read(written)
