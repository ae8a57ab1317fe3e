"""A player is named by their id."""

from loveletter.table.people.players import Preferences

from ..data import Action, Deliberate, Sheet, Spaced
from ..requests import NeedsName


class PlayerList(Sheet):
    lasts = True


class PlayerSheet(Sheet):
    lasts = True
    player: str


class MergeSheet(Sheet):
    """It asks whom to merge the player into."""

    player: str


class EditPlayer(Action):
    name: str
    """A name that is not known yet becomes a player."""
    crest: int | None = None
    """The crest that they are shown with, which a new player keeps."""


class RenamePlayer(NeedsName):
    title, offers = "name.ask.player", "nobody"
    player: str


class SetCrest(Deliberate):
    player: str
    crest: int


class Prefer(Deliberate):
    player: str
    preferences: Preferences


class MergePlayer(Action):
    player: str
    into: str


class AskToMerge(Deliberate):
    player: str
    into: str


class SeparatePlayer(Spaced):
    """Undo a merge."""

    player: str
    name: str


class AskToRemove(Action):
    player: str


class RemovePlayer(Action):
    player: str


PlayersAction = (
    EditPlayer
    | RenamePlayer
    | SetCrest
    | Prefer
    | AskToMerge
    | MergePlayer
    | SeparatePlayer
    | AskToRemove
    | RemovePlayer
)
