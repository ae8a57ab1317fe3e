"""The rules of an imagined round, and what its players learn as it goes.

A second copy of the rules, in plain integers, since this is where Hard's time goes. It follows the effects
that `rules` found on the engine, and `tests/bots/test_rollout.py` holds it to the engine move by move.
"""

from collections.abc import Sequence
from functools import cache

from ..engine.cards.of_2019 import CHANCELLOR_DRAWS
from .bitsets import seats_in
from .determinisation import Determinisation
from .effects import (
    BETS,
    COMPARES,
    EARNS,
    EARNS_IF_ALONE,
    I_GO_OUT,
    I_KEEP_ONE,
    I_REDRAW,
    I_SEE,
    MARKS,
    PROTECTS,
    THEY_GO_OUT,
    THEY_MAY_REDRAW,
    THEY_REDRAW,
    THEY_SEE,
    TRADES,
)
from .habits import play_likelihoods
from .rules import PerCard, RuleTables, times
from .start import SearchStart


class Rollout:
    """The fields are those of `SearchStart` and of a `Determinisation`."""

    def __init__(self, rules: RuleTables, start: SearchStart, deal: Determinisation) -> None:
        self.rules, self._play_likelihoods = rules, play_likelihoods(rules)
        self.hands, self.pile, self.aside = list(deal.hands), list(deal.pile), deal.aside
        self.hidden, self.seen_by = list(start.hidden), list(start.seen_by)
        self.likelihoods, self.suspects = list(start.likelihoods), start.suspects
        self.totals, self.bonuses = list(start.totals), list(start.bonuses)
        self.mover, self.still_in, self.protected = start.mover, start.still_in, start.protected
        self.mark, self.claims, self.insured, self.bets = start.mark, start.claims, start.insured, start.bets
        self.stakes = start.stakes
        self.earners: list[int] = []
        """A seat for each token that a card has given since the start."""
        self.to_keep_from: Sequence[int] = ()
        """The mover's cards, while `keep` is due."""
        self.asked: int | None = None
        """The seat whose `answer` is due."""

    @property
    def over(self) -> bool:
        """Whether the round is over. Ask this only between turns."""
        return not self.pile or self.still_in.bit_count() == 1

    def begin_turn(self) -> int:
        """Returns the card that the next player draws."""
        players = len(self.hands)
        seat = (self.mover + 1) % players
        while not self.still_in >> seat & 1:
            seat = (seat + 1) % players
        self.mover = seat
        self.protected &= ~(1 << seat)
        return self.pile.pop()

    def play(self, card: int, kept: int, targets: Sequence[int], guess: int | None) -> None:
        """`targets` are as in an `Action`."""
        rules, seat = self.rules, self.mover
        # What the table knew of the old card fades, in so far as it may be the one that was played.
        before = self.likelihoods[seat]
        was_played = before[card]
        if self.hands[seat] == card:
            self.seen_by[seat] = 0
        if was_played:
            self.suspects &= ~(1 << seat)
        self.likelihoods[seat] = [
            (stayed + was_played) * chosen
            for stayed, chosen in zip(before, self._play_likelihoods[card], strict=False)
        ]
        self.hands[seat] = kept
        self.mark = None
        self._discard(seat, card)
        if not targets:
            self._affect_oneself(seat, rules.on_nobody[card])
        elif targets[0] == seat:
            self._affect_oneself(seat, rules.on_oneself[card][kept])
        elif len(targets) > 1 and rules.swaps[card]:
            looked_at, other = targets
            self._trade(looked_at, other)
            self.seen_by[looked_at] |= 1 << seat
        else:
            for target in targets:
                if self.still_in >> seat & 1:
                    self._affect(seat, card, target, guess)

    def fall(self, drawn: int) -> None:
        self.hidden[drawn] -= 1
        self._put_out(self.mover)

    def keep(self, kept: int, bottom: Sequence[int]) -> None:
        """Keep one card and put the others under the pile, with the last of `bottom` lowest."""
        self.to_keep_from = ()
        self.pile = [*reversed(bottom), *self.pile]
        self._take(self.mover, kept)

    def answer(self, seat: int, redraw: bool) -> None:
        self.asked = None
        if redraw:
            self._redraw(seat)

    def end(self) -> Sequence[int]:
        """Pays the cards' tokens of a round that is over, and returns its winners."""
        winners: Sequence[int] = seats_in(self.still_in)
        if len(winners) > 1:
            winners = self._showdown(winners)
        claimants = seats_in(self.claims & self.still_in)
        if len(claimants) == 1:
            self.earners += claimants
        for seat, target in self.bets:
            if target in winners:
                self.earners.append(seat)
        return winners

    def _showdown(self, seats: Sequence[int]) -> list[int]:
        rules, hands = self.rules, self.hands
        shown, break_ties = [hands[seat] for seat in seats], rules.edition.discards_break_ties
        standings = {
            seat: (rules.values[hands[seat]] + self.bonuses[seat], self.totals[seat] if break_ties else 0)
            for seat in seats
            if rules.yields_to[hands[seat]] not in shown
        }
        best = max(standings.values())
        leaders = [seat for seat, standing in standings.items() if standing == best]
        return [] if rules.edition.ties_are_draws and len(leaders) > 1 else leaders

    def _affect_oneself(self, seat: int, effect: int) -> None:
        if effect & PROTECTS:
            self.protected |= 1 << seat
        if effect & MARKS:
            self.mark = seat
        if effect & EARNS:
            self.earners.append(seat)
        if effect & I_GO_OUT:
            self._put_out(seat)
        elif effect & I_REDRAW:
            self._redraw(seat)
        elif effect & I_KEEP_ONE and self.pile:
            drawn = [self.pile.pop() for _ in range(min(CHANCELLOR_DRAWS, len(self.pile)))]
            self.to_keep_from = [self.hands[seat], *drawn]

    def _affect(self, seat: int, card: int, target: int, guess: int | None) -> None:
        rules, likelihoods = self.rules, self.likelihoods
        mine, theirs = self.hands[seat], self.hands[target]
        effects = rules.on_hit[card] if rules.values[theirs] == guess else rules.on_miss[card]
        effect = effects[mine][theirs]
        if not effect:
            if guess is not None:
                likelihoods[target] = times(likelihoods[target], _all_but(rules, guess))
            return
        if effect & EARNS:
            self.earners.append(seat)
        if effect & COMPARES:  # the table learns which cards would have given this result
            likelihoods[seat] = times(likelihoods[seat], [row[theirs] == effect for row in effects])
            likelihoods[target] = times(likelihoods[target], [other == effect for other in effects[mine]])
            self.suspects |= 1 << seat | 1 << target
        if effect & TRADES:
            self._trade(seat, target)
        if effect & I_SEE:
            self.seen_by[target] |= 1 << seat
        if effect & THEY_SEE:
            self.seen_by[seat] |= 1 << target
        if effect & THEY_GO_OUT:
            self._put_out(target)
        elif effect & THEY_REDRAW:
            self._redraw(target)
        elif effect & THEY_MAY_REDRAW:
            self.seen_by[target] = self.still_in
            self.asked = target
        if effect & I_GO_OUT:
            self._put_out(seat)
        elif effect & I_REDRAW:
            self._redraw(seat)
        if effect & PROTECTS:
            self.protected |= 1 << seat
        if effect & MARKS:
            self.mark = target
        if effect & BETS:
            self.bets += ((seat, target),)

    def _redraw(self, seat: int) -> None:
        card = self.hands[seat]
        if self.rules.fatal[card]:
            self._put_out(seat)
        else:
            self._discard(seat, card)
            self._take(seat, self.pile.pop() if self.pile else self.aside)

    def _take(self, seat: int, card: int) -> None:
        """Give `seat` a card that nobody else knows anything about."""
        self.hands[seat], self.seen_by[seat], self.likelihoods[seat] = card, 0, [1.0] * len(self.hidden)
        self.suspects &= ~(1 << seat)

    def _trade(self, seat: int, other: int) -> None:
        hands, seen_by, likelihoods = self.hands, self.seen_by, self.likelihoods
        hands[seat], hands[other] = hands[other], hands[seat]
        seen_by[seat], seen_by[other] = seen_by[other] | 1 << other, seen_by[seat] | 1 << seat
        likelihoods[seat], likelihoods[other] = likelihoods[other], likelihoods[seat]

    def _discard(self, seat: int, card: int) -> None:
        rules = self.rules
        self.hidden[card] -= 1
        self.totals[seat] += rules.values[card]
        self.bonuses[seat] += rules.bonus[card]
        if rules.token_when_out[card]:
            self.insured |= 1 << seat
        if rules.on_nobody[card] & EARNS_IF_ALONE:
            self.claims |= 1 << seat

    def _put_out(self, seat: int) -> None:
        self.hidden[self.hands[seat]] -= 1
        self.still_in &= ~(1 << seat)
        if self.insured >> seat & 1:
            self.earners.append(seat)


@cache
def _all_but(rules: RuleTables, guess: int) -> PerCard:
    return [float(value != guess) for value in rules.values]
