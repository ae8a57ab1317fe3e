"""The decisions that a player can make."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .card import Card


class Play(NamedTuple):
    """Play a card. `targets` are ascending seats; `guess` is a value; `look` is one of the targets."""

    card: Card
    targets: tuple[int, ...] = ()
    guess: int | None = None
    look: int | None = None


class Keep(NamedTuple):
    """The Chancellor's second decision. The last of `bottom` ends lowest."""

    keep: Card
    bottom: tuple[Card, ...]


class Redraw(NamedTuple):
    """The answer to a Bishop's hit."""

    redraw: bool


Move = Play | Keep | Redraw
