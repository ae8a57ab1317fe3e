"""What can lie over a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from loveletter.bots import Advice
from loveletter.engine import Edition
from loveletter.table.history import Summary, Tally
from loveletter.table.review import Moment
from loveletter.table.scenes import PrivateScene, PublicState
from loveletter.table.setup import Seat

from .data import Data

if TYPE_CHECKING:
    from .actions import Action


class PrivateSheet(Data):
    """It shows secrets, and so opens only over its own scene, and goes when that does."""

    scene: PrivateScene


class Notebook(PrivateSheet):
    """The log with its private side, and every note."""


class CardsLeft(PrivateSheet):
    """The help card, with counts that allow for the hand."""


class HelpCard(Data):
    edition: Edition


class Log(Data):
    public: PublicState


class SeatDetail(Data):
    public: PublicState
    seat: int


class Menu(Data):
    public: PublicState


class WhoLooks(Data):
    public: PublicState
    seats: tuple[int, ...]


class WhoLeaves(Data):
    public: PublicState


class Rules(Data):
    edition: Edition
    public: PublicState | None = None
    """The match whose house rules come first."""


class SettingsSheet(Data):
    kept: int = 0
    """How many saves were kept aside."""


class HistorySheet(Data):
    summaries: tuple[Summary, ...]
    tallies: tuple[Tally, ...]
    listed: int
    """How many of each are drawn."""


class LookBack(Data):
    seats: tuple[Seat, ...]
    moment: Moment
    round: int
    rounds: int
    step: int
    steps: int
    advice: Advice | None = None


class Message(Data):
    title: str
    body: str
    offers_kept_save: bool = False


class Question(Data):
    key: str
    """Of its title, with `.body` and `.yes` under that."""
    action: Action
    player: str = ""


class Progress(Data):
    """Closing it cancels the work."""

    key: str
    percent: int


Sheet = (
    Notebook
    | CardsLeft
    | HelpCard
    | Log
    | SeatDetail
    | Menu
    | WhoLooks
    | WhoLeaves
    | Rules
    | SettingsSheet
    | HistorySheet
    | LookBack
    | Message
    | Question
    | Progress
)
