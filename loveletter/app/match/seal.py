"""Holding the seal. The device times the hold, because Python may hear of a finger late."""

import asyncio
from typing import assert_never

from loveletter.table.scenes import Cover
from loveletter.table.table import Table

from ..clock import Clock
from ..device import Device
from ..effects import Call, Effects, Run, Step
from .actions import PressSeal, ReleaseSeal, SealAction, SealDone, SealHeld
from .state import MatchState
from .view import HOLD_SECONDS

_SPLIT_SECONDS = 0.12


def update(
    state: MatchState, action: SealAction, table: Table, device: Device, clock: Clock
) -> Step[MatchState]:
    match action:
        case PressSeal(cover) if cover == table.scene and state.seal != "breaking":
            released = asyncio.Event()
            hold = _time_the_hold(device, action, table.cover_count, released)
            return state._replace(seal="held", released=released), [Run(hold)]
        case ReleaseSeal():
            lifted = state._replace(seal="resting") if state.seal == "held" else state
            return lifted, [Call(state.released.set)] if state.released else []
        case SealHeld(cover, cover_count) if cover == table.scene:
            splits = not (cover.seal_broken or device.info.reduced_motion)
            opening = _open(table, cover, cover_count, clock if splits else None)
            return state._replace(seal="breaking") if splits else state, [Run(opening)]
        case SealDone():
            return state._replace(seal="resting"), []
        case PressSeal() | SealHeld():
            return state, []
        case _:
            assert_never(action)


async def _time_the_hold(
    device: Device, press: PressSeal, cover_count: int, released: asyncio.Event
) -> Effects:
    held = await device.held(press.x, press.y, HOLD_SECONDS, released)
    return [SealHeld(press.cover, cover_count)] if held else []


async def _open(table: Table, cover: Cover, cover_count: int, splitting: Clock | None) -> Effects:
    if splitting:
        await splitting.sleep(_SPLIT_SECONDS)
    if cover_count == table.cover_count:  # or the hand would be waiting for whoever picks the phone up
        await table.open(cover)
    return [SealDone()]
