"""`loveletter suggest`: the move that a bot would make next in each unfinished round."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from loveletter.bots import LEVELS, choose
from loveletter.engine import LoveLetterError, Match, Round, SeatView
from loveletter.formats.documents import documents
from loveletter.formats.kinds import kind_of
from loveletter.formats.match import read_match
from loveletter.formats.record import write_move
from loveletter.text.card_names import card_names

from .records import LIMIT, describe, error_line, read_file, rounds_in


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="round records or match documents, or - for standard input"
    )
    parser.add_argument("--bot", choices=LEVELS, required=True, help="the level that is asked")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")


def run(arguments: Namespace) -> int:
    status = 0
    for number, view in enumerate(_views(arguments.file), 1):
        if isinstance(view, LoveLetterError):
            status = 1
            print(json.dumps(error_line(view)))
            print(describe(view), file=sys.stderr)
        elif view is None:
            print(f"Round {number} is over, so there is no move to suggest.", file=sys.stderr)
        else:
            # Seeded by the view alone: neither a hidden card nor the other records can change the move,
            # and yet one seed does not roll the same dice at every turn.
            key = (arguments.seed, view.seat, view.hand, view.table.discards, view.table.pile)
            move = choose(arguments.bot, view, Random(repr(key)))
            print(json.dumps(write_move(move, view.table.edition)))
    return status


def _views(path: str) -> Iterator[SeatView | LoveLetterError | None]:
    """For each round, the view of the seat whose decision it is. A match's last round has the score."""
    try:
        data = read_file(path)
    except LoveLetterError as error:
        yield error
        return
    matches = _matches(data)
    for line, rounds in rounds_in(data):
        if isinstance(rounds, LoveLetterError):
            yield rounds
        elif (seat := rounds[-1].turn) is None:
            yield None
        else:
            waiting = matches.get((line, rounds[-1]))
            yield (waiting.pop(0) if waiting else rounds[-1]).seat_view(seat)


def _matches(data: bytes) -> dict[tuple[int, Round], list[Match]]:
    """The match documents, by their line and last round. The rounds of one that is unsound stand alone."""
    found: dict[tuple[int, Round], list[Match]] = {}
    with suppress(LoveLetterError):  # reading the rounds reports it
        for line, value, _, _ in documents(data, LIMIT):
            if kind_of(value) == "match":
                with suppress(LoveLetterError):
                    match = read_match(value, card_names).match
                    found.setdefault((line, match.round), []).append(match)
    return found
