from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.seat import Seat
from loveletter.table.table import Table

from ..effects import Effects, Run
from ..requests import Acknowledge, RememberSetup, checking_names
from .actions import CallLastRound, ChangeSeat, FinishNow, Join, NameSeat, SeatBot, SeatingAction

_STAND_IN = "normal"


def update(action: SeatingAction, evening: Evening, table: Table) -> Effects:
    match action:
        case ChangeSeat():
            return [Run(_change_seat(table, action))]
        case SeatBot(seat):
            return [Run(_join(evening, table, seat))]
        case Join(name):
            return [Run(checking_names(_join(evening, table, Seat(name))))]
        case NameSeat(name, number):
            return [Run(checking_names(evening.rename_seat(table, number, name)))]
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


async def _join(evening: Evening, table: Table, seat: Seat) -> Effects:
    await evening.join(table, seat)
    with_everyone = evening.settings.setup._replace(seats=table.everyone)
    return [RememberSetup(with_everyone)] if table is evening.friends else []


async def _call_last_round(table: Table, on: bool) -> Effects:
    await table.call_last_round(on)
    return [Acknowledge("last_round" if on else "playing_on")]
