"""All that the app holds: what it was given, and each feature's state. Only `update.py` changes it."""

from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from loveletter.table.evening import Evening
from loveletter.table.scenes import Scene
from loveletter.table.storage.settings import Settings, can_lie_flat
from loveletter.table.table import Table
from loveletter.text.words import Words, best_language, words_for

from .actions import Resized
from .clock import Clock
from .data import Sheet
from .device import Device
from .guard.update import Guard
from .match.flat.state import FlatState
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
    lying: FlatState = field(default_factory=FlatState)
    form: Form | None = None
    names: TypedNames = field(default_factory=dict)
    review: ReviewState | None = None
    practice: Practice | None = None
    importing: Pending | None = None
    notices: Notices = field(default_factory=Notices)
    guard: Guard = field(default_factory=Guard)
    followed: Scene | None = None
    """The last scene that the features were told of."""
    laid_out: tuple[Resized, int] | None = None
    """The size and the angle that the screen was last known to have."""
    touches: int = 0
    keyed: tuple[str, int] = ("", 0)
    """The last key, and the count of touches when it was pressed."""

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
        """Where the table has no room, the device is passed instead, which keeps the secrets as well."""
        scene = self.scene
        if not (self.evening.settings.flat and scene and scene.public.covers) or self.practice:
            return False
        return can_lie_flat(len(scene.public.seats), self.size.width, self.size.height)

    @property
    def last_key(self) -> str:
        """Empty if a finger has come since. The button that a key presses counts as one more touch."""
        key, at = self.keyed
        return key if self.touches - at <= (key in ("Enter", " ")) else ""

    @property
    def angle(self) -> int:
        angle = self.device.info.angle
        return 90 * (self.size.width > self.size.height) if angle is None else angle

    @property
    def readers_settings(self) -> Settings:
        return readers_settings(self.evening.settings, self.evening.players, self.scene)

    @property
    def settings(self) -> Settings:
        """The settings that the screen follows."""
        is_theirs = has_one_reader(self.scene) and not self.sheet(SettingsSheet)
        settings = self.readers_settings if is_theirs else self.evening.settings
        return settings._replace(hints=False) if is_theirs and self.mode and not self.mode.hints else settings

    @property
    def say(self) -> Words:
        return self.words(self.settings)

    def words(self, settings: Settings) -> Words:
        words, scene = words_for(best_language([settings.language, *self.device.info.languages])), self.scene
        return words.of(scene.public.table.edition) if scene else words

    def sheet(self, kind: type[S]) -> S | None:
        return next((sheet for sheet in self.navigation.sheets if isinstance(sheet, kind)), None)
