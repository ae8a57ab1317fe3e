"""An imagined round, played to its end by habit. Each player in it acts only on what they would know.

It follows the effects that `rules` found on the engine, in plain integers, since this is where Hard's time
goes. Sets of seats are bits.
"""

from collections.abc import Sequence
from functools import cache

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
from .habits import KNOWN, NOBODY, ONESELF, STRANGER, habit, stage_of, tells
from .rules import Rules, Weights, times
from .worlds import Start, World

# How a player's strength is judged when a playout stops early: round figures, near to what playing on gives.
HIGH_CARD, GUESS_IN_HAND, SEEN, PROTECTED, BONUS = 1.4, 0.5, 0.65, 1.5, 0.15


@cache
def _seats(bits: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(bits.bit_length()) if bits >> seat & 1)


class Playout:
    def __init__(self, rules: Rules, start: Start, world: World) -> None:
        self.rules, self.me, self.world = rules, start.me, world
        self.tells = tells(rules)
        self.hands, self.pile = list(world.hands), list(world.pile)
        self.hidden, self.seen_by, self.weights = list(start.hidden), list(start.seen_by), list(start.weights)
        self.totals, self.bonuses = list(start.totals), list(start.bonuses)
        self.still_in, self.protected, self.suspects = start.still_in, start.protected, start.suspects
        self.claims, self.insured, self.bets = start.claims, start.insured, start.bets
        self.mark = -1
        self.extra = 0.0
        """The worth to me of the tokens that cards have given, to me or to others."""
        self.won = 0.0
        """My chance of being among the winners, once finished."""
        self.turns = 0

    def finish(self, seat: int) -> float:
        """Play on from the turn after `seat`'s, and return my share of the win.

        A crowded round with far to go is judged after my next turn: the rest would be mostly luck.
        """
        rules, hands, pile, seen_by, me = self.rules, self.hands, self.pile, self.seen_by, self.me
        players, luck = len(hands), self.world.luck
        while pile and self.still_in & (self.still_in - 1):
            still_in = self.still_in
            if not still_in >> me & 1 and not self.bets:
                return 0.0
            seat = (seat + 1) % players
            while not still_in >> seat & 1:
                seat = (seat + 1) % players
            self.turns += 1
            bit = 1 << seat
            self.protected &= ~bit
            exposed = still_in & ~(self.protected | bit)
            if self.mark >= 0:
                exposed &= 1 << self.mark
            known, strangers = -1, exposed
            for other in _seats(exposed):
                if seen_by[other] & bit:
                    strangers ^= 1 << other
                    if known < 0 or hands[other] > hands[known]:
                        known = other
            old, new = hands[seat], pile.pop()
            best, other_way, chance = habit(
                rules,
                stage_of(len(pile), still_in.bit_count()),
                old,
                new,
                seen_by[seat] & still_in & ~bit != 0,
                hands[known] if known >= 0 else -1,
                2 if strangers & (strangers - 1) else 1 if strangers else 0,
            )
            roll = luck[len(pile)]
            card, kept, whom = best if seat == me or roll < chance else other_way
            targets: Sequence[int] = ()
            guess = -1
            if whom == KNOWN:
                targets = (known,)
                if rules.guesses[card]:
                    guess = rules.values[hands[known]]
            elif whom == ONESELF:
                targets = (seat,)
            elif whom == STRANGER:
                guesses = rules.guesses[card]
                choice = _seats((guesses and strangers & self.suspects) or strangers)
                targets = (choice[int(roll * 5040) % len(choice)],)
                if guesses:
                    guess = self._guess(seat, card, kept, targets[0])
            elif whom != NOBODY:
                choice = _seats(strangers)
                first = int(roll * 5040) % len(choice)
                targets = (choice[first], choice[first - 1])
            self.play(seat, card, kept, targets, guess)
            if seat == me and 2 < self.still_in.bit_count() <= len(pile):
                return self._prospects()
        return self._showdown()

    def play(self, seat: int, card: int, kept: int, targets: Sequence[int], guess: int) -> None:
        rules, bit = self.rules, 1 << seat
        weights = self.weights[seat]
        played = weights[card]
        if self.hands[seat] == card:
            self.seen_by[seat] = 0
        if played:
            self.suspects &= ~bit
        self.weights[seat] = [(w + played) * p for w, p in zip(weights, self.tells[card], strict=False)]
        self.hands[seat] = kept
        self.mark = -1
        self._discard(seat, card)
        if not targets:
            self._affect_oneself(seat, rules.on_nobody[card])
        elif targets[0] == seat:
            self._affect_oneself(seat, rules.on_oneself[card][kept])
        elif len(targets) > 1 and rules.swaps[card]:
            self._trade(targets[0], targets[1])
            self.seen_by[targets[0]] |= bit
        else:
            for target in targets:
                if self.still_in & bit:
                    self._affect(seat, card, target, guess)

    def redraw(self, seat: int) -> None:
        card = self.hands[seat]
        if self.rules.fatal[card]:
            self._put_out(seat)
        else:
            self._discard(seat, card)
            self.take(seat, self.pile.pop() if self.pile else self.world.aside)

    def take(self, seat: int, card: int) -> None:
        """Give `seat` a card that nobody else knows anything about."""
        self.hands[seat], self.seen_by[seat], self.weights[seat] = card, 0, [1.0] * len(self.hidden)
        self.suspects &= ~(1 << seat)

    def _affect_oneself(self, seat: int, effect: int) -> None:
        if effect & PROTECTS:
            self.protected |= 1 << seat
        if effect & MARKS:
            self.mark = seat
        if effect & EARNS:
            self._earn(seat)
        if effect & I_GO_OUT:
            self._put_out(seat)
        elif effect & I_REDRAW:
            self.redraw(seat)
        elif effect & I_KEEP_ONE and self.pile:
            *returned, kept = sorted([self.hands[seat], *self.pile[-2:]])
            self.pile[:] = returned + self.pile[:-2]
            self.take(seat, kept)

    def _affect(self, seat: int, card: int, target: int, guess: int) -> None:
        rules = self.rules
        mine, theirs = self.hands[seat], self.hands[target]
        effects = rules.on_hit[card] if rules.values[theirs] == guess else rules.on_miss[card]
        effect = effects[mine][theirs]
        if not effect:
            if guess >= 0:
                self.weights[target] = times(self.weights[target], _all_but(rules, guess))
            return
        if effect & EARNS:
            self._earn(seat)
        if effect & COMPARES:  # the table learns which cards would have given this result
            self.weights[seat] = times(self.weights[seat], [row[theirs] == effect for row in effects])
            self.weights[target] = times(self.weights[target], [other == effect for other in effects[mine]])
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
            self.redraw(target)
        elif effect & THEY_MAY_REDRAW:
            self.seen_by[target] = self.still_in
            if not rules.fatal[theirs] and (len(self.pile) > 1 or rules.ranks[theirs] < 0.7):
                self.redraw(target)
        if effect & I_GO_OUT:
            self._put_out(seat)
        elif effect & I_REDRAW:
            self.redraw(seat)
        if effect & PROTECTS:
            self.protected |= 1 << seat
        if effect & MARKS:
            self.mark = target
        if effect & BETS:
            self.bets += ((seat, target),)

    def _guess(self, seat: int, card: int, kept: int, target: int) -> int:
        rules, hidden, weights = self.rules, self.hidden, self.weights[target]
        reads = seat == self.me or self.world.readers
        floor = -1 if self.pile else rules.values[kept]  # at the very end, a lower card is no danger
        totals = [0.0] * (rules.values[-1] + 1)
        for theirs, value in rules.nameable:
            if weights[theirs] and value >= floor:
                count = hidden[theirs] - (theirs == kept) - (theirs == card)
                totals[value] += count * weights[theirs] if reads else count * (1 + value / 32)
        best = max(totals)
        return totals.index(best) if best else rules.values[-1]

    def _trade(self, seat: int, other: int) -> None:
        hands, seen_by, weights = self.hands, self.seen_by, self.weights
        hands[seat], hands[other] = hands[other], hands[seat]
        seen_by[seat], seen_by[other] = seen_by[other] | 1 << other, seen_by[seat] | 1 << seat
        weights[seat], weights[other] = weights[other], weights[seat]

    def _discard(self, seat: int, card: int) -> None:
        rules = self.rules
        self.hidden[card] -= 1
        self.totals[seat] += rules.values[card]
        self.bonuses[seat] += rules.bonus[card]
        if rules.insures[card]:
            self.insured |= 1 << seat
        if rules.on_nobody[card] & EARNS_IF_ALONE:
            self.claims |= 1 << seat

    def _put_out(self, seat: int) -> None:
        self.hidden[self.hands[seat]] -= 1
        self.still_in &= ~(1 << seat)
        if self.insured >> seat & 1:
            self._earn(seat)

    def _earn(self, seat: int, chance: float = 1.0) -> None:
        self.extra += chance * ((seat == self.me) - 1 / len(self.hands))

    def _showdown(self) -> float:
        rules = self.rules
        winners: Sequence[int] = _seats(self.still_in)
        if len(winners) > 1:
            shown, ties = [self.hands[seat] for seat in winners], rules.edition.discards_break_ties
            scores = [
                (rules.values[card] + self.bonuses[seat]) * 1000 + self.totals[seat] * ties
                if rules.yields_to[card] not in shown
                else -1
                for seat, card in zip(winners, shown, strict=False)
            ]
            best = max(scores)
            winners = [seat for seat, score in zip(winners, scores, strict=False) if score == best]
        if (claims := self.claims & self.still_in).bit_count() == 1:
            self._earn(claims.bit_length() - 1)
        for seat, target in self.bets:
            if target in winners:
                self._earn(seat)
        self.won = float(self.me in winners)
        return self.won / len(winners)

    def _prospects(self) -> float:
        """My chance of winning from here, at a glance."""
        rules, hands, still_in = self.rules, self.hands, self.still_in
        high = HIGH_CARD * still_in.bit_count() / len(self.pile)
        strengths = {
            seat: (1 + high * rules.ranks[hands[seat]] ** 4 + GUESS_IN_HAND * rules.guesses[hands[seat]])
            * (SEEN if self.seen_by[seat] & still_in & ~(1 << seat) else 1)
            * (PROTECTED if self.protected >> seat & 1 else 1)
            * (1 + BONUS * self.bonuses[seat])
            for seat in _seats(still_in)
        }
        total = sum(strengths.values())
        for seat in _seats(self.claims & still_in):  # more players last to the end than win there
            self._earn(seat, 1.5 * strengths[seat] / total)
        for seat in _seats(self.insured & still_in):
            self._earn(seat, 1 - 1.5 * strengths[seat] / total)
        for seat, target in self.bets:
            self._earn(seat, strengths.get(target, 0.0) / total)
        self.won = strengths.get(self.me, 0.0) / total
        return self.won


@cache
def _all_but(rules: Rules, guess: int) -> Weights:
    return [float(value != guess) for value in rules.values]
