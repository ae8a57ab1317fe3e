"""Switches, and the last set-ups."""

from __future__ import annotations

import datetime
import json
from contextlib import suppress
from typing import Any, NamedTuple

from loveletter.engine import EDITIONS, Edition, LoveLetterError
from loveletter.engine.editions import CLASSIC
from loveletter.engine.match import GOALS
from loveletter.formats.fields import Fields

from ..seat import Seat
from ..setup import Setup, editions_for
from .texts import Storage

SPEEDS = {"slow": 1.5, "normal": 1.0, "fast": 0.6}
"""How long the stage takes, against its usual time."""
TEXT_SIZES = (100, 125, 150, 200)
KEY, _VERSION = "settings", 3


class Settings(NamedTuple):
    language: str = ""
    """Empty for the device's."""
    notes: bool = True
    hints: bool = False
    sound: bool = False
    voice: bool = False
    vibration: bool = True
    flat: bool = False
    flat_angle: int = -1
    """How far the screen was turned when the device was laid down, in degrees; -1 until it has been."""
    flat_learned: bool = False
    """A card has been pushed, so the picture that shows how is no longer needed."""
    learned: bool = False
    """The lesson has been played to its end."""
    speed: str = "normal"
    text_size: int = 100
    """In hundredths of the system's."""
    sound_offered: bool = False
    exported: str = ""
    """The day on which the history was last exported, as YYYY-MM-DD."""
    setup: Setup = Setup()
    """The last group's."""
    bots_setup: Setup = Setup((Seat(), Seat.of_rival("pip")))

    def remembering(self, setup: Setup) -> Settings:
        """Only players keep their crests: a bot's or a guest's must never stand in a player's way."""
        seats = (
            seat.given_back()._replace(crest=seat.crest if seat.player else None) for seat in setup.seats
        )
        setup = setup.seated(tuple(seats))
        return self._replace(bots_setup=setup) if setup.against_bots else self._replace(setup=setup)

    def over(self, stored: Settings) -> Settings:
        """The stored settings, with whatever has been changed here from its default."""
        own = self._asdict().items()
        return stored._replace(**{name: value for name, value in own if value != self._field_defaults[name]})


def can_lie_flat(seats: int, width: float, height: float) -> bool:
    return seats == 2 or not has_only_two_ends(width, height)


def has_only_two_ends(width: float, height: float) -> bool:
    """As a phone has. A browser's bars can leave a tablet a little under 600."""
    return min(width, height) < 520


async def load_settings(storage: Storage, edition: Edition = CLASSIC) -> Settings:
    """A device that has stored none is offered `edition`. Raises StorageError."""
    if text := await storage.read(KEY):
        return read_settings(text)
    setup, bots_setup = (one._replace(edition=edition) for one in (Settings().setup, Settings().bots_setup))
    return Settings(setup=setup, bots_setup=bots_setup)


async def save_settings(storage: Storage, settings: Settings) -> None:
    await storage.write({KEY: write_settings(settings)})


def read_settings(text: str) -> Settings:
    """Whatever cannot be read takes its default."""
    try:
        fields = Fields(json.loads(text))
    except (ValueError, RecursionError):
        return Settings()
    read: dict[str, Any] = {}
    for name, default in Settings._field_defaults.items():
        with suppress(LoveLetterError):
            if isinstance(default, Setup):
                read[name] = _read_setup(fields.part(name))
            elif isinstance(value := fields.get(name), type(default)):
                read[name] = value
    try:
        datetime.date.fromisoformat(read.get("exported", ""))
    except ValueError:
        read.pop("exported", None)
    if "bots_setup" in read and not read["bots_setup"].against_bots:
        del read["bots_setup"]
    # The first format had one set-up for both kinds of game.
    first = read.pop("setup", None) if fields.get("version", 0) == 1 else None
    settings = Settings()._replace(**read)
    return settings.remembering(first) if first else settings


def write_settings(settings: Settings) -> str:
    setups = {"setup": _written(settings.setup), "bots_setup": _written(settings.bots_setup)}
    return json.dumps({"version": _VERSION, **settings._asdict(), **setups})


def _written(setup: Setup) -> dict[str, object]:
    return setup._asdict() | {
        "edition": setup.edition.name,
        "seats": [seat.written() for seat in setup.seats],
    }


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
