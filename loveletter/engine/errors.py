"""Errors carry a cause and a place rather than a sentence, so that any language can word them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .edition import Edition


class LoveLetterError(ValueError):
    """`cause` names what is wrong, `details` fill it in, and `place` may hold a line, round and move."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details
        self.place: dict[str, int] = {}
        self.edition: Edition | None = None
        """The edition by whose names the cards among the details go."""

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value}" for name, value in {**self.details, **self.place}.items())
        return self.cause.replace("_", " ") + (f" ({facts})" if facts else "")


class IllegalMove(LoveLetterError):
    """The rules forbid this move here."""


class Malformed(LoveLetterError):
    """This does not describe a deal, a move, a round or a match."""


@contextmanager
def at(**place: int) -> Iterator[None]:
    """Add a place to an error that is raised inside. A place that it already has is kept."""
    try:
        yield
    except LoveLetterError as error:
        error.place = place | error.place
        raise
