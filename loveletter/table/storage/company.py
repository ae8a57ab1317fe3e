"""The part of a match document that says who has come and gone, and how long they have played."""

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields, as_number, quoted

from ..people import names
from ..saved_match import Leaver, SavedMatch
from ..seat import Seat
from ..setup import MOST_SEATS


def write_company(saved: SavedMatch) -> dict[str, object]:
    written = {
        "joining": [seat.written() for seat in saved.joining],
        "stand_ins": [{"round": number, "seat": seat} for number, seat in saved.stand_ins],
        "left": [
            {"seat": one.seat, "turns": one.turns, "sitter": one.sitter.written()} for one in saved.left
        ],
        "calls": [{"round": number, "moves": moves} for number, moves in saved.calls],
        "seconds": saved.seconds,
    }
    away = {"away": list(saved.away)} if saved.away or saved.match.round.deal.absent else {}
    return away | {name: value for name, value in written.items() if value}


def with_company(saved: SavedMatch, fields: Fields) -> SavedMatch:
    match = saved.match
    joining = tuple(map(Seat.read, fields.items("joining", [])))
    stand_ins = tuple(
        (one.number("round"), one.number("seat")) for one in map(Fields, fields.items("stand_ins", []))
    )
    left = tuple(
        Leaver(one.number("seat"), Seat.read(one.get("sitter")), one.number("turns"))
        for one in map(Fields, fields.items("left", []))
    )
    for one in left:
        names.check([one.sitter.name], lambda _: ())
    # Those left out of a play-off have not gone anywhere.
    absent = match.round.deal.absent if len(match.round.deal.present) in match.edition.goals else ()
    away = tuple(sorted({as_number(seat, "away") for seat in fields.items("away", list(absent))}))
    saved = saved._replace(
        away=away, joining=joining, stand_ins=stand_ins, left=left, seconds=fields.number("seconds", 0)
    )
    calls = tuple(
        (one.number("round"), one.number("moves")) for one in map(Fields, fields.items("calls", []))
    )
    saved = saved._replace(calls=calls)
    seats, staying = range(len(saved.seats)), saved.staying
    for field, sound in (
        ("joining", not joining or (match.round.over and len(saved.everyone) <= MOST_SEATS)),
        ("joining" if joining else "away", len(staying) in match.edition.goals),
        ("away", set(away) <= set(seats) and any(seat.person for seat in staying.values())),
        ("stand_ins", all(0 <= number < len(match.rounds) and seat in seats for number, seat in stand_ins)),
        ("left", all(one.seat in seats and one.turns > 0 and not one.sitter.bot for one in left)),
        ("seconds", saved.seconds >= 0),
    ):
        if not sound:
            raise Malformed("wrong_value", field=field, value=quoted(fields.get(field, list(away))))
    return saved
