from typing import Literal

from ..data import Action, Deliberate, Sheet
from ..requests import ChangeSettings, Cue, RememberSetup


class SettingsSheet(Sheet):
    lasts = True


class InstallSteps(Sheet):
    """For Apple's devices, where a page cannot offer to install itself."""

    lasts = True


class OpenSettings(Action):
    """The sheet lists the saves that were kept aside, which must be read first."""


class Set(Deliberate):
    setting: Literal[
        "language", "notes", "hints", "sound", "voice", "vibration", "flat", "speed", "text_size"
    ]
    value: str | bool | int


class Install(Action): ...


SettingsAction = OpenSettings | Set | Install | ChangeSettings | RememberSetup | Cue
