from typing import assert_never

from loveletter.table.evening import Evening

from ..effects import Effects, Run
from ..navigation import OpenSheet
from .actions import ClearHistory, HistoryAction, HistorySheet, OpenHistory


def update(action: HistoryAction, evening: Evening) -> Effects:
    match action:
        case OpenHistory():
            return [Run(_open(evening))]
        case ClearHistory():
            return [Run(_clear(evening))]
        case _:
            assert_never(action)


async def _open(evening: Evening) -> Effects:
    await evening.read_history()
    return [OpenSheet(HistorySheet())]


async def _clear(evening: Evening) -> None:
    await evening.history.clear()
    await evening.read_history()
