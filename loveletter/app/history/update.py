from typing import assert_never

from loveletter.table.evening import Evening

from ..effects import Effects, Run
from ..navigation import OpenSheet
from ..requests import checking_names
from .actions import ClearHistory, GiveSeat, HistoryAction, HistorySheet, OpenHistory


def update(action: HistoryAction, evening: Evening) -> Effects:
    match action:
        case OpenHistory():
            return [Run(_open(evening))]
        case ClearHistory():
            return [Run(_clear(evening))]
        case GiveSeat():
            return [Run(checking_names(_give_seat(evening, action)))]
        case _:
            assert_never(action)


async def _open(evening: Evening) -> Effects:
    await evening.read_history()
    return [OpenSheet(HistorySheet())]


async def _clear(evening: Evening) -> None:
    await evening.history.clear()
    await evening.read_history()


async def _give_seat(evening: Evening, action: GiveSeat) -> None:
    await evening.history.add_waiting()
    for summary in await evening.history.summaries():
        if summary.id == action.match:
            await evening.people.give_seat(summary, action.seat, action.name)
    await evening.read_history()
