"""Switches, and the last match's set-up."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from loveletter.engine import EDITIONS, LoveLetterError
from loveletter.engine.match import GOALS
from loveletter.formats.fields import Fields

from .setup import Seat, Setup, editions_for
from .storage import Storage

SPEEDS = {"slow": 1.5, "normal": 1.0, "fast": 0.6}
"""How long the stage takes, against its usual time."""
TEXT_SIZES = (100, 125, 150, 200)
_KEY, _VERSION = "settings", 1


class Settings(NamedTuple):
    language: str = ""
    """Empty for the device's."""
    notes: bool = True
    sound: bool = False
    vibration: bool = True
    flat: bool = False
    speed: str = "normal"
    text_size: int = 100
    """In hundredths of the system's."""
    sound_offered: bool = False
    setup: Setup = Setup()


async def load_settings(storage: Storage) -> Settings:
    """Whatever cannot be read takes its default. Raises StorageError."""
    try:
        fields = Fields(json.loads(await storage.read(_KEY) or "{}"))
    except (ValueError, RecursionError):
        return Settings()
    read: dict[str, Any] = {}
    for name, default in Settings._field_defaults.items():
        with suppress(LoveLetterError):
            if isinstance(default, Setup):
                read[name] = _read_setup(fields.part(name))
            elif isinstance(value := fields.get(name), type(default)):
                read[name] = value
    return Settings()._replace(**read)


async def save_settings(storage: Storage, settings: Settings) -> None:
    setup = settings.setup
    written = setup._asdict() | {
        "edition": setup.edition.name,
        "seats": [seat._asdict() for seat in setup.seats],
    }
    await storage.write({_KEY: json.dumps({"version": _VERSION, **settings._asdict(), "setup": written})})


def _read_setup(fields: Fields) -> Setup:
    seats = tuple(map(Seat.read, fields.items("seats")))
    goal = fields.number("goal", 0)
    setup = Setup(
        edition=EDITIONS.get(fields.text("edition", ""), Setup().edition),
        goal=goal if goal in GOALS else None,
        face_up=fields.flag("face_up", False),
        first_look=fields.flag("first_look", False),
    )
    return setup.seated(seats if editions_for(len(seats)) else setup.seats)
