"""All that the screens are given."""

from typing import Literal, NamedTuple

from loveletter.engine import LoveLetterError
from loveletter.table.choice import Choice
from loveletter.table.people.players import Player
from loveletter.table.scenes import BotTurn, Cover, FirstLook, Look, MatchEnd, PublicState, Result, RoundEnd
from loveletter.table.storage.settings import Settings
from loveletter.text.phrase import Phrase
from loveletter.text.words import Words

from .actions import Resized
from .data import Data
from .device import DeviceInfo
from .form import Form
from .guard import Readiness
from .sheets import Sheet
from .stage.beats import Beat

HOLD_SECONDS = 0.4
Seal = Literal["resting", "held", "breaking"]
Notice = Literal["unsaved", "unfiled", "vanished", "overtaken", "last_round", "playing_on", "sound"]


class HomeScreen(Data):
    saves: tuple[tuple[int, PublicState], ...]
    """Each with its table's number. The one to continue comes first."""


class NewGameScreen(Data):
    form: Form
    problem: LoveLetterError | None
    crests: tuple[int, ...]
    others: tuple[Player, ...]
    """Known players who have no seat, the newest first."""


class TroubleScreen(Data):
    in_match: bool


class TableScreen(Data):
    """The stage. Until it is over, nothing here says how the move turns out or what comes next."""

    beat: Beat
    take: int
    """Goes up whenever the cards must enter afresh."""
    waiting: Cover | BotTurn | None = None
    seal: Seal = "resting"


class ShowdownScreen(Data):
    beat: Beat
    take: int
    end: RoundEnd | None = None
    """None until the cards have turned."""


class TurnScreen(Data):
    choice: Choice
    tray_open: bool = False
    hint: Phrase = Phrase()
    """For the tray."""


class SecretScreen(Data):
    scene: Result | Look | FirstLook
    tray_open: bool = False


class MatchEndScreen(Data):
    end: MatchEnd
    lost: bool
    """Bots won it, and no person did."""
    streak: int = 0
    """The winner's wins in a row."""
    next_rival: str = ""


MatchScreen = TableScreen | ShowdownScreen | TurnScreen | SecretScreen | MatchEndScreen
Screen = HomeScreen | NewGameScreen | TroubleScreen | MatchScreen


class Reading(NamedTuple):
    """For whoever the letter is addressed to."""

    say: Words
    text_size: int


class State(NamedTuple):
    screen: Screen
    sheets: tuple[Sheet, ...]
    notice: Notice | None
    practice: Literal["lesson", "again"] | None
    tip: Phrase
    say: Words
    settings: Settings
    reading: Reading
    info: DeviceInfo
    size: Resized
    flat: bool
    """The device lies in everyone's sight, so secrets show only in the tray."""
    may_be_evicted: bool
    readiness: Readiness = Readiness.SETTLED
    revision: int = 0
