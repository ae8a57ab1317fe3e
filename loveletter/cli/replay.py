"""`loveletter replay`: checks recorded rounds and tells them, in sentences or as JSON."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from loveletter.engine import Card, Edition, Keep, LoveLetterError, Malformed, Play, Redraw, Round
from loveletter.formats.record import write_move
from loveletter.text.log import Narrator
from loveletter.text.phrase import Name
from loveletter.text.words import LANGUAGES, Words, words_for

from .records import describe, each_round, error_line

Seat = int | str | None


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="round records, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each round")
    parser.add_argument(
        "--seat", type=_seat, metavar="N|table", help="only what this seat, or the table, knows"
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the sentences")


def run(arguments: Namespace) -> int:
    status, seat = 0, arguments.seat
    for number, rounds in enumerate(each_round(arguments.file), 1):
        if isinstance(rounds, list) and isinstance(seat, int) and seat >= rounds[0].deal.players:
            rounds = Malformed("no_such_seat", seat=seat, last=rounds[0].deal.players - 1)
            rounds.place["round"] = number - 1
        if isinstance(rounds, LoveLetterError):
            status = 1
            if arguments.json:
                print(json.dumps(error_line(rounds)))
            else:
                print(describe(rounds, arguments.language), file=sys.stderr)
        elif arguments.json:
            print(json.dumps(_results(rounds) if seat is None else _views(rounds, seat)))
        else:
            print(*_told(rounds[-1], number, seat, words_for(arguments.language)), "", sep="\n")
    return status


def _seat(word: str) -> Seat:
    if word == "table":
        return word
    if not word.isdecimal():
        raise ArgumentTypeError(f"{word!r} is neither a seat, counted from 0, nor 'table'")
    return int(word)


def _results(rounds: list[Round]) -> dict[str, object]:
    steps = [
        {
            "turn": round_.turn,
            "hands": [sorted(card.name for card in hand) for hand in round_.hands],
            "pile": len(round_.pile),
            "legal": len(round_.legal_moves),
        }
        for round_ in rounds[1:]
    ]
    return {"steps": steps, "winners": rounds[-1].winners, "tokens": rounds[-1].tokens}


def _views(rounds: list[Round], seat: Seat) -> dict[str, object]:
    views = [round_.seat_view(seat) if isinstance(seat, int) else round_.table_view() for round_ in rounds]
    return {"views": _plain(views, rounds[0].deal.edition)}


def _plain(value: object, edition: Edition) -> object:
    """A view as JSON, field for field, so that nothing in it can be left out."""
    if isinstance(value, Card | Edition):
        return value.name
    if isinstance(value, Play | Keep | Redraw):
        return write_move(value, edition)
    names = [field.name for field in fields(value)] if is_dataclass(value) else getattr(value, "_fields", ())
    if names:
        return {"type": type(value).__name__} | {
            name: _plain(getattr(value, name), edition) for name in names
        }
    if isinstance(value, tuple | list):
        return [_plain(item, edition) for item in value]
    return value


def _told(round_: Round, number: int, seat: Seat, words: Words) -> Iterator[str]:
    table = round_.table_view()
    words = words.of(table.edition)
    names = tuple(Name(words("name.seat", number=number)) for number in range(table.players))
    narrator = Narrator(words, names, table.edition)
    reader = seat if isinstance(seat, int) else None
    events = table.events if reader is None else round_.seat_view(reader).events
    yield words("replay.round", number=number, edition=table.edition, players=table.players)
    for entry in narrator.log(events, reader=reader):
        yield "  " + words.paragraph(filter(None, (entry.public, entry.secret)))
    if table.turn is None:
        yield words("replay.won", headline=narrator.headline(table.winners, "round"), why=narrator.why(table))
    else:
        yield words("replay.unfinished", player=names[table.turn])
