"""Keeps the device in step with the state."""

from .device import Device
from .state import HomeScreen, MatchScreen, State


def tell_device(device: Device, before: State | None, state: State) -> None:
    if not before or before.say is not state.say:
        device.set_language(state.say.language)
    if not before or before.settings.text_size != state.settings.text_size:
        device.scale_text(state.settings.text_size / 100)
    if not before or isinstance(before.screen, MatchScreen) != isinstance(state.screen, MatchScreen):
        device.keep_awake(isinstance(state.screen, MatchScreen))
    if not before or _catches_back(before) != _catches_back(state):
        device.catch_back(_catches_back(state))


def _catches_back(state: State) -> bool:
    return bool(state.sheets) or not isinstance(state.screen, HomeScreen)
