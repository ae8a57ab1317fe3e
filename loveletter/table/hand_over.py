"""The part of a match document that says who holds the device, and what they are owed."""

import json
import zlib

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields, quoted
from loveletter.formats.record import to_record

from .saved_match import SIDES, SavedMatch


def write_hand_over(saved: SavedMatch) -> dict[str, object]:
    return {
        "covers": saved.covers,
        "seal_broken": saved.seal_broken,
        "unread": saved.unread,
        "looks": [{"moves": moves, "seat": seat} for moves, seat in saved.looks],
        "sides": saved.sides,
        "concluded": saved.concluded,
    }


def with_hand_over(saved: SavedMatch, fields: Fields) -> SavedMatch:
    match, round_ = saved.match, saved.match.round
    unread = fields.number("unread") if "unread" in fields else None
    if unread is not None and unread != saved.learner:
        raise Malformed("wrong_value", field="unread", value=unread)
    looks = tuple(
        (look.number("moves"), look.number("seat")) for look in map(Fields, fields.items("looks", []))
    )
    for moves, seat in looks:
        if not (0 <= moves <= len(round_.moves) and 0 <= seat < len(saved.seats)):
            raise Malformed("wrong_value", field="looks", value=quoted({"moves": moves, "seat": seat}))
    return saved._replace(
        covers=fields.flag("covers", True) or len(saved.people) > 1,
        seal_broken=fields.flag("seal_broken", False)
        and saved._replace(unread=unread).addressee in saved.people,
        unread=unread,
        looks=tuple(dict.fromkeys(looks)),
        # A fixed seed would lay every hand in one order, and a finger's side would give the card away.
        sides=fields.number("sides", zlib.crc32(json.dumps(to_record(round_)).encode()) % SIDES),
        concluded=(fields.flag("concluded", False) and bool(match.winners)) or match.cut_short,
    )
