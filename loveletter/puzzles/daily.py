"""The shipped puzzles. `python -m tools.mine_puzzles` writes their file, with three lines for each day.

A line has the players, the starter, the deck, the moves, the solution, the clues, and then the other decks.
A card is its value. A move is a letter for its place among the legal moves, and a clue one for its number.
"""

import datetime
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from importlib import resources
from string import ascii_lowercase
from typing import NamedTuple

from ..engine import Card, Deal, Play, Round
from ..engine.editions import CLASSIC

A_DAY = 3
FILE = "daily.txt"
FIRST_DAY = datetime.date(2026, 12, 1)


class Puzzle(NamedTuple):
    round: Round
    solution: Play
    clues: tuple[int, ...]
    """The moves, counted from 0, without whose news the proof fails."""
    decks: tuple[tuple[Card, ...], ...]
    """Other deals that look the same to the solver. Each wrong move loses in one, or in the round's."""

    @property
    def solver(self) -> int:
        return self.round.mover

    def dealt(self, deck: tuple[Card, ...]) -> Round:
        return reduce(Round.after, self.round.moves, Round.dealt(self.round.deal._replace(deck=deck)))


def puzzle_for(day: datetime.date, number: int) -> Puzzle:
    """`number` is from 0, the easiest. Past its end, and before its start, the list comes round again."""
    return read_puzzle(lines()[((day - FIRST_DAY).days * A_DAY + number) % len(lines())])


@cache
def lines() -> list[str]:
    return (resources.files(__package__) / FILE).read_text("ascii").splitlines()


@lru_cache(maxsize=8)
def read_puzzle(line: str) -> Puzzle:
    players, starter, deck, moves, solution, clues, *decks = line.split(",")
    round_ = Round.dealt(Deal(CLASSIC, int(players), _read_deck(deck), int(starter)))
    for place in _numbers(moves):
        round_ = round_.after(round_.legal_moves[place])
    play = round_.legal_moves[_numbers(solution)[0]]
    assert isinstance(play, Play)
    return Puzzle(round_, play, _numbers(clues), (*map(_read_deck, decks),))


def write_puzzle(puzzle: Puzzle) -> str:
    deal = puzzle.round.deal
    round_, places = Round.dealt(deal), []
    for move in (*puzzle.round.moves, puzzle.solution):
        places.append(round_.legal_moves.index(move))
        round_ = round_.after(move)
    deck, *decks = ("".join(str(CLASSIC.values[card]) for card in one) for one in (deal.deck, *puzzle.decks))
    letters = map(_letters, (places[:-1], places[-1:], puzzle.clues))
    return ",".join((str(deal.players), str(deal.starter), deck, *letters, *decks))


def _read_deck(digits: str) -> tuple[Card, ...]:
    return tuple(CLASSIC.valued(int(digit))[0] for digit in digits)


def _numbers(letters: str) -> tuple[int, ...]:
    return tuple(map(ascii_lowercase.index, letters))


def _letters(numbers: Iterable[int]) -> str:
    return "".join(ascii_lowercase[number] for number in numbers)
