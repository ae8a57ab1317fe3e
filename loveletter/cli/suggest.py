"""`loveletter suggest`: the move that a bot would make next in each unfinished round."""

import json
import sys
from argparse import ArgumentParser, Namespace
from random import Random

from loveletter.bots import LEVELS, choose
from loveletter.engine import LoveLetterError
from loveletter.formats.record import write_move

from .records import describe, each_round, error_line


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="round records, or - for standard input")
    parser.add_argument("--bot", choices=LEVELS, required=True, help="the level that is asked")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")


def run(arguments: Namespace) -> int:
    status = 0
    for number, rounds in enumerate(each_round(arguments.file), 1):
        if isinstance(rounds, LoveLetterError):
            status = 1
            print(json.dumps(error_line(rounds)))
            print(describe(rounds), file=sys.stderr)
        elif (seat := rounds[-1].turn) is None:
            print(f"Round {number} is over, so there is no move to suggest.", file=sys.stderr)
        else:
            view = rounds[-1].seat_view(seat)
            # Seeded by the view alone: neither a hidden card nor the other records can change the move,
            # and yet one seed does not roll the same dice at every turn.
            key = (arguments.seed, seat, view.hand, view.table.discards, view.table.pile)
            move = choose(arguments.bot, view, Random(repr(key)))
            print(json.dumps(write_move(move, view.table.edition)))
    return status
