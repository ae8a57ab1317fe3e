import datetime
from random import Random
from typing import assert_never

from loveletter.engine import Move
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.evening import Evening
from loveletter.table.people.letters import after_a_try
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import Turn
from loveletter.table.table import Table
from loveletter.text.words import Words

from ..device import Device
from ..effects import Effects, Run, Timer
from ..modes import solving
from ..navigation import OpenSheet
from ..requests import AskToPersist, BeginPractice, PlayOn
from . import actions as do
from .view import shared_line

_OWN_TURN_SECONDS = 1.4


def update(
    action: do.PuzzleAction,
    shown: do.LettersSheet | None,
    evening: Evening,
    device: Device,
    today: datetime.date,
    say: Words,
) -> Effects:
    match action:
        case do.OpenLetters():
            return [OpenSheet(do.LettersSheet(today))]
        case do.Solve(letter):
            return [BeginPractice(solving(letter), letter.posed())]
        case do.ShareLetters(day):
            address = device.info.invitation if device.info.address else ""
            return [Run(_share(device, say("puzzle"), f"{shared_line(evening.letters, day, say)} {address}"))]
        case do.LettersCopied():
            return [OpenSheet(do.LettersSheet(shown.day, copied=True))] if shown else []
        case _:
            assert_never(action)


def answer(
    letter: DailyLetter, turn: Turn, move: Move, table: Table, evening: Evening, rng: Random
) -> Effects:
    """The try is noted before anything shows how it went, so leaving does not take it back."""

    def answered(old: SavedMatch) -> SavedMatch:
        if old.match.round != letter.puzzle.round:  # the second half of a double tap
            return old
        evening.note_letters(after_a_try(evening.letters, *letter, is_right=move == letter.puzzle.solution))
        return letter.answered(move, rng)

    async def play_and_save() -> Effects:
        await table.amend(answered)
        return [Run(evening.save_again()), AskToPersist()]

    return [Run(play_and_save())] if turn == table.scene else []


def timers(letter: DailyLetter | None, turn: Turn | None, rng: Random) -> list[Timer]:
    """The solver's later turn shows for a moment, and is then played for them."""
    if not (letter and turn and letter.answer_in(turn.public.table)):
        return []
    seat = turn.public.seats[turn.view.seat]
    return [Timer(turn, _OWN_TURN_SECONDS, lambda: PlayOn(turn, letter.scripted(seat, turn.view, rng)))]


async def _share(device: Device, title: str, line: str) -> Effects:
    return [do.LettersCopied()] if await device.share_link(str(title), line.strip()) else []
