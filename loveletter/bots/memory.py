"""What a seat has learned about each hidden card, from the events that it witnessed.

Each hidden card has a likelihood for every kind: how well that kind explains what was seen. The chance of a
whole deal is the product of its cards' likelihoods and of the ways to draw them from the unseen cards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from ..engine import Card, Play, SeatView
from ..engine.clues import after_comparison, after_guess, cards_to_draw
from ..engine.events import (
    Ambushed,
    Answered,
    Backed,
    Cancelled,
    Compared,
    Discarded,
    Drew,
    Earned,
    Ended,
    Event,
    Fell,
    Guessed,
    Marked,
    Played,
    Protected,
    PutUnder,
    Saw,
    Traded,
    WentOut,
)
from .bitsets import bits
from .rules import PerCard, RuleTables, chances, dot, rules_of, times


@dataclass(eq=False, slots=True)
class Held:
    """One hidden card. What is known of it travels with it."""

    likelihoods: PerCard
    public: PerCard
    """The likelihoods for an onlooker, who sees only the table and draws no conclusions from choices."""
    seen_by: int = 0
    """A bit for each seat that knows the card."""
    plays: tuple[Play, ...] = ()
    """The plays that its holders made while they kept it."""
    tied_with: "Held | None" = None

    def untie(self) -> None:
        if self.tied_with:
            self.tied_with.tied_with = None
        self.tied_with = None


Reader = Callable[["Memory", int, Play | None], PerCard]
"""Gives how likely a choice was, for each card that the seat may have kept. None is a Chancellor's."""


