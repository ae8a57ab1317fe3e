"""A round in mid-move: the only mutable thing in the engine, and the verbs that cards are written in."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from .events import (
    Backed,
    Compared,
    Discarded,
    Drew,
    Earned,
    Event,
    Guessed,
    Marked,
    Played,
    Protected,
    Saw,
    Traded,
    WentOut,
)

if TYPE_CHECKING:
    from .card import Card
    from .moves import Play
    from .round import Round

# These events take few different values, and finding one again is quicker than building it.
drew, played, guessed, went_out = cache(Drew), cache(Played), cache(Guessed), cache(WentOut)
protected, marked, backed = cache(Protected), cache(Marked), cache(Backed)


class Draft:
    """Lives for one call of `Round.after`. The fields are the round's."""

    def __init__(self, round_: Round) -> None:
        self.edition = round_.deal.edition
        self.hands = list(round_.hands)
        self.discards = list(round_.discards)
        self.pile = round_.pile
        self.aside = round_.aside
        self.still_in = round_.still_in
        self.protected = round_.protected
        self.bets = round_.bets
        self.tokens = round_.tokens
        self.mover = round_.mover
        # The rest start afresh with each move.
        self.events: list[Event] = []
        self.mark: int | None = None
        self.pending: Card | None = None
        self.turn: int | None = None
        self.winners: tuple[int, ...] = ()

    def draw(self, seat: int) -> None:
        if self.pile:
            card, self.pile = self.pile[0], self.pile[1:]
        else:
            card, self.aside = self.aside[0], self.aside[1:]
        self.hands[seat] += (card,)
        self.events.append(drew(seat, "effect", card))

    def discard_and_draw(self, seat: int) -> None:
        (card,) = self.hands[seat]
        self.hands[seat] = ()
        self.discards[seat] += (card,)
        self.events.append(Discarded(seat, card))
        if card.fatal:
            self.put_out(seat)
        else:
            self.draw(seat)

    def put_out(self, seat: int) -> None:
        hand = self.hands[seat]
        self.events.append(went_out(seat, hand[0] if hand else None))
        for card in self.discards[seat]:
            if card.token_when_out:
                self.earn(seat, card)
        self.discards[seat] += hand
        self.hands[seat] = ()
        self.still_in = without(self.still_in, seat)

    def guess(self, seat: int, play: Play) -> bool:
        (target,), guess = play.targets, play.guess
        hit = self.edition.values[self.hands[target][0]] == guess
        self.events.append(guessed(seat, target, guess, hit))
        return hit

    def look(self, seat: int, target: int) -> None:
        self.events.append(Saw(seat, target, self.hands[target][0]))

    def compare(self, seat: int, target: int, *, higher_loses: bool) -> None:
        cards = (self.hands[seat][0], self.hands[target][0])
        mine, theirs = self.edition.values[cards[0]], self.edition.values[cards[1]]
        loser = None
        if mine != theirs:
            higher, lower = (seat, target) if mine > theirs else (target, seat)
            loser = higher if higher_loses else lower
        self.events.append(Compared(seat, target, loser, higher_loses, cards))
        if loser is not None:
            self.put_out(loser)

    def trade(self, seat: int, target: int) -> None:
        hands = self.hands
        self.events.append(Traded(seat, target, (hands[seat][0], hands[target][0])))
        hands[seat], hands[target] = hands[target], hands[seat]

    def protect(self, seat: int) -> None:
        self.protected += (seat,)
        self.events.append(protected(seat))

    def put_mark(self, seat: int, target: int) -> None:
        self.mark = target
        self.events.append(marked(seat, target))

    def back(self, seat: int, target: int) -> None:
        self.bets += ((seat, target),)
        self.events.append(backed(seat, target))

    def earn(self, seat: int, card: Card) -> None:
        self.give_token(seat)
        self.events.append(Earned(seat, card))

    def give_token(self, seat: int) -> None:
        tokens = list(self.tokens)
        tokens[seat] += 1
        self.tokens = tuple(tokens)

    def ask(self, seat: int, card: Card) -> None:
        """Hold the turn open for `card`'s follow-up, which `seat` decides."""
        self.pending, self.turn = card, seat


@cache
def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    index = seats.index(seat)
    return seats[:index] + seats[index + 1 :]
