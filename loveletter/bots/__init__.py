"""The bots: a seat's view and a random source in, a move out."""

from .levels import LEVELS, Advice, advise, choose

__all__ = ["LEVELS", "Advice", "advise", "choose"]
