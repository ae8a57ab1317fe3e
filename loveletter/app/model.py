"""All that the app holds: what it was given, and each feature's state. Only `update.py` changes it."""

from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from loveletter.table.evening import Evening
from loveletter.table.scenes import Scene
from loveletter.table.storage.settings import Settings
from loveletter.table.table import Table
from loveletter.text.words import Words, best_language, words_for

from .actions import Resized
from .clock import Clock
from .data import Sheet
from .device import Device
from .guard.update import Guard
from .match.state import MatchState
from .modes import Mode
from .names.state import TypedNames
from .navigation import Navigation
from .new_game.form import Form
from .notices.state import Notices
from .practice.update import Practice
from .readers import has_one_reader, readers_settings
from .review.state import ReviewState
from .settings.actions import SettingsSheet
from .transfer.state import Pending

S = TypeVar("S", bound=Sheet)


@dataclass
class Model:
    evening: Evening
    device: Device
    clock: Clock
    rng: Random
    size: Resized
    navigation: Navigation = field(default_factory=Navigation)
    match: MatchState = field(default_factory=MatchState)
    form: Form | None = None
    names: TypedNames = field(default_factory=dict)
    review: ReviewState | None = None
    practice: Practice | None = None
    importing: Pending | None = None
    notices: Notices = field(default_factory=Notices)
    guard: Guard = field(default_factory=Guard)
    followed: Scene | None = None
    """The last scene that the features were told of."""
    touches: int = 0

    @property
    def real_table(self) -> Table:
        return self.evening.tables[self.navigation.table]

    @property
    def table(self) -> Table:
        return self.practice.table if self.practice else self.real_table

    @property
    def mode(self) -> Mode | None:
        return self.practice and self.practice.mode

    @property
    def scene(self) -> Scene | None:
        """The table's scene, if the match is on the screen."""
        return self.table.scene if self.navigation.page == "match" else None

    @property
    def flat(self) -> bool:
        scene = self.scene
        return self.evening.settings.flat and scene is not None and scene.public.covers and not self.practice

    @property
    def readers_settings(self) -> Settings:
        return readers_settings(self.evening.settings, self.evening.players, self.scene)

    @property
    def settings(self) -> Settings:
        """The settings that the screen follows. Lying flat, a player's text size is the tray's alone."""
        own = self.evening.settings
        if not has_one_reader(self.scene) or self.sheet(SettingsSheet):
            return own
        return self.readers_settings._replace(text_size=own.text_size) if self.flat else self.readers_settings

    @property
    def say(self) -> Words:
        return self.words(self.settings)

    def words(self, settings: Settings) -> Words:
        return words_for(best_language([settings.language, *self.device.info.languages]))

    def sheet(self, kind: type[S]) -> S | None:
        return next((sheet for sheet in self.navigation.sheets if isinstance(sheet, kind)), None)
