"""The match document: a save, an export and an entry in the history."""

import datetime
import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from loveletter.engine.errors import IllegalMove, Malformed, at
from loveletter.engine.match import Match

from .fields import Fields, quoted
from .kinds import MATCH_FORMAT
from .record import CardNames, replay, to_record

VERSION = 3
ID = "[0-9a-z_-]{1,64}"
"""An identity becomes part of a key in storage."""


class MatchDocument(NamedTuple):
    match: Match
    id: str
    date: str
    seats: Sequence[object]
    """One for each player, as written. These and the two objects are the table's to judge."""
    hand_over: Mapping[str, object]
    company: Mapping[str, object]
    finished: str = ""
    amended: str = ""


def write_match(document: MatchDocument, records: Sequence[object] = ()) -> str:
    """`records` are its rounds', if the caller has written them already."""
    match = document.match
    ending = {"last_round": match.last_round, "stopped": match.stopped, "shared": match.shared}
    ending |= {"falling": match.round.falling}
    return one_line(
        {
            "format": MATCH_FORMAT,
            "version": VERSION,
            "id": document.id,
            "date": document.date,
            **{name: time for name in ("finished", "amended") if (time := getattr(document, name))},
            "seats": document.seats,
            "goal": match.goal,
            **{name: value for name, value in ending.items() if value},
            "hand_over": document.hand_over,
            **({"company": document.company} if document.company else {}),
            "rounds": records or [to_record(round_) for round_ in match.rounds],
        }
    )


def one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read_match(value: object, cards: CardNames) -> MatchDocument:
    """Replays and checks every move. Raises LoveLetterError."""
    fields = Fields(value)
    check_format(fields, MATCH_FORMAT)
    records, goal = fields.items("rounds"), fields.number("goal")
    match = _with_ending(_replayed((({}, record) for record in records), goal, cards), fields)
    seats, players = fields.items("seats"), match.round.deal.players
    if len(seats) != players:
        raise Malformed("wrong_seats", seats=len(seats), players=players)
    identity = fields.text("id", "").strip().lower()
    identity = identity if re.fullmatch(ID, identity) else _fingerprint(match)
    hand_over, company = _object(fields, "hand_over"), _object(fields, "company")
    times = (read_time(fields, name) if match.winners else "" for name in ("finished", "amended"))
    return MatchDocument(match, identity, read_date(fields), seats, hand_over, company, *times)


def read_rounds(records: Iterable[tuple[int, object]], cards: CardNames) -> MatchDocument:
    """Bare round records, each with its line, as one match with default names. Raises LoveLetterError."""
    match = _replayed((({"line": line}, record) for line, record in records), None, cards)
    return MatchDocument(match, _fingerprint(match), "", [{}] * match.round.deal.players, {}, {})


def check_format(fields: Fields, wanted: str) -> None:
    if (name := fields.text("format")).strip().lower() != wanted:
        raise Malformed("wrong_value", field="format", value=quoted(name))
    if (version := fields.number("version")) > VERSION:
        raise Malformed("newer_version", version=version)
    if version < 1:
        raise Malformed("wrong_value", field="version", value=version)


def read_date(fields: Fields) -> str:
    text = fields.text("date", "")
    try:
        return datetime.date.fromisoformat(text.strip()).isoformat() if text.strip() else ""
    except ValueError:
        raise Malformed("wrong_date", value=quoted(text)) from None


def read_time(fields: Fields, field: str) -> str:
    """Empty if it is absent."""
    if not (text := fields.text(field, "").strip()):
        return ""
    try:
        time = datetime.datetime.fromisoformat(text.upper())
        if not 1900 < time.year < 9000:  # so that a little can be added or taken off
            raise ValueError
        return write_time(time if time.tzinfo else time.replace(tzinfo=datetime.UTC))
    except ValueError:
        raise Malformed("wrong_value", field=field, value=quoted(text)) from None


def write_time(time: datetime.datetime) -> str:
    """In UTC and always at one length, so that times sort as their texts do."""
    return time.astimezone(datetime.UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def later(time: str, milliseconds: int) -> str:
    return write_time(datetime.datetime.fromisoformat(time) + datetime.timedelta(milliseconds=milliseconds))


def _object(fields: Fields, field: str) -> Mapping[str, object]:
    if not isinstance(value := fields.get(field, {}), Mapping):
        raise Malformed("not_an_object", value=quoted(value))
    return value


def _replayed(records: Iterable[tuple[dict[str, int], object]], goal: int | None, cards: CardNames) -> Match:
    match = None
    for number, (place, record) in enumerate(records):
        with at(**place, round=number):
            rounds = replay(record, cards)
            match = match.followed_by(rounds[0]) if match else Match.begin(rounds[0].deal, goal)
            points = (match.at(round_) for round_ in rounds[:-1])
            if len(rounds) > 1 and any(rounds[-2].tokens):  # a card's token can end the match in mid-round
                for index in (index for index, point in enumerate(points) if point.winners):
                    with at(move=index):
                        raise IllegalMove("match_over")
            match = match.at(rounds[-1])
    if match is None:
        raise Malformed("no_rounds")
    return match


def _with_ending(match: Match, fields: Fields) -> Match:
    """Version 1 had no play-off, so whoever it called a winner stays one."""
    if fields.flag("falling", False):
        match = match.at(match.round.before_the_fall())
    if fields.flag("shared", fields.number("version") == 1):
        shared = match._replace(shared=True)
        match = shared if shared.winners != match.winners else match
    if "last_round" in fields:
        last = fields.number("last_round")
        if last not in (len(match.rounds), len(match.rounds) + match.round.over):
            raise Malformed("wrong_value", field="last_round", value=last)
        match = match._replace(last_round=last)
    if fields.flag("stopped", False) and not match.winners:
        if not any(match.tokens):
            raise Malformed("wrong_value", field="stopped", value=quoted(True))
        match = match.finished()
    return match


def _fingerprint(match: Match) -> str:
    """An identity for a match that came without one, so that importing it twice lists it once."""
    return f"{zlib.crc32(json.dumps(to_record(match.rounds[0])['deck']).encode()):08x}"
