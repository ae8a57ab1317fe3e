"""Whether the device is passed round or lies flat."""

import flet as ft

from loveletter.app import actions as do
from loveletter.table.storage.settings import can_lie_flat, has_only_two_ends

from ..context import UiContext
from .buttons import Offer
from .rows import choice


def may_lie_flat(ui: UiContext, seats: int, people: int) -> bool:
    return people > 1 and can_lie_flat(seats, *ui.screen)


def ways_to_play(ui: UiContext) -> ft.Control:
    keys = ("setup.pass", "setup.between") if has_only_two_ends(*ui.screen) else ("setup.held", "setup.flat")
    offers = [
        Offer(ui.say(key), do.Set("flat", flat), chosen=flat == ui.settings.flat)
        for key, flat in zip(keys, (False, True), strict=True)
    ]
    return choice(ui, ui.say("setup.way"), offers)
