"""What a seat with a perfect memory knows for certain, worked out from its view alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from .card import Card
from .clues import after_comparison, after_guess, cards_to_draw, kept_beside
from .events import (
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
from .views import SeatView


class Note(NamedTuple):
    """About the card that an opponent holds; in mid-turn, about the one held before drawing."""

    seat: int
    possible: tuple[Card, ...]
    ruled_out: tuple[Card, ...]
    """Unseen cards that it cannot be."""
    mid_turn: bool
    seen: bool = False
    """The seat has seen this very card, and need not work it out."""


class Notes(NamedTuple):
    opponents: tuple[Note, ...]
    """One for each opponent who is still in."""
    seen_card: Card | None
    """The card of one's own that those in `seen_by` have seen."""
    seen_by: tuple[int, ...]
    pile: tuple[Card | None, ...]
    """The pile, top first, as far as it is known."""

    def without_conclusions(self) -> Notes:
        return self._replace(opponents=tuple(note for note in self.opponents if note.seen))


def unseen(view: SeatView) -> Counter[Card]:
    """How many of each card are neither face up nor in this seat's hand."""
    table = view.table
    counts = Counter(table.edition.deck)
    counts.subtract([*table.face_up, *view.hand, *(card for row in table.discards for card in row)])
    if ending := table.ending:
        counts.subtract(card for seat, card in enumerate(ending.hands) if card and seat != view.seat)
    return counts


def notes(view: SeatView) -> Notes:
    memory = _Memory(view)
    for event in view.events:
        memory.witness(event)
    return memory.notes()


@dataclass(eq=False)
class _Held:
    """One card in somebody's hand. What is known of it travels with it."""

    possible: set[Card]
    seen_by: set[int] = field(default_factory=set)
    tied_with: list[_Held] = field(default_factory=list)


class _Memory:
    def __init__(self, view: SeatView) -> None:
        self.view, self.edition = view, view.table.edition
        self.hands: list[list[_Held]] = [[] for _ in range(view.table.players)]
        self.hidden = Counter(self.edition.deck) - Counter(view.table.face_up)
        self.pile: list[Card | None] = [None] * cards_to_draw(view.table)
        self.last_played: Card | None = None

    def witness(self, event: Event) -> None:
        match event:
            case Drew(seat, _, card):
                known = (self.pile.pop(0) if self.pile else None) or card
                self.hands[seat].append(_Held({known} if known else set(self.hidden.elements())))
            case Played(seat, play):
                self._played(seat, play.card)
            case Guessed(_, target, guess, hit):
                self._narrow(target, after_guess(self.edition, self.last_played, guess, hit))
            case Ambushed(_, target, card):
                self._narrow(target, {card})
            case Saw(seat, target, card):
                self._shown(target, seat, card)
            case Compared():
                self._compared(event)
            case Traded(seat, target, cards):
                given, taken = cards or (None, None)
                self._shown(seat, seat, given)
                self._shown(target, target, taken)
                self.hands[seat], self.hands[target] = self.hands[target], self.hands[seat]
            case Discarded(seat, card) | WentOut(seat, card):
                if card:
                    self._narrow(seat, {card})
                    self.hidden[card] -= 1
                self.hands[seat] = []
            case Fell(seat, card, other):
                self._narrow(seat, {card, other})
                self.hidden.subtract((card, other))
            case PutUnder(seat, returned, kept, bottom):
                self._kept(seat, kept, bottom)
                self.pile += bottom or [None] * returned
            case Ended(hands=hands):
                for seat, card in enumerate(hands):
                    if card:
                        self._narrow(seat, {card})
            case Answered() | Protected() | Marked() | Backed() | Earned() | Cancelled():
                pass  # they tell nothing of a hand
            case _:
                assert_never(event)

    def _played(self, seat: int, card: Card) -> None:
        self.last_played = card
        old, new = self.hands[seat]
        if card not in self._may_be(old):
            kept = old
        elif card not in self._may_be(new):
            self._narrow(seat, {card})
            kept = new
        else:  # either may have been played, so what was known of the old one goes
            kept = _Held(old.possible | new.possible)
        self.hands[seat] = [kept]
        self.hidden[card] -= 1
        self._narrow(seat, kept_beside(self.edition, card))

    def _kept(self, seat: int, kept: Card | None, bottom: tuple[Card, ...] | None) -> None:
        hand = self.hands[seat]
        if kept and bottom and kept not in bottom:  # one's own choice, and no twin to confuse it with
            self.hands[seat] = [held for held in hand if kept in held.possible]
        else:
            self.hands[seat] = [_Held({kept} if kept else set().union(*(held.possible for held in hand)))]

    def _compared(self, event: Compared) -> None:
        seat, target = event.seat, event.target
        seats_card, targets_card = event.cards or (None, None)
        self._shown(seat, target, seats_card)
        self._shown(target, seat, targets_card)
        values = self.edition.values
        if event.loser is None:
            first, second = self.hands[seat][0], self.hands[target][0]
            first.tied_with.append(second)
            second.tied_with.append(first)
            hidden = Counter(values[card] for card in self.hidden.elements())
            for side in (seat, target):
                self._narrow(side, {card for card in values if hidden[values[card]] > 1})
        else:
            self._narrow(*after_comparison(self.view.table, event))

    def _shown(self, seat: int, to: int, card: Card | None) -> None:
        self.hands[seat][0].seen_by.add(to)
        if card:
            self._narrow(seat, {card})

    def _narrow(self, seat: int, cards: Iterable[Card]) -> None:
        narrowed = [self.hands[seat][0]]
        narrowed[0].possible.intersection_update(cards)
        for held in narrowed:
            for other in held.tied_with:
                other.possible = {card for card in other.possible if self._could_tie(card, held)}
                if other not in narrowed:
                    narrowed.append(other)

    def _could_tie(self, card: Card, held: _Held) -> bool:
        """A card of which there is one copy cannot tie with itself."""
        edition = self.edition
        equals = held.possible.intersection(edition.valued(edition.values[card]))
        return bool(equals - {card}) or (card in equals and edition.deck.count(card) > 1)

    def _may_be(self, held: _Held) -> set[Card]:
        """What `held` can be, less the cards whose every copy is face up or known to be elsewhere."""
        elsewhere = [card for card in self.pile if card]
        for hand in self.hands:
            for other in hand:
                if other is not held and len(other.possible) == 1:
                    elsewhere += other.possible
        return {card for card in held.possible if self.hidden[card] > elsewhere.count(card)}

    def notes(self) -> Notes:
        me, cards, counts = self.view.seat, self.edition.cards, unseen(self.view)
        opponents = []
        for seat, hand in enumerate(self.hands):
            if hand and seat != me:
                possible = self._may_be(hand[0])
                ruled_out = tuple(card for card in cards if counts[card] and card not in possible)
                listed, seen = tuple(c for c in cards if c in possible), me in hand[0].seen_by
                opponents.append(Note(seat, listed, ruled_out, len(hand) > 1, seen))
        mine = self.hands[me][0].seen_by if self.hands[me] else set()
        seen_by = tuple(seat for seat in self.view.table.still_in if seat in mine and seat != me)
        return Notes(tuple(opponents), self.view.hand[0] if seen_by else None, seen_by, tuple(self.pile))
