from collections.abc import Mapping

from loveletter.table.evening import Evening
from loveletter.table.history.standings import Tally
from loveletter.table.seat import RIVALS
from loveletter.table.setup import Setup

from ..data import Data

LENGTHS = (3, 5, 7)
"""Hearts to win. The first is for whoever has not chosen."""


class RivalsView(Data):
    setup: Setup
    records: Mapping[str, Tally]


def chosen_setup(evening: Evening) -> Setup:
    setup = evening.players.current(evening.settings.bots_setup)
    return setup._replace(goal=setup.goal or LENGTHS[0])


def sheet(evening: Evening) -> RivalsView:
    setup, standings = chosen_setup(evening), evening.standings
    player = next(seat.identity for seat in setup.seats if seat.person)
    return RivalsView(setup, {rival: standings.rival(rival, player) for rival in RIVALS})