class Memory:
    def __init__(self, view: SeatView, reader: Reader | None = None) -> None:
        table = view.table
        self.view, self._reader = view, reader
        self.rules: RuleTables = rules_of(table.edition)
        self.hands: list[list[Held]] = [[] for _ in range(table.players)]
        self.hidden = list(self.rules.copies)
        """How many of each card are not face up."""
        for card in table.face_up:
            self.hidden[self.rules.index[card]] -= 1
        self._anything = [1.0] * len(self.hidden)
        self.pile: list[Card | None] = [None] * cards_to_draw(table)
        """Top first, with the cards that this seat put under it."""
        self.protected: list[int] = []
        self._last_played: Card | None = None
        for event in view.events:
            self._witness(event)

    def unseen(self) -> list[int]:
        """How many of each card may be in an opponent's hand or in an unknown place."""
        counts = list(self.hidden)
        for card in (*self.view.hand, *self.pile):
            if card:
                counts[self.rules.index[card]] -= 1
        return counts

    def odds(self) -> dict[int, list[float]]:
        """For each opponent still in, the chance of each card."""
        view, counts = self.view, self.unseen()
        unsure = {seat: self.hands[seat][0].likelihoods for seat in view.table.still_in if seat != view.seat}
        odds: dict[int, list[float]] = {seat: [] for seat in unsure}
        while True:  # a card that is certainly here is not there, which may settle another hand
            alone = {seat: chances(times(likelihoods, counts)) for seat, likelihoods in unsure.items()}
            seat = next((seat for seat in alone if max(alone[seat]) == 1), None)
            if seat is None:
                break
            odds[seat] = alone[seat]
            counts[alone[seat].index(1)] -= 1
            del unsure[seat]
        left = {seat: [1 - p / (n or 1) for p, n in zip(alone[seat], counts, strict=True)] for seat in alone}
        for seat, likelihoods in alone.items():
            for other in alone:
                if other != seat:
                    likelihoods = times(likelihoods, left[other])
            odds[seat] = chances(likelihoods)
        return odds

    def _witness(self, event: Event) -> None:
        rules = self.rules
        match event:
            case Drew(seat, _, card):
                known = (self.pile.pop(0) if self.pile else None) or card
                self.hands[seat].append(Held(self._only(known), self._anything))
            case Played(seat, play):
                self._played(seat, play)
            case Guessed(_, target, guess, hit):
                self._narrow_in_public(
                    target, self._among(after_guess(rules.edition, self._last_played, guess, hit))
                )
            case Saw(seat, target, card):
                self._show(target, seat, card)
            case Compared():
                self._compared(event)
            case Traded(seat, target, cards):
                given, taken = cards or (None, None)
                self._show(seat, seat, given)
                self._show(target, target, taken)
                self.hands[seat], self.hands[target] = self.hands[target], self.hands[seat]
            case Ambushed(_, target, card):
                self._narrow_in_public(target, self._only(card))
            case Discarded(seat, card) | WentOut(seat, card):
                if card:
                    self._narrow_in_public(seat, self._only(card))
                    self.hidden[rules.index[card]] -= 1
                self.hands[seat] = []
            case Fell(seat, card, other):
                self._narrow_in_public(seat, self._among(frozenset((card, other))))
                for fallen in (card, other):
                    self.hidden[rules.index[fallen]] -= 1
            case PutUnder(seat, returned, kept, bottom):
                self.hands[seat] = [Held(self._only(kept) if kept else self._one_of(seat), self._anything)]
                self.pile += bottom or [None] * returned
            case Protected(seat):
                self.protected.append(seat)
            case Answered() | Marked() | Backed() | Earned() | Cancelled() | Ended():
                pass  # they tell nothing of a hand, or come when nothing is left to decide
            case _:
                assert_never(event)

    def _played(self, seat: int, play: Play) -> None:
        rules = self.rules
        card, (old, new) = rules.index[play.card], self.hands[seat]
        self._last_played = play.card
        self.hidden[card] -= 1
        self.protected = [other for other in self.protected if other != seat]
        even_odds = rules.even_odds[card]
        likely = self._reader(self, seat, play) if self._reader and seat != self.view.seat else even_odds
        # The card kept is the old one if the new one was played, and the other way round.
        stayed = [weight * new.likelihoods[card] for weight in old.likelihoods]
        came = [weight * old.likelihoods[card] for weight in new.likelihoods]
        likelihoods = [(one + other) * p for one, other, p in zip(stayed, came, likely, strict=True)]
        public = [(weight + old.public[card]) * p for weight, p in zip(old.public, even_odds, strict=True)]
        if not new.likelihoods[card]:
            self._narrow_tied(old, self._only(play.card))
        if old.likelihoods[card]:  # a card that tied may be the one that has just gone
            old.untie()
        stayed[card] = 0  # whoever knew of a card cannot tell its twin from it
        if dot(stayed, self.hidden) < dot(came, self.hidden) / 2:
            old.seen_by = 0
        old.likelihoods, old.public, old.plays = chances(likelihoods), chances(public), (*old.plays, play)
        self.hands[seat] = [old]

    def _one_of(self, seat: int) -> PerCard:
        """The likelihoods of whichever card `seat` kept from its hand."""
        likelihoods = [0.0] * len(self.hidden)
        for held in self.hands[seat]:
            total = dot(held.likelihoods, self.hidden)
            likelihoods = [
                so_far + weight / total for so_far, weight in zip(likelihoods, held.likelihoods, strict=True)
            ]
        return times(likelihoods, self._reader(self, seat, None)) if self._reader else likelihoods

    def _compared(self, event: Compared) -> None:
        seat, target = event.seat, event.target
        seats_card, targets_card = event.cards or (None, None)
        self._show(seat, target, seats_card)
        self._show(target, seat, targets_card)
        if event.loser is None:
            first, second = self.hands[seat][0], self.hands[target][0]
            first.likelihoods, second.likelihoods = (
                times(first.likelihoods, self._matching(second.likelihoods)),
                times(second.likelihoods, self._matching(first.likelihoods)),
            )
            first.public, second.public = (
                times(first.public, self._matching(second.public)),
                times(second.public, self._matching(first.public)),
            )
            first.untie()
            second.untie()
            first.tied_with, second.tied_with = second, first
        else:
            winner, possible = after_comparison(self.view.table, event)
            self._narrow_in_public(winner, self._among(possible))

    def _matching(self, likelihoods: PerCard, counts: PerCard = ()) -> PerCard:
        """For each card, the weight of the other hidden cards that have its value."""
        totals = dict.fromkeys(self.rules.values, 0.0)
        for value, weight, count in zip(self.rules.values, likelihoods, counts or self.hidden, strict=True):
            totals[value] += weight * count
        return [max(0.0, totals[value] - w) for value, w in zip(self.rules.values, likelihoods, strict=True)]

    def _show(self, seat: int, to: int, card: Card | None) -> None:
        held = self.hands[seat][0]
        held.seen_by |= 1 << to
        if card:
            held.likelihoods = self._only(card)
            self._narrow_tied(held, held.likelihoods)

    def _narrow_in_public(self, seat: int, fits: PerCard) -> None:
        held = self.hands[seat][0]
        held.likelihoods, held.public = times(held.likelihoods, fits), times(held.public, fits)
        self._narrow_tied(held, fits)
        if len({value for value, fit in zip(self.rules.values, fits, strict=True) if fit}) == 1:
            held.seen_by = bits(range(len(self.hands)))

    def _narrow_tied(self, held: Held, fits: PerCard) -> None:
        if tied := held.tied_with:
            twins = self._matching([bool(one) for one in times(held.likelihoods, fits)], self.rules.copies)
            tied.likelihoods = times(tied.likelihoods, [count > 0 for count in twins])

    def _among(self, cards: frozenset[Card]) -> PerCard:
        return [card in cards for card in self.rules.edition.cards]

    def _only(self, card: Card | None) -> PerCard:
        if card is None:
            return self._anything
        likelihoods = [0.0] * len(self.hidden)
        likelihoods[self.rules.index[card]] = 1.0
        return likelihoods
