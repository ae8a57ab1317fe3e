from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup

from ..effects import Effects, Run
from ..navigation import OpenSheet
from ..requests import BeginMatch, RememberSetup, checking_names
from .actions import (
    ChooseEdition,
    ChooseLength,
    OpenRivals,
    PlayAs,
    PlayBots,
    RivalsAction,
    RivalsSheet,
    TakeOnRival,
    ToggleRival,
)
from .view import chosen_setup

_MOST_RIVALS = 3


def update(action: RivalsAction, evening: Evening) -> Effects:
    setup = chosen_setup(evening)
    match action:
        case OpenRivals():
            return [Run(_open(evening))]
        case ToggleRival(rival):
            chosen = [seat.rival for seat in setup.seats if seat.rival]
            chosen = [one for one in chosen if one != rival] if rival in chosen else [*chosen, rival]
            return [RememberSetup(_against(setup, *chosen[-_MOST_RIVALS:] or [rival]))]
        case ChooseLength(goal):
            return [RememberSetup(setup._replace(goal=goal))]
        case ChooseEdition(edition):
            return [RememberSetup(setup._replace(edition=edition))]
        case PlayBots():
            return [BeginMatch(setup)]
        case TakeOnRival(rival):
            return [BeginMatch(_against(setup, rival))]
        case PlayAs(name):
            return [Run(checking_names(_play_as(evening, setup, name)))]
        case _:
            assert_never(action)


def _against(setup: Setup, *rivals: str) -> Setup:
    person = next(seat for seat in setup.seats if seat.person)
    return setup.seated((person, *map(Seat.of_rival, rivals)))


async def _open(evening: Evening) -> Effects:
    await evening.read_history()
    return [OpenSheet(RivalsSheet())]


async def _play_as(evening: Evening, setup: Setup, name: str) -> Effects:
    own = player.seat if (player := await evening.people.named(name)) else Seat()
    return [RememberSetup(setup._replace(seats=tuple(own if old.person else old for old in setup.seats)))]
