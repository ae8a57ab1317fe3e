"""Keeps the device in step with the view."""

from .device import Device
from .match.view import MatchScreen
from .view import HomeScreen, View


def tell_device(device: Device, before: View | None, view: View) -> None:
    if not before or before.say is not view.say:
        device.set_language(view.say.language)
    if not before or before.settings.text_size != view.settings.text_size:
        device.scale_text(view.settings.text_size / 100)
    # The page learns from this that a match is up, and must know it before it moves in its history.
    if not before or isinstance(before.screen, MatchScreen) != isinstance(view.screen, MatchScreen):
        device.keep_awake(isinstance(view.screen, MatchScreen))
    if not before or _catches_back(before) != _catches_back(view):
        device.catch_back(_catches_back(view))


def _catches_back(view: View) -> bool:
    return bool(view.sheets) or not isinstance(view.screen, HomeScreen)
