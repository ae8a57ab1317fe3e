"""`loveletter puzzle`: a day's three letters, in sentences or as round records."""

import datetime
import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator

from loveletter.formats.record import to_record, write_move
from loveletter.puzzles.daily import A_DAY
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.scenes import public_of
from loveletter.text.log import narrator_for
from loveletter.text.words import LANGUAGES, Words, words_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")
    parser.add_argument("--json", action="store_true", help="print each as a round record, with its solution")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the sentences")


def run(arguments: Namespace) -> int:
    for number in range(A_DAY):
        letter = DailyLetter(arguments.date or datetime.date.today(), number)
        if arguments.json:
            round_, solution, *_ = letter.puzzle
            print(json.dumps(to_record(round_) | {"solution": write_move(solution, round_.deal.edition)}))
        else:
            print(*_told(letter, words_for(arguments.language)), "", sep="\n")
    return 0


def _date(word: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(word.strip())
    except ValueError:
        raise ArgumentTypeError(f"{word!r} is not a date, written YYYY-MM-DD") from None


def _told(letter: DailyLetter, words: Words) -> Iterator[str]:
    """Only what the solver knows."""
    narrator = narrator_for(words, public_of(letter.posed()))
    view = letter.puzzle.round.seat_view(letter.puzzle.solver)
    yield f"{letter.day} · {words('puzzle.number', number=letter.number + 1)}"
    for entry in narrator.log(view.events, reader=view.seat):
        yield "  " + words.paragraph([entry.public, entry.secret])
    hand = words.listed(sorted(view.hand, key=view.table.edition.cards.index))
    yield words("puzzle.hand", cards=hand, pile=words("pile.count", count=view.table.pile))
    yield words("puzzle.aim.body")
