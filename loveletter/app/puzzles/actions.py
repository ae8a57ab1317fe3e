import datetime

from loveletter.table.daily_letter import DailyLetter

from ..data import Action, Deliberate, Sheet, Spaced


class LettersSheet(Sheet):
    day: datetime.date
    """It stays the same when midnight passes."""
    copied: bool = False


class OpenLetters(Action): ...


class Solve(Deliberate):
    letter: DailyLetter


class ShareLetters(Spaced):
    day: datetime.date


class LettersCopied(Action): ...


PuzzleAction = OpenLetters | Solve | ShareLetters | LettersCopied
