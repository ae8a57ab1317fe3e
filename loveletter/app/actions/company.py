"""People who come and go."""

from typing import Literal

from loveletter.table.people.players import Preferences
from loveletter.table.seat import Seat

from ..data import Data
from ..guard import Deliberate, Final, Spaced

# At the table: hosting.py


class OpenSeating(Data): ...


class ChangeSeat(Spaced):
    seat: int
    change: Literal["sit_out", "come_back", "hand_to_bot", "take_back"]


class Join(Spaced):
    seat: Seat


class FinishNow(Final): ...


class CallLastRound(Deliberate):
    on: bool


Hosting = OpenSeating | ChangeSeat | Join | FinishNow | CallLastRound


# The players that the device knows, each named by id: naming.py


class OpenPlayers(Data): ...


class EditPlayer(Data):
    name: str
    """A name that is not known yet becomes a player."""
    crest: int | None = None
    """The one that they are shown with, which a new player keeps."""


class AskName(Data):
    purpose: Literal["join", "seat", "player", "alone"]
    subject: str = ""
    """The seat's number, or the player's id."""
    name: str = ""


class TypeName(Data):
    typed: str


class GiveName(Deliberate):
    name: str | None = None
    """None for what was typed."""


class SetCrest(Deliberate):
    player: str
    crest: int


class Prefer(Deliberate):
    player: str
    preferences: Preferences


class MergePlayer(Data):
    player: str
    into: str


class RemovePlayer(Data):
    player: str


Naming = (
    OpenPlayers | EditPlayer | AskName | TypeName | GiveName | SetCrest | Prefer | MergePlayer | RemovePlayer
)
