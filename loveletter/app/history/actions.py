from ..data import Action, Sheet
from ..requests import NeedsName

MATCHES_AT_FIRST = 6


class HistorySheet(Sheet):
    against_bots: bool | None = None
    """None for whichever kind has been played, and friends if both have."""
    group: int = 0
    listed: int = MATCHES_AT_FIRST
    """How many matches are drawn."""


class PlayerPage(Sheet):
    player: str


class MatchSeats(Sheet):
    """Who played a finished match, to put that right."""

    match: str


class GiveSeat(NeedsName):
    title, offers = "name.ask.finished", "everyone"
    match: str
    seat: int


class OpenHistory(Action): ...


class ClearHistory(Action): ...


HistoryAction = OpenHistory | ClearHistory | GiveSeat
