"""The bots. Each is given a seat's view and a random source, and returns a move."""

from .levels import LEVELS, Advice, advise, choose

__all__ = ["LEVELS", "Advice", "advise", "choose"]
