"""A turn by keyboard. A number chooses whatever is asked next: a card, a seat, or a guess."""

from typing import Literal

from loveletter.engine import Redraw
from loveletter.table.choice import Choice

from . import actions as do

Focus = Literal["", "hand", "play"]


def meaning(choice: Choice, key: str) -> do.ChoiceAction | None:
    if key == "Backspace":
        return do.ChooseAfresh()
    if (number := _number(key)) is None:
        return None
    if choice.kind is Redraw:
        return do.ChooseAnswer(number == 2) if number in (1, 2) else None
    if choice.card and choice.counts and len(choice.targets) == choice.counts[-1]:
        if choice.guesses:
            return do.ChooseGuess(number)
        if choice.looks:
            return do.ChooseLook(number - 1)
    if choice.card and len(choice.seats) > 1:
        return do.ChooseSeat(number - 1)
    values = choice.turn.public.table.edition.values
    printed = [side for side, card in enumerate(choice.turn.hand) if values[card] == number]
    if printed:  # Of two cards with that number, it is the one that is not chosen yet.
        return do.ChooseCard(min(printed, key=lambda side: side == choice.side))
    return do.ChooseCard(number - 1) if number else None


def focus(choice: Choice, last_key: str) -> Focus:
    """`last_key` is empty if a finger came since, and then no focus ring is wanted."""
    if choice.move and _number(last_key) is not None:
        return "play"
    return "hand" if last_key and choice.card is None else ""


def _number(key: str) -> int | None:
    digit = key.removeprefix("Numpad ")
    return int(digit) if digit.isdecimal() else None
