"""The part of a match document that says who holds the device, and what they are owed."""

import json
import zlib

from loveletter.engine import CARDS, Card, Malformed, Play
from loveletter.engine.events import Compared, by_move
from loveletter.formats.fields import Fields, as_number, quoted
from loveletter.formats.record import read_move, to_record, write_move

from ..question import question_in
from ..saved_match import SIDES, SavedMatch


def write_hand_over(saved: SavedMatch) -> dict[str, object]:
    rare = {
        "first_look": saved.first_look,
        "to_look": list(saved.to_look),
        "shown": saved.shown and saved.shown.name,
        "asked": saved.asked and write_move(saved.asked, saved.match.edition),
        "unfiled": saved.unfiled,
    }
    return {
        "covers": saved.covers,
        "seal_broken": saved.seal_broken,
        "unread": saved.unread,
        "looks": [{"moves": moves, "seat": seat} for moves, seat in saved.looks],
        "sides": saved.sides,
        "concluded": saved.concluded,
    } | {name: value for name, value in rare.items() if value}


def with_hand_over(saved: SavedMatch, fields: Fields) -> SavedMatch:
    match = saved.match
    saved = saved._replace(
        covers=fields.flag("covers", True) or len(saved.people) > 1,
        unread=_unread(saved, fields),
        looks=_looks(saved, fields),
        # A fixed seed would lay every hand in one order, and a finger's side would give the card away.
        sides=fields.number("sides", zlib.crc32(json.dumps(to_record(match.round)).encode()) % SIDES),
        concluded=(fields.flag("concluded", False) and bool(match.winners))
        or match.cut_short
        or match.stopped,
        first_look=fields.flag("first_look", False),
        to_look=_to_look(saved, fields),
        shown=_shown(saved, fields),
        unfiled=fields.flag("unfiled", False) and bool(match.winners),
    )
    saved = saved._replace(asked=_asked(saved, fields))
    has_a_seal = saved.addressee is not None and saved.seats[saved.addressee].person
    has_a_seal &= ("unread" in fields) == (saved.unread is not None)  # or it was the duellist's
    return saved._replace(seal_broken=fields.flag("seal_broken", False) and has_a_seal)


def _unread(saved: SavedMatch, fields: Fields) -> int | None:
    unread = fields.number("unread") if "unread" in fields else None
    last = by_move(saved.match.round.events)[-1:]
    if any(isinstance(event, Compared) and event.seat == unread for move in last for event in move):
        return None  # the first two formats owed a duel's player a result, which is now told in the open
    if unread is not None and unread != saved.learner:
        raise Malformed("wrong_value", field="unread", value=unread)
    return unread


def _looks(saved: SavedMatch, fields: Fields) -> tuple[tuple[int, int], ...]:
    listed = map(Fields, fields.items("looks", []))
    looks = tuple((look.number("moves"), look.number("seat")) for look in listed)
    for moves, seat in looks:
        if not (0 <= moves <= len(saved.match.round.steps) and 0 <= seat < len(saved.seats)):
            raise Malformed("wrong_value", field="looks", value=quoted({"moves": moves, "seat": seat}))
    return looks


def _to_look(saved: SavedMatch, fields: Fields) -> tuple[int, ...]:
    seats = tuple(dict.fromkeys(as_number(seat, "to_look") for seat in fields.items("to_look", [])))
    round_ = saved.match.round
    if seats and (round_.steps or not set(seats) <= set(saved.people) & set(round_.still_in)):
        raise Malformed("wrong_value", field="to_look", value=quoted(seats))
    return seats


def _shown(saved: SavedMatch, fields: Fields) -> Card | None:
    if "shown" not in fields:
        return None
    card = CARDS.get(name := fields.text("shown"))
    if not any(isinstance(move, Play) and move.card is card for move in saved.match.round.legal_moves):
        raise Malformed("wrong_value", field="shown", value=quoted(name))
    return card


def _asked(saved: SavedMatch, fields: Fields) -> Play | None:
    if "asked" not in fields:
        return None
    round_, move = saved.match.round, read_move(fields.get("asked"), saved.match.edition)
    due = not (saved.match.winners or saved.to_look or saved.shown) and saved.unread is None
    if not (due and isinstance(move, Play) and move in round_.legal_moves and question_in(round_, move)):
        raise Malformed("wrong_value", field="asked", value=quoted(fields.get("asked")))
    return move
