"""Rounds played until someone has enough tokens."""

from __future__ import annotations

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from .deal import Deal, check_absent, check_players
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
    """The number of tokens that wins the match."""
    rounds: tuple[Round, ...]
    last_round: int | None = None
    """The round, counted from 1, after which the leaders win."""
    stopped: bool = False
    """Whether the players ended the match early, so that the leaders have won."""
    shared: bool = False
    """Whether all at the goal have won with no play-off, as in matches of the first format."""

    @classmethod
    def begin(cls, deal: Deal, goal: int | None = None) -> Match:
        first = Round.dealt(deal)
        check_players(deal.edition, len(deal.present))
        if goal is None:
            goal = deal.edition.goals[len(deal.present)]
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
        """Whether a card's token, and not a round's end, has won the match."""
        return self._score().cut_short

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty while the match goes on. A card's token can end it in mid-round."""
        tokens = self.tokens
        closed = self.stopped or (self.last_round == len(self.rounds) and self.round.over and any(tokens))
        if max(tokens) < self.goal:
            return _leaders(tokens) if closed else ()
        if self.shared or not self.edition.plays_off:
            return tuple(seat for seat, count in enumerate(tokens) if count >= self.goal)
        leaders = _leaders(tokens)
        return leaders if closed or len(leaders) == 1 else ()

    @property
    def play_off(self) -> tuple[int, ...]:
        """The seats that are tied at the goal or beyond, and play on until one is ahead."""
        tokens = self.tokens
        return _leaders(tokens) if max(tokens) >= self.goal and not self.winners else ()

    @property
    def face_up(self) -> bool:
        """Whether the match uses the face-up house rule, which applies whenever two are present."""
        return any(round_.deal.face_up for round_ in self.rounds)

    @property
    def next_starters(self) -> tuple[int, ...]:
        """Who may start the next round: one seat, or several to choose among at random."""
        return self.starters_among(self.play_off or self.round.deal.present)

    def starters_among(self, present: Collection[int]) -> tuple[int, ...]:
        """If no winner of the round is present, the start passes clockwise from the first of them.

        After a drawn round it passes clockwise from that round's starter.
        """
        deal = self.round.deal
        if not self.round.winners:
            return (_clockwise_from(deal.starter + 1, present),) if self.round.over else ()
        if not (winners := tuple(seat for seat in self.round.winners if seat in present)):
            return (_clockwise_from(_clockwise_from(deal.starter, self.round.winners), present),)
        return winners if deal.edition.random_next_starter else (_clockwise_from(deal.starter, winners),)

    def seat_view(self, seat: int) -> SeatView:
        """The round's view, with the score. In a play-off the goal is the next token."""
        earlier = self._earlier_tokens()
        score = Score(max(self.goal, max(earlier) + 1), earlier, self.last_round == len(self.rounds))
        return self.round.seat_view(seat)._replace(score=score)

    def after(self, move: Move) -> Match:
        if self.winners:
            raise IllegalMove("match_over")
        return self.at(self.round.after(move))

    def step(self, move: Move) -> Match:
        """See `Round.step`."""
        if self.winners:
            raise IllegalMove("match_over")
        return self.at(self.round.step(move))

    def at(self, round_: Round) -> Match:
        """The match with its last round at another point."""
        return self._replace(rounds=(*self.rounds[:-1], round_))

    def next_round(
        self, rng: Random, absent: Collection[int] | None = None, players: int | None = None
    ) -> Match:
        """Deal the next round, by default to the same seats. A play-off is dealt only to those in it."""
        self._check_between_rounds()
        last = self.round.deal
        players = last.players if players is None else players
        if level := self.play_off:
            absent = [seat for seat in range(players) if seat not in level]
        absent = last.absent if absent is None else tuple(sorted(absent))
        check_absent(players, absent)
        present = [seat for seat in range(players) if seat not in absent]
        self._check_present(players, present)
        starter, face_up = rng.choice(self.starters_among(present)), self.face_up and len(present) == 2
        return self.with_round(Deal.shuffled(last.edition, players, rng, starter, face_up, absent))

    def with_round(self, deal: Deal) -> Match:
        self._check_same_game(deal)  # first, or another edition's deal would be blamed on its deck
        return self.followed_by(Round.dealt(deal))

    def followed_by(self, round_: Round) -> Match:
        """As `with_round`, for a round that has been dealt already."""
        self._check_same_game(deal := round_.deal)
        self._check_present(deal.players, deal.present)
        pairs = (one.deal for one in self.rounds if len(one.deal.present) == 2)
        if len(deal.present) == 2 and next(pairs, deal).face_up != deal.face_up:
            raise Malformed("rounds_differ")
        if deal.starter not in self.starters_among(deal.present):
            raise Malformed("winner_must_start", seat=deal.starter)
        # A last round that leaves everyone without a token settles nothing, so the next one is the last.
        last_round = self.last_round and len(self.rounds) + 1
        return self._replace(rounds=(*self.rounds, round_), last_round=last_round)

    def finished(self) -> Match:
        """The match ended now, even in mid-round. Raises IllegalMove until someone has a token."""
        if self.winners:
            raise IllegalMove("match_over")
        if not any(self.tokens):
            raise IllegalMove("round_not_over")
        return self._replace(stopped=True)

    def with_last_round(self) -> Match:
        """The match set to end with this round or, between rounds, with the next."""
        if self.winners:
            raise IllegalMove("match_over")
        return self._replace(last_round=len(self.rounds) + self.round.over)

    def _check_same_game(self, deal: Deal) -> None:
        self._check_between_rounds()
        if deal.edition is not self.edition:
            raise Malformed("rounds_differ")

    def _check_present(self, players: int, present: Collection[int]) -> None:
        if players < self.round.deal.players:
            raise Malformed("rounds_differ")
        if not (level := self.play_off):
            check_players(self.edition, len(present))
        elif tuple(present) != level:
            absent = [seat for seat in range(players) if seat not in present]
            raise Malformed("wrong_value", field="absent", value=absent)

    def _earlier_tokens(self) -> tuple[int, ...]:
        tokens = [0] * self.round.deal.players
        for round_ in self.rounds[:-1]:  # it may have had fewer seats
            for seat, gained in enumerate(round_.tokens):
                tokens[seat] += gained
        return tuple(tokens)

    def _score(self) -> _Score:
        before, last = self._earlier_tokens(), self.round
        at_once = list(before)
        within_reach = max(before) + max(last.tokens) >= self.goal
        for event in last.events if within_reach else ():
            if type(event) is Ended:
                break
            if type(event) is Earned:
                at_once[event.seat] += 1
                if at_once[event.seat] >= self.goal:
                    return _Score(tuple(at_once), cut_short=True)
        return _Score(tuple(map(sum, zip(before, last.tokens, strict=True))), cut_short=False)

    def _check_between_rounds(self) -> None:
        if self.winners:
            raise IllegalMove("match_over")
        if not self.round.over:
            raise IllegalMove("round_not_over")


def _leaders(tokens: tuple[int, ...]) -> tuple[int, ...]:
    most = max(tokens)
    return tuple(seat for seat, count in enumerate(tokens) if count == most)


def _clockwise_from(first: int, seats: Collection[int]) -> int:
    return min(seats, key=lambda seat: (seat < first, seat))
