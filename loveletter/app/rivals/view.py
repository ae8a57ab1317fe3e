from collections.abc import Mapping

from loveletter.table.evening import Evening
from loveletter.table.history.standings import Record
from loveletter.table.seat import RIVALS
from loveletter.table.setup import Setup

from ..data import Data


class RivalsView(Data):
    setup: Setup
    records: Mapping[str, Record]


def chosen_setup(evening: Evening) -> Setup:
    return evening.players.current(evening.settings.bots_setup)


def sheet(evening: Evening) -> RivalsView:
    return RivalsView(chosen_setup(evening), {rival: evening.standings.rival(rival) for rival in RIVALS})
