"""What can lie over a screen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from loveletter.engine import Edition, Move
from loveletter.table.analysis import KeyMoment
from loveletter.table.history.standings import Group, Page, Record, Row
from loveletter.table.people.players import Player
from loveletter.table.review import Moment
from loveletter.table.scenes import MatchEnd, PrivateScene, PublicState
from loveletter.table.seat import Seat
from loveletter.table.seating import Seating
from loveletter.table.setup import Setup
from loveletter.text.phrase import Phrase

from .data import Data
from .form import Form

if TYPE_CHECKING:
    from .actions import Action, AskName

INTRODUCTION = ("deal", "turn", "effect", "round", "token", "seal")


class PrivateSheet(Data):
    """It shows secrets, and so opens only over its own scene, and goes when that does."""

    scene: PrivateScene


class Notebook(PrivateSheet):
    """The log with its private side, and every note."""


class CardsLeft(PrivateSheet):
    """The help card, with counts that allow for the hand."""


class Hint(PrivateSheet):
    move: Move
    reason: Phrase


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


class SeatingSheet(Data):
    public: PublicState
    seating: Seating
    between_rounds: bool


class Finish(Data):
    public: PublicState


class HouseRules(Data):
    form: Form


class WhichPlayer(Data):
    players: tuple[Player, ...]


class WhichRival(Data):
    key: int
    seats: tuple[Seat, ...]


class Rivals(Data):
    setup: Setup
    records: Mapping[str, Record]


class Introduction(Data):
    step: int


class PlayerList(Data):
    players: tuple[Player, ...]


class PlayerSheet(Data):
    player: Player
    others: tuple[Player, ...]


class WhichTwin(Data):
    """Whom to merge the player into."""

    player: Player
    others: tuple[Player, ...]


class NameSheet(Data):
    asked: AskName
    typed: str
    offered: tuple[Player, ...]
    problem: str = ""


class Rules(Data):
    edition: Edition
    public: PublicState | None = None
    """The match whose house rules come first."""


class SettingsSheet(Data):
    kept: int = 0
    """How many saves were kept aside."""


class HistorySheet(Data):
    against_bots: bool
    group: Group
    at: int
    groups: int
    everyone: bool
    """The group is all the others together."""
    levels: Mapping[str, tuple[Row, ...]]
    empty: bool
    listed: int
    """How many matches are drawn."""
    today: str


class PlayerPage(Data):
    page: Page


class KeyMoments(Data):
    seats: tuple[Seat, ...]
    people: tuple[int, ...]
    seat: int
    first_round: int
    moments: tuple[KeyMoment, ...] = ()
    at: int = 0
    percent: int = 0


class LookBack(Data):
    seats: tuple[Seat, ...]
    moment: Moment
    round: int
    rounds: int
    step: int
    steps: int


class ShareSheet(Data):
    end: MatchEnd
    streak: int
    taking: bool = False
    """The screen is to dispatch the picture."""


class Invitation(Data):
    copied: bool = False


class Unsaved(Data):
    """What the storage has refused, and the ways to export it."""

    has_match: bool
    waiting: int
    """How many won matches the history lacks."""


class Message(Data):
    title: str
    body: str
    offers_kept_save: bool = False


class Question(Data):
    key: str
    """Of its title, with `.body` and `.yes` under that."""
    action: Action
    player: str = ""
    other: str = ""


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
    | Hint
    | SeatingSheet
    | Finish
    | HouseRules
    | WhichPlayer
    | WhichRival
    | Rivals
    | Introduction
    | PlayerList
    | PlayerSheet
    | WhichTwin
    | NameSheet
    | PlayerPage
    | KeyMoments
    | ShareSheet
    | Invitation
    | Rules
    | SettingsSheet
    | HistorySheet
    | LookBack
    | Unsaved
    | Message
    | Question
    | Progress
)
