from collections.abc import Awaitable
from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.seat import Seat
from loveletter.table.table import Table

from ..effects import Effects, Run
from ..requests import Acknowledge, RememberSetup, checking_names
from .actions import CallLastRound, ChangeSeat, FinishNow, Join, NameGuest, SeatBot, SeatingAction, TakeSeat

_STAND_IN = "normal"


def update(action: SeatingAction, evening: Evening, table: Table) -> Effects:
    people = evening.people
    match action:
        case ChangeSeat():
            return [Run(_change_seat(table, action))]
        case SeatBot(seat):
            return [_reseating(evening, table, people.join(table, seat))]
        case Join(name):
            return [_reseating(evening, table, people.join(table, Seat(name)))]
        case NameGuest(name, number):
            return [_reseating(evening, table, people.name_guest(table, number, name))]
        case TakeSeat(name, number):
            return [_reseating(evening, table, people.hand_over(table, number, name))]
        case FinishNow():
            return [Run(table.finish_now())]
        case CallLastRound(on):
            return [Run(_call_last_round(table, on))]
        case _:
            assert_never(action)


async def _change_seat(table: Table, action: ChangeSeat) -> None:
    match action.change:
        case "sit_out":
            await table.sit_out(action.seat)
        case "come_back":
            await table.come_back(action.seat)
        case "hand_to_bot":
            await table.hand_to_bot(action.seat, _STAND_IN)
        case "take_back":
            await table.take_back(action.seat)
        case _:
            assert_never(action.change)


def _reseating(evening: Evening, table: Table, change: Awaitable[None]) -> Run:
    """The next New game opens with whoever is at the table now."""

    async def work() -> Effects:
        await change
        with_everyone = evening.settings.setup._replace(seats=table.everyone)
        return [RememberSetup(with_everyone)] if table is evening.friends and table.running else []

    return Run(checking_names(work()))


async def _call_last_round(table: Table, on: bool) -> Effects:
    await table.call_last_round(on)
    return [Acknowledge("last_round" if on else "playing_on")]
