"""A saved match as a versioned JSON document: the save, the export and the entry in the history."""

import datetime
import json
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from loveletter.engine import Malformed, Match
from loveletter.engine.errors import at
from loveletter.formats.documents import MEGABYTE, documents
from loveletter.formats.fields import Fields, quoted
from loveletter.formats.record import CardNames, replay, to_record

from .hand_over import with_hand_over, write_hand_over
from .names import DefaultNames
from .saved_match import SavedMatch
from .setup import Seat, check_seats

FORMAT, VERSION = "loveletter-match", 1
LIMIT = 8 * MEGABYTE
ID = "[0-9a-z_-]{1,64}"
"""An identity becomes part of a key in storage."""


def write(saved: SavedMatch) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "id": saved.id,
        "date": saved.date,
        "seats": [seat._asdict() for seat in saved.seats],
        "goal": saved.match.goal,
        "hand_over": write_hand_over(saved),
        "rounds": [to_record(round_) for round_ in saved.match.rounds],
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


class Reader(NamedTuple):
    """Replays and checks every move. Each method raises LoveLetterError."""

    cards: CardNames
    defaults: DefaultNames

    def saved(self, text: str) -> SavedMatch:
        return self.file(text.encode("utf-8", "surrogatepass"), bare=False)[0]

    def file(self, data: bytes, bare: bool = True) -> list[SavedMatch]:
        """The matches in a file. Bare round records make one match, with default names."""
        values: list[tuple[int, object]] = []
        for line, value in documents(data, LIMIT):
            if isinstance(value, Malformed):
                raise value
            values += [(line, item) for item in (value if isinstance(value, list) else [value])]
        if not values:
            raise Malformed("no_rounds")
        if bare and not any(
            isinstance(value, dict) and {"rounds", "format"} & value.keys() for _, value in values
        ):
            match = self._match(values, None)
            seats = (Seat(),) * match.round.deal.players
            return [with_hand_over(SavedMatch(match, seats, _fingerprint(match), ""), Fields({}))]
        saved_matches = []
        for line, value in values:
            with at(line=line):
                saved_matches.append(self._saved(Fields(value), line))
        return saved_matches

    def _saved(self, fields: Fields, line: int) -> SavedMatch:
        if (name := fields.text("format")).strip().lower() != FORMAT:
            raise Malformed("wrong_value", field="format", value=quoted(name))
        if (version := fields.number("version")) > VERSION:
            raise Malformed("newer_version", version=version)
        if version < 1:
            raise Malformed("wrong_value", field="version", value=version)
        match = self._match([(line, record) for record in fields.items("rounds")], fields.number("goal"))
        listed, players = fields.items("seats"), match.round.deal.players
        if len(listed) != players:
            raise Malformed("wrong_seats", seats=len(listed), players=players)
        seats = tuple(map(Seat.read, listed))
        check_seats(seats, self.defaults)
        identity = fields.text("id", "").strip().lower()
        identity = identity if re.fullmatch(ID, identity) else _fingerprint(match)
        saved = SavedMatch(match, seats, identity, _date(fields.text("date", "")))
        return with_hand_over(saved, fields.part("hand_over"))

    def _match(self, records: Sequence[tuple[int, object]], goal: int | None) -> Match:
        match = None
        for number, (line, record) in enumerate(records):
            with at(line=line, round=number):
                rounds = replay(record, self.cards)
                deal = rounds[0].deal
                match = match.with_round(deal) if match else Match.begin(deal, goal)
                for index, move in enumerate(rounds[-1].moves):
                    with at(move=index):  # again, since a card's token can end the match in mid-round
                        match = match.after(move)
        if match is None:
            raise Malformed("no_rounds")
        return match


def _date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text.strip()).isoformat() if text.strip() else ""
    except ValueError:
        raise Malformed("wrong_date", value=quoted(text)) from None


def _fingerprint(match: Match) -> str:
    """An identity for a match that came without one, so that importing it twice lists it once."""
    return f"{zlib.crc32(json.dumps(to_record(match.rounds[0])['deck']).encode()):08x}"
