"""What features ask and tell each other. None knows which other answers: `update.py` decides that."""

from collections.abc import Awaitable
from typing import ClassVar, Literal

from loveletter.engine import Malformed, Move
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import Turn
from loveletter.table.setup import Setup
from loveletter.table.storage.settings import Settings

from .data import Action
from .effects import Effect, Effects
from .modes import Mode

Sound = Literal[
    "seal", "deal", "play", "ask", "breath", "hit", "miss", "out", "princess", "shield", "trade", "turn",
    "token", "win", "lose",
]  # fmt: skip
Acknowledgement = Literal["last_round", "playing_on"]


class Cue(Action):
    """A sound and a screen reader's announcements. The whole table gets them, so they tell no secret."""

    sound: Sound | None
    announcements: tuple[str, ...] = ()
    headline: str = ""
    """For the voice."""


class ChangeSettings(Action):
    settings: Settings


class RememberSetup(Action):
    """The next match of this kind opens with it."""

    setup: Setup


class BeginMatch(Action):
    setup: Setup
    starter: int | None = None
    """None to draw lots."""


class ProposeMatch(Action):
    """Take it up, but ask first if it would replace a match that is not over."""

    saved: SavedMatch
    chosen: Setup | None = None
    """The set-up to remember, if the players chose one."""


class BeginPractice(Action):
    mode: Mode
    saved: SavedMatch


class MoveChosen(Action):
    turn: Turn
    move: Move


class PlayOn(Action):
    """Make this move for the person whose turn it is."""

    turn: Turn
    move: Move


class Acknowledge(Action):
    """Say in the banner that a touch was heard, until the match moves on."""

    notice: Acknowledgement


class AskToPersist(Action):
    """There is something new to lose, so the browser is asked to keep the storage."""


class PlayerRenamed(Action):
    old: str
    new: str
    """Empty for a player who was removed."""


class NeedsName(Action):
    """An action that the name sheet completes with a name, and then takes."""

    title: ClassVar[str]
    """The key of the sheet's title."""
    offers: ClassVar[Literal["nobody", "the unseated", "everyone"]]
    """Which of the known players can be chosen instead of typing."""
    name: str


class NameAccepted(Action): ...


class NameRefused(Action):
    problem: Malformed


async def checking_names(change: Awaitable[Effects | None]) -> list[Effect]:
    """Make a change to the players or the seats, and say whether its names were sound."""
    try:
        return [NameAccepted(), *(await change or ())]
    except Malformed as problem:
        return [NameRefused(problem)]
