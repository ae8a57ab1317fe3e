from contextlib import suppress
from functools import partial
from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.storage.settings import Settings
from loveletter.table.storage.texts import StorageError
from loveletter.text.words import Words, voice_for

from ..device import Device
from ..effects import Call, Effects, Run
from ..navigation import OpenSheet
from ..requests import ChangeSettings, Cue, RememberSetup, Sound
from .actions import Install, InstallSteps, OpenSettings, Set, SettingsAction, SettingsSheet

_VIBRATIONS: dict[Sound | None, tuple[int, ...]] = {
    "seal": (15,),
    "ask": (10,),
    "breath": (10,),
    "hit": (40, 50, 80),
    "out": (40, 50, 80),
    "princess": (40, 50, 40, 50, 160),
    "token": (25, 60, 25),
    "win": (40, 60, 40, 60, 120),
    "lose": (120,),
}


def update(action: SettingsAction, evening: Evening, device: Device, say: Words) -> Effects:
    settings = evening.settings
    match action:
        case OpenSettings():
            return [OpenSheet(SettingsSheet()), Run(_read_kept(evening))]
        case Set(setting, value):
            changed = settings._replace(**{setting: value})  # type: ignore[arg-type]
            changed = changed._replace(sound_offered=changed.sound_offered or changed.sound)
            changed = changed._replace(flat_angle=-1) if setting == "flat" else changed
            sample = say("settings.voice.sample") if setting == "voice" else ""
            return [
                ChangeSettings(changed),
                Cue("token" if setting == "sound" and value else None, (), sample),
            ]
        case RememberSetup(setup):
            return [ChangeSettings(settings.remembering(setup)._replace(flat_angle=-1))]
        case ChangeSettings(changed):
            return [Call(partial(evening.change_settings, changed)), Run(evening.save_again())]
        case Install():
            return [OpenSheet(InstallSteps()) if device.info.install == "apple" else Call(device.install)]
        case Cue():
            return [Call(partial(_give, action, settings, device, say.language))]
        case _:
            assert_never(action)


def _give(cue: Cue, settings: Settings, device: Device, language: str) -> None:
    for sentence in filter(None, cue.announcements):
        device.announce(str(sentence))
    if cue.sound and settings.sound:
        device.play(cue.sound)
    if cue.headline and settings.voice and (voice := voice_for(language, device.info.voices)):
        device.speak(str(cue.headline), voice)
    if cue.sound in _VIBRATIONS and settings.vibration:
        device.vibrate(_VIBRATIONS[cue.sound])


async def _read_kept(evening: Evening) -> None:
    with suppress(StorageError):
        await evening.kept_aside()
