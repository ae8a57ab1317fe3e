"""The app's state, and the one way in which it changes: `act`, then `publish`."""

from __future__ import annotations

import asyncio
import datetime
import inspect
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal, NamedTuple

import flet as ft

from loveletter.app.device import Device, Signal
from loveletter.engine import LoveLetterError
from loveletter.table import lesson
from loveletter.table.document import Reader
from loveletter.table.saved_match import SavedMatch
from loveletter.table.saves import Saves
from loveletter.table.scenes import BotTurn, PrivateScene, Scene
from loveletter.table.settings import Settings, load_settings, save_settings
from loveletter.table.storage import MemoryStorage, StorageError
from loveletter.table.table import Table
from loveletter.text.words import best_language, card_names, default_names, words_for

from . import pacing
from .context import Action, UiContext
from .cues import cue
from .layout import Layout

Page = Literal["home", "new_game", "match", "trouble"]
Sheet = Callable[[UiContext], ft.Control]
DamageSheet = Callable[[LoveLetterError], Sheet]


class State(NamedTuple):
    ui: UiContext
    page: Page
    scene: Scene | None
    serial: int
    """Goes up with every new scene."""
    sheets: tuple[Sheet, ...]
    notice: Literal["unsaved", "overtaken"] | None
    lesson: bool


@ft.observable
@dataclass
class Model:
    state: State


class Session:
    def __init__(
        self, device: Device, size: tuple[float, float], rng: Random, damage_sheet: DamageSheet
    ) -> None:
        self.device, self.rng, self._damage_sheet = device, rng, damage_sheet
        self.reader = Reader(card_names(), default_names)
        self.saves = Saves(device.storage, self.reader)
        self.real_table = self.table = Table(self.saves, rng)
        self.settings = Settings()
        self.page: Page = "home"
        self.pixel_ratio = 1.0
        self._size = size
        self._sheets: tuple[Sheet, ...] = ()
        self._bots = pacing.BotClock(self._spawn, self.act)
        self._idle = pacing.IdleClock(partial(self.act, self.hide))
        self._language = ""
        self._tasks: set[asyncio.Task[None]] = set()
        self._scene, self._serial = self.table.scene, 0
        self.model = Model(self._state())

    async def start(self) -> None:
        with suppress(StorageError):
            self.settings = await load_settings(self.device.storage)
        await self.table.load()
        if self.device.info.resumed and self.table.scene:
            self.page = "match"
        self.device.listen(self.on_signal)
        self.publish()

    # What a touch can do, besides the table's own actions.

    def go(self, page: Page) -> None:
        self.hide()
        self.page, self._sheets = page, ()
        if page != "match":
            self.table = self.real_table

    def open_sheet(self, sheet: Sheet) -> None:
        """A sheet that shows a letter is a `partial` with that letter among its arguments."""
        given = (*sheet.args, *sheet.keywords.values()) if isinstance(sheet, partial) else ()
        if any(isinstance(one, PrivateScene) and one is not self.table.scene for one in given):
            return  # a late touch, on a letter that has been covered since
        if sheet not in self._sheets:
            self._sheets = (*self._sheets, sheet)

    def close_sheet(self) -> None:
        self._sheets = self._sheets[:-1]

    def hide(self) -> None:
        self.table.hide()

    def back(self) -> None:
        if self._sheets:
            self.close_sheet()
            return
        scene = self.table.scene
        self.hide()
        if self.table.scene is scene:  # there was nothing to cover; the match stays saved
            self.go("home")

    def skip(self) -> None:
        self._bots.skipping = True

    def resize(self, width: float, height: float) -> None:
        self._size = (width, height)

    async def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.publish()
        try:
            await save_settings(self.device.storage, settings)
        except StorageError:
            self.real_table.unsaved = True

    async def sit_down(self, saved: SavedMatch) -> None:
        await self.real_table.seat(saved)
        self.table = self.real_table
        self.go("match")
        self.device.ask_to_persist()

    async def begin_lesson(self, names: list[str]) -> None:
        table = Table(Saves(MemoryStorage(), self.reader), self.rng, lesson.scripted)
        await table.seat(lesson.saved(names))
        self.table = table
        self.go("match")

    @property
    def in_lesson(self) -> bool:
        return self.table is not self.real_table

    @staticmethod
    def today() -> str:
        return datetime.date.today().isoformat()

    # The way down, and the way back.

    def touch(self, action: Action) -> None:
        self._idle.restart(self.table.scene)
        self.act(action)

    def act(self, action: Action) -> None:
        try:
            if inspect.isawaitable(outcome := action()):
                self._spawn(lambda: outcome)
            else:
                self.publish()
        except Exception as error:
            self.fail(error)

    def fail(self, error: Exception) -> None:
        traceback.print_exception(error)
        if self.page != "trouble":
            self.go("trouble")
            asyncio.get_running_loop().call_soon(self.publish)  # this may be the middle of a drawing

    def on_signal(self, signal: Signal) -> None:
        if signal == "hidden":
            self.act(self.hide)
            self._spawn(self._lift_curtain)
        else:
            self.act({"back": self.back, "stored": self.real_table.catch_up}.get(signal, self.publish))

    def publish(self) -> None:
        before, scene = self.model.state, self.table.scene
        if scene is not self._scene:
            self._scene, self._serial = scene, self._serial + 1
            self._idle.restart(scene)
            if self.page == "match":  # a sheet may hold the secrets of the scene that has passed
                self._sheets = ()
        if self.page == "match" and scene is None:
            self.page = "home"
        in_match = self.page == "match"
        if damage := self.real_table.damage:
            self.real_table.damage = None
            self.open_sheet(self._damage_sheet(damage))
        state = self.model.state = self._state()
        self._bots.follow(self.table, scene if in_match else None, bool(self._sheets), self.in_lesson)
        if self._language != state.ui.say.language:
            self._language = state.ui.say.language
            self.device.set_language(self._language)
        if (before.page == "match") != in_match:
            self.device.keep_awake(in_match)
        self.device.catch_back(self.page != "home" or bool(self._sheets))
        if in_match and scene and (before.page != "match" or before.scene is not scene):
            self._cue(before.scene if before.page == "match" else None, scene, state.ui)

    def _state(self) -> State:
        facts, table = self.device.info, self.table
        left, top, right, bottom = facts.safe_area
        layout = Layout.of(self._size[0] - left - right, self._size[1] - top - bottom, facts.text_scale)
        say = words_for(best_language([self.settings.language, *facts.languages]))
        ui = UiContext(self, say, layout, self.settings, facts, self.pixel_ratio)
        notice: Literal["unsaved", "overtaken"] | None
        notice = "unsaved" if table.unsaved else "overtaken" if table.overtaken else None
        return State(ui, self.page, table.scene, self._serial, self._sheets, notice, self.in_lesson)

    def _cue(self, before: Scene | None, scene: Scene, ui: UiContext) -> None:
        if self._bots.skipping and isinstance(scene, BotTurn) and scene.people_are_out:
            return
        signs = cue(before, scene, ui.narrator(scene.public))
        if signs.announcement:
            self.device.announce(signs.announcement)
        if signs.sound and self.settings.sound:
            self.device.play(signs.sound)
        if signs.vibration and self.settings.vibration:
            self.device.vibrate(signs.vibration)

    async def _lift_curtain(self) -> None:
        await asyncio.sleep(0.02)  # Flet sends the cover from a task of its own, which is already waiting
        self.device.lift_curtain()

    def _spawn(self, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        async def finish() -> None:
            try:
                await work()
                self.publish()
            except Exception as error:
                self.fail(error)

        task = asyncio.create_task(finish())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
