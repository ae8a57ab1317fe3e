"""A day's puzzle as a match: the solver among rivals, who follow the answer's script."""

import datetime
from functools import reduce
from random import Random
from typing import NamedTuple

from loveletter.engine import Match, Move, Play, Round, SeatView, TableView
from loveletter.engine.events import Played
from loveletter.engine.match import GOALS
from loveletter.puzzles.answers import played_out
from loveletter.puzzles.daily import Puzzle, puzzle_for

from .saved_match import SavedMatch
from .seat import RIVALS, Seat


class DailyLetter(NamedTuple):
    day: datetime.date
    number: int
    """From 0, the easiest."""

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_for(self.day, self.number)

    def posed(self) -> SavedMatch:
        return self._seated(self.puzzle.round)

    def answered(self, move: Move, rng: Random) -> SavedMatch:
        """A wrong move is made in a deal that beats it, which has looked the same to the solver so far."""
        twin = Round.dealt(played_out(self.puzzle, move).deal)
        return self._seated(reduce(Round.after, self.puzzle.round.moves, twin)).after(move, rng).put_away()

    def answer_in(self, table: TableView) -> Play | None:
        """The solver's move, once it has been made."""
        plays = [event.play for event in table.events if isinstance(event, Played)]
        return next(iter(plays[len(self.puzzle.round.moves) :]), None)

    def scripted(self, seat: Seat, view: SeatView, rng: Random) -> Move:
        """Every move after the answer, the solver's too."""
        answer = self.answer_in(view.table)
        assert answer
        return played_out(self.puzzle, answer).moves[sum(isinstance(one, Played) for one in view.events)]

    def _seated(self, round_: Round) -> SavedMatch:
        name = f"letter-{self.day}-{self.number}"
        cast, dice = list(RIVALS), Random(name)
        seats = [Seat.of_rival(cast.pop(int(dice.random() * len(cast)))) for _ in round_.hands]
        seats[self.puzzle.solver] = Seat()
        return SavedMatch(Match(GOALS[-1], (round_,)), tuple(seats), name, "", covers=False)
