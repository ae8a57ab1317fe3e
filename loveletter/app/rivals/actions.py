from loveletter.engine import Edition

from ..data import Action, Deliberate, Final, Sheet
from ..requests import NeedsName


class RivalsSheet(Sheet): ...


class OpenRivals(Action): ...


class ToggleRival(Deliberate):
    rival: str


class ChooseLength(Deliberate):
    goal: int


class ChooseEdition(Deliberate):
    edition: Edition


class PlayBots(Deliberate): ...


class TakeOnRival(Final):
    """Play this rival alone, from the end of a match."""

    rival: str


class PlayAs(NeedsName):
    title, offers = "name.ask.alone", "everyone"


RivalsAction = OpenRivals | ToggleRival | ChooseLength | ChooseEdition | PlayBots | TakeOnRival | PlayAs
