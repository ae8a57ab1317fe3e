"""The rules of Love Letter: immutable values, with no I/O, clock or randomness of their own.

The names below are the public interface. The submodules are not.
"""

from .card import Card
from .deal import Deal
from .edition import Edition
from .editions import CARDS, EDITIONS
from .errors import IllegalMove, LoveLetterError, Malformed
from .match import Match
from .moves import Keep, Move, Play, Redraw
from .record import replay, to_record
from .round import Round
from .views import SeatView, TableView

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
