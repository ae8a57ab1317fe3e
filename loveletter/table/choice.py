"""A move being put together by touches. It knows no rules: only what the view's legal moves contain.

A touch can arrive late, meant for the card chosen before. Each `with_…` ignores what no longer applies.
"""

from __future__ import annotations

from typing import NamedTuple

from loveletter.engine import Card, Keep, Move, Play, Redraw

from .scenes import Turn


class Choice(NamedTuple):
    turn: Turn
    side: int | None = None
    """Which card of the hand, from the left: the one to play, or to keep."""
    targets: tuple[int, ...] = ()
    """In the order touched."""
    guess: int | None = None
    look: int | None = None
    swapped: bool = False
    """The cards that go under the pile are in the other order."""
    redraw: bool | None = None

    @classmethod
    def begun(cls, turn: Turn) -> Choice:
        """A card that already lies face up is chosen from the start."""
        shown = turn.public.shown
        return cls(turn).with_side(turn.hand.index(shown)) if shown else cls(turn)

    @property
    def kind(self) -> type[Move]:
        return type(self.turn.view.legal_moves[0])

    @property
    def card(self) -> Card | None:
        return None if self.side is None else self.turn.hand[self.side]

    @property
    def plays(self) -> list[Play]:
        """The legal plays of the chosen card."""
        card = self.card
        return [move for move in self.turn.view.legal_moves if isinstance(move, Play) and move.card is card]

    @property
    def seats(self) -> set[int]:
        return {seat for play in self.plays for seat in play.targets}

    @property
    def counts(self) -> list[int]:
        """How many players the chosen card may choose."""
        return sorted({len(play.targets) for play in self.plays} - {0})

    @property
    def guesses(self) -> set[int]:
        return {play.guess for play in self.plays if play.guess is not None}

    @property
    def looks(self) -> bool:
        return any(play.look is not None for play in self.plays)

    @property
    def bottom(self) -> tuple[Card, ...]:
        rest = tuple(card for side, card in enumerate(self.turn.hand) if side != self.side)
        return rest[::-1] if self.swapped else rest

    @property
    def move(self) -> Move | None:
        """The legal move that the choices make so far, if they are complete."""
        move: Move
        if self.redraw is not None:
            move = Redraw(self.redraw)
        elif self.card is None:
            return None
        elif self.kind is Keep:
            move = Keep(self.card, self.bottom)
        else:
            move = Play(self.card, tuple(sorted(self.targets)), self.guess, self.look)
        return move if move in self.turn.view.legal_moves else None

    def allows(self, side: int) -> bool:
        return self.kind is Keep or bool(Choice(self.turn, side).plays)

    def with_side(self, side: int) -> Choice:
        if side == self.side:
            return self
        choice = Choice(self.turn, side)
        return choice._replace(targets=choice._certain)

    def with_target(self, seat: int) -> Choice:
        """Add a target, letting the earliest go if there are too many. One of a pair can be touched off."""
        if seat not in self.seats:
            return self
        certain, most = self._certain, self.counts[-1]
        free = [target for target in self.targets if target not in certain]
        if seat in certain or (seat in free and most == 1):
            return self
        free = [target for target in free if target != seat] if seat in free else [*free, seat]
        targets = (*certain, *free[max(0, len(free) + len(certain) - most) :])
        return self._replace(targets=targets, look=self.look if self.look in targets else None)

    def with_guess(self, value: int) -> Choice:
        return self._replace(guess=value) if value in self.guesses else self

    def with_look(self, seat: int) -> Choice:
        return self._replace(look=seat) if self.looks and seat in self.targets else self

    @property
    def _certain(self) -> tuple[int, ...]:
        """The targets that every legal play of this card has: they are chosen already."""
        return tuple(seat for seat in sorted(self.seats) if all(seat in play.targets for play in self.plays))
