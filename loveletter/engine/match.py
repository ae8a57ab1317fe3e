"""Rounds played until someone has enough tokens."""

from __future__ import annotations

from itertools import takewhile
from random import Random
from typing import NamedTuple

from .deal import Deal
from .edition import Edition
from .errors import IllegalMove, Malformed
from .events import Earned, Ended
from .moves import Move
from .round import Round
from .views import Score, SeatView

GOALS = range(1, 10)


class _Score(NamedTuple):
    tokens: tuple[int, ...]
    cut_short: bool


class Match(NamedTuple):
    goal: int
    """Tokens to win."""
    rounds: tuple[Round, ...]

    @classmethod
    def begin(cls, deal: Deal, goal: int | None = None) -> Match:
        first = Round.dealt(deal)
        if goal is None:
            goal = deal.edition.goals[deal.players]
        if goal not in GOALS:
            raise Malformed("wrong_goal", goal=goal, least=GOALS[0], most=GOALS[-1])
        return cls(goal, (first,))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def edition(self) -> Edition:
        return self.round.deal.edition

    @property
    def tokens(self) -> tuple[int, ...]:
        """A card's token that reaches the goal stops the count, even if its move also ends the round."""
        return self._score().tokens

    @property
    def cut_short(self) -> bool:
        """A card's token, and not a round's end, has won the match."""
        return self._score().cut_short

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty while the match goes on. A card's token can end it in mid-round."""
        return tuple(seat for seat, tokens in enumerate(self.tokens) if tokens >= self.goal)

    @property
    def next_starters(self) -> tuple[int, ...]:
        """Who may start the next round: one seat, or several to draw lots among."""
        deal, winners = self.round.deal, self.round.winners
        if deal.edition.random_next_starter or not winners:
            return winners
        return (min(winners, key=lambda seat: (seat - deal.starter) % deal.players),)

    def seat_view(self, seat: int) -> SeatView:
        """The round's view, with the score."""
        return self.round.seat_view(seat)._replace(score=Score(self.goal, self._earlier_tokens()))

    def after(self, move: Move) -> Match:
        if self.winners:
            raise IllegalMove("match_over")
        return self._replace(rounds=(*self.rounds[:-1], self.round.after(move)))

    def next_round(self, rng: Random) -> Match:
        self._check_between_rounds()
        last, starter = self.round.deal, rng.choice(self.next_starters)
        return self.with_round(Deal.shuffled(last.edition, last.players, rng, starter, last.face_up))

    def with_round(self, deal: Deal) -> Match:
        self._check_between_rounds()
        last = self.round.deal
        if (deal.edition, deal.players, deal.face_up) != (last.edition, last.players, last.face_up):
            raise Malformed("rounds_differ")
        if deal.starter not in self.next_starters:
            raise Malformed("winner_must_start", seat=deal.starter)
        return self._replace(rounds=(*self.rounds, Round.dealt(deal)))

    def _earlier_tokens(self) -> tuple[int, ...]:
        seats = range(self.round.deal.players)
        return tuple(sum(round_.tokens[seat] for round_ in self.rounds[:-1]) for seat in seats)

    def _score(self) -> _Score:
        before, last = self._earlier_tokens(), self.round
        at_once = list(before)
        for event in takewhile(lambda event: not isinstance(event, Ended), last.events):
            if isinstance(event, Earned):
                at_once[event.seat] += 1
                if at_once[event.seat] >= self.goal:
                    return _Score(tuple(at_once), cut_short=True)
        return _Score(tuple(map(sum, zip(before, last.tokens, strict=True))), cut_short=False)

    def _check_between_rounds(self) -> None:
        if self.winners:
            raise IllegalMove("match_over")
        if not self.round.over:
            raise IllegalMove("round_not_over")
