"""Press to look, push to play. Each seat has one press, and whatever goes wrong with it plays nothing."""

import asyncio
from typing import assert_never

from loveletter.table.scenes import Cover

from ...clock import Clock
from ...device import Device
from ...effects import Call, Effects, Run, Step
from ..actions import ChooseSeat
from . import actions as do
from .state import FlatState, Press

_HOLD_SECONDS = 0.3
_TARGETS_HOLD_SECONDS = 1.5
"""While a card can be touched to choose its player, a slow touch from someone else must not turn it over."""
_GRACE_SECONDS = 0.4


def update(state: FlatState, action: do.TrayAction, device: Device, clock: Clock) -> Step[FlatState]:
    if isinstance(action, do.CloseTrays):
        return state._replace(presses={}), [call for one in state.presses.values() for call in _let_go(one)]
    seat, press = action.seat, state.presses.get(action.seat)
    match action:
        case do.PressCard(_, x, y, finger):
            new = Press(state.pressed + 1, (x, y), asyncio.Event(), finger.side)
            state = state.with_press(seat, new)._replace(pressed=new.number)
            is_a_target = state.choice and seat in state.choice.seats
            seconds = _TARGETS_HOLD_SECONDS if is_a_target else _HOLD_SECONDS
            return state, [*_let_go(press), Run(_time_the_hold(device, seat, new, seconds))]
        case do.ToggleTray() if not press and seat in state.letters:
            new = Press(state.pressed + 1, is_open=True)
            return state.with_press(seat, new)._replace(pressed=new.number), []
        case _ if not press:
            return state, []
        case do.CardHeld(_, number):
            if number != press.number or seat not in state.letters:
                return state, []
            return state.with_press(seat, press._replace(is_open=True)), [
                Run(_watch(device, clock, seat, press))
            ]
        case do.MoveFinger(_, finger):
            if not press.is_open and finger.zone != "home":  # a brush, or a push at a card not yet seen
                return state.with_press(seat, None), _let_go(press)
            side = press.side if finger.side is None else finger.side
            return state.with_press(seat, press._replace(side=side, past=finger.zone == "past")), []
        case do.ChooseInTray(_, side):
            return state.with_press(seat, press._replace(side=side)), []
        case do.LiftFinger():
            return state.with_press(seat, None), [*_let_go(press), *_lifted(state, seat, press, device)]
        case do.CloseTray(_, number) if number not in (None, press.number):
            return state, []
        case do.CloseTray() | do.ToggleTray():
            return state.with_press(seat, None), _let_go(press)
        case _:
            assert_never(action)


def _let_go(press: Press | None) -> Effects:
    return [Call(press.released.set)] if press and press.released else []


def _lifted(state: FlatState, seat: int, press: Press, device: Device) -> Effects:
    if not press.is_open:
        # A tap on a card chooses its player. It changes no choice, as it may be someone else's stray touch.
        is_wanted = state.choice and len(state.choice.targets) < max(state.choice.counts, default=0)
        return [ChooseSeat(seat)] if is_wanted else []
    if not (press.past and press.side is not None and state.pushes(seat)):
        return []
    assert isinstance(state.scene, Cover)
    return [Run(_if_meant(device, press, do.PushCard(state.scene, state.sides(seat)[press.side])))]


async def _time_the_hold(device: Device, seat: int, press: Press, seconds: float) -> Effects:
    assert press.released
    held = await device.held(*press.began, seconds, press.released)
    return [do.CardHeld(seat, press.number)] if held and await device.is_fingertip(*press.began) else []


async def _watch(device: Device, clock: Clock, seat: int, press: Press) -> Effects:
    """Flutter says nothing of a finger whose control has been built anew, so the device is asked as well."""
    assert press.released
    if await device.lifted(*press.began, press.released):
        await clock.sleep(_GRACE_SECONDS)  # Flutter's own word comes first, as it may play a card
    return [do.CloseTray(seat, press.number)]


async def _if_meant(device: Device, press: Press, push: do.PushCard) -> Effects:
    """To Flutter, a touch that the system cancels ends as one that is lifted does."""
    assert press.released
    return [push] if await device.lifted(*press.began, press.released) else []
