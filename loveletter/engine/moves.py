"""The decisions that a player can make."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .errors import Malformed

if TYPE_CHECKING:
    from .card import Card

_Item = TypeVar("_Item")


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


def normalised(move: Move) -> Move:
    """The move in the form of the legal moves: with tuples, and targets ascending. Raises Malformed."""
    if isinstance(move, Play):
        targets = _as_tuple(move.targets, "targets")
        for target in targets:
            if not isinstance(target, Integral):
                raise Malformed("not_a_number", field="targets", value=repr(target))
        return move._replace(targets=tuple(sorted(targets)))
    if isinstance(move, Keep):
        return move._replace(bottom=_as_tuple(move.bottom, "bottom"))
    return move


def _as_tuple(items: Iterable[_Item], field: str) -> tuple[_Item, ...]:
    if not isinstance(items, Iterable):
        raise Malformed("not_a_list", field=field, value=repr(items))
    return tuple(items)
