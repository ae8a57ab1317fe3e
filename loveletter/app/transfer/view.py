from loveletter.table.people.players import Players
from loveletter.table.people.who_is_who import Answers, Doubt
from loveletter.table.scenes import MatchEnd

from ..data import Data
from .actions import WhoIsThis, WhoIsWhoSheet
from .state import Pending


class ShareView(Data):
    end: MatchEnd
    streak: int
    taking: bool


class WhoIsWhoView(Data):
    sheet: WhoIsWhoSheet | WhoIsThis
    doubts: tuple[Doubt, ...]
    answers: Answers
    players: Players


def who_is_who(
    sheet: WhoIsWhoSheet | WhoIsThis, pending: Pending | None, players: Players
) -> WhoIsWhoView | None:
    return pending and WhoIsWhoView(sheet, pending.doubts, pending.answers, players)
