import datetime
from typing import NamedTuple

from loveletter.puzzles.daily import FIRST_DAY
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.people.letters import UNTRIED, Day, Letters, is_solved, streak
from loveletter.table.scenes import PublicState, Turn
from loveletter.text.log import Entry, Narrator
from loveletter.text.phrase import Phrase
from loveletter.text.puzzles import explained
from loveletter.text.words import Words

from ..data import Data
from .actions import LettersSheet

_ONE_DAY = datetime.timedelta(days=1)
_SIGNS = str.maketrans({"x": "💔", "o": "💌"})


class Progress(NamedTuple):
    solved: int
    streak: int


class LettersView(Data):
    sheet: LettersSheet
    today: datetime.date
    tries: Day
    streak: int
    earlier: datetime.date | None
    later: datetime.date | None

    @property
    def letters(self) -> list[DailyLetter]:
        return [DailyLetter(self.sheet.day, number) for number in range(len(self.tries))]

    @property
    def solved(self) -> list[bool]:
        return list(map(is_solved, self.tries))


class Outcome(NamedTuple):
    is_right: bool
    told: Phrase
    next: DailyLetter | None


def progress(letters: Letters, today: datetime.date) -> Progress:
    return Progress(sum(map(is_solved, letters.get(today, UNTRIED))), streak(letters, today))


def sheet(shown: LettersSheet, letters: Letters, today: datetime.date) -> LettersView:
    """Every day that has been played stays within reach, wherever the clock has been set since."""
    day, first, last = shown.day, min(FIRST_DAY, today, *letters), max([today, *letters])
    earlier, later = day - _ONE_DAY if day > first else None, day + _ONE_DAY if day < last else None
    return LettersView(shown, today, letters.get(day, UNTRIED), streak(letters, today), earlier, later)


def shared_line(letters: Letters, day: datetime.date, say: Words) -> str:
    """It tells how many tries each took, and nothing of the cards."""
    signs = " ".join(tries.translate(_SIGNS) or "✉️" for tries in letters.get(day, UNTRIED))
    days = streak(letters, day)
    run = f" · {say('puzzle.streak', count=days)}" if days > 1 else ""
    return f"{say('puzzle.shared', date=day.isoformat())} {signs}{run}"


def clues(letter: DailyLetter, turn: Turn, narrator: Narrator) -> dict[int, Entry]:
    """By the move's number. A letter that needs none shows the last move."""
    entries = narrator.log(turn.view.events, reader=turn.view.seat)
    return {number: entries[number] for number in letter.puzzle.clues or (len(entries) - 1,)}


def outcome(letter: DailyLetter, public: PublicState, narrator: Narrator) -> Outcome:
    is_right = letter.answer_in(public.table) == letter.puzzle.solution
    told = explained(letter.puzzle, narrator) if is_right else narrator.words("puzzle.wrong.body")
    has_more = letter.number + 1 < len(UNTRIED)
    return Outcome(is_right, told, letter._replace(number=letter.number + 1) if has_more else None)
