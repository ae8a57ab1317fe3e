from collections.abc import Mapping

from loveletter.table.evening import Evening
from loveletter.table.history.standings import Tally
from loveletter.table.seat import RIVALS
from loveletter.table.setup import Setup

from ..data import Data


class RivalsView(Data):
    setup: Setup
    records: Mapping[str, Tally]


def chosen_setup(evening: Evening) -> Setup:
    return evening.players.current(evening.settings.bots_setup)


def sheet(evening: Evening) -> RivalsView:
    setup, standings = chosen_setup(evening), evening.standings
    player = next(seat.identity for seat in setup.seats if seat.person)
    return RivalsView(setup, {rival: standings.rival(rival, player) for rival in RIVALS})
