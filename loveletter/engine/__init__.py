"""The rules of Love Letter: immutable values, with no I/O, clock or randomness of their own.

The names below are the public interface. The submodules are not.
"""

from typing import TYPE_CHECKING

from .card import Card
from .deal import Deal
from .edition import Edition
from .editions import CARDS, EDITIONS
from .errors import IllegalMove, LoveLetterError, Malformed
from .match import Match
from .moves import Keep, Move, Play, Redraw
from .round import Round
from .views import SeatView, TableView

if TYPE_CHECKING:
    from loveletter.formats.record import replay, to_record

__all__ = [
    "CARDS",
    "EDITIONS",
    "Card",
    "Deal",
    "Edition",
    "IllegalMove",
    "Keep",
    "LoveLetterError",
    "Malformed",
    "Match",
    "Move",
    "Play",
    "Redraw",
    "Round",
    "SeatView",
    "TableView",
    "replay",
    "to_record",
]


def __getattr__(name: str) -> object:
    """These two were released here. They live in `formats`, which imports the engine and not the reverse."""
    if name not in ("replay", "to_record"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from loveletter.formats import record

    return getattr(record, name)
