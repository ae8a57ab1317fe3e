from loveletter.table.scenes import MatchEnd

from ..data import Data


class ShareView(Data):
    end: MatchEnd
    streak: int
    taking: bool
