"""The running app. Everything reaches it through `dispatch`, and leaves it as one `State`."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from random import Random
from typing import TypeVar, assert_never

from loveletter.table import lesson
from loveletter.table.document import Reader
from loveletter.table.saves import Saves
from loveletter.table.scenes import PublicState, Scene
from loveletter.table.settings import Settings, load_settings, save_settings
from loveletter.table.storage import StorageError
from loveletter.table.table import Table
from loveletter.text.words import Words, best_language, card_names, default_names, words_for

from . import actions as do
from .clock import Clock
from .cues import Cues
from .device import Device, Signal
from .files import Files
from .looking_back import LookingBack
from .playing import Playing
from .setting_up import SettingUp
from .sheets import Message, PrivateSheet, Progress, Question, Sheet
from .state import HomeScreen, MatchScreen, Notice, Screen, ShowdownScreen, State, TableScreen, TroubleScreen

S = TypeVar("S", bound=Sheet)


class Session:
    """`show` is given each new state, and must dispatch `Drawn` once it has sent it to the screen."""

    def __init__(self, device: Device, size: do.Resized, rng: Random, clock: Clock) -> None:
        self.device, self.rng, self.clock, self._size = device, rng, clock, size
        self.show: Callable[[State], None] = lambda state: None
        self.reader = Reader(card_names(), default_names)
        self.saves = Saves(device.storage, self.reader)
        self.real_table = self.table = Table(self.saves, rng)
        self.settings = Settings()
        self.cues, self.playing, self.files = Cues(self), Playing(self), Files(self)
        self.setting_up, self.looking_back = SettingUp(self), LookingBack(self)
        self._page: do.Page = "home"
        self._sheets: tuple[Sheet, ...] = ()
        self._scene: Scene | None = None
        self._tip: str | None = None
        self._settings_unsaved, self._drops_told = False, 0
        self._drawn = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self.state = self._state()

    async def start(self) -> None:
        with suppress(StorageError):
            self.settings = await load_settings(self.device.storage)
        await self.table.load()
        if self.device.info.resumed:
            self._page = "match"
        self.device.listen(self._on_signal)
        self._tell_device(None, self.state)
        self.publish()

    def dispatch(self, action: do.Action) -> None:
        try:
            if isinstance(action, do.Report):
                self._note(action)
            else:
                self.playing.restart_idle_clock()
                self._handle(action)
                self.publish()
        except Exception as error:
            self._fail(error)

    # For the parts of the app.

    @property
    def say(self) -> Words:
        return words_for(best_language([self.settings.language, *self.device.info.languages]))

    @property
    def in_lesson(self) -> bool:
        return self.table is not self.real_table

    @property
    def flat(self) -> bool:
        scene = self.table.scene if self._page == "match" else None
        return self.settings.flat and scene is not None and scene.public.covers and not self.in_lesson

    @property
    def running(self) -> PublicState | None:
        """The saved match, unless it is won."""
        scene = self.real_table.scene
        return scene.public if scene and not scene.public.won else None

    def go(self, page: do.Page, table: Table | None = None) -> None:
        self.table.hide()
        self.playing.director.leave()
        self._page, self._sheets = page, ()
        self.table = table or (self.table if page == "match" else self.real_table)

    def open(self, sheet: Sheet) -> None:
        """On top, or in place of the open one of its kind."""
        if isinstance(sheet, PrivateSheet) and (sheet.scene != self.table.scene or self.flat):
            return  # a late touch, on a letter that has been covered since
        self.playing.tray_open = False
        sheets = [sheet if type(old) is type(sheet) else old for old in self._sheets]
        self._sheets = (*sheets,) if self.sheet(type(sheet)) else (*sheets, sheet)

    def sheet(self, kind: type[S]) -> S | None:
        return next((sheet for sheet in self._sheets if isinstance(sheet, kind)), None)

    def close(self, kind: type[Sheet]) -> None:
        self._sheets = tuple(sheet for sheet in self._sheets if not isinstance(sheet, kind))

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.spawn(self._save_settings())

    def sound_was_offered(self) -> None:
        if not self.settings.sound_offered and not self.in_lesson:
            self.change_settings(self.settings._replace(sound_offered=True))

    async def drawn(self) -> None:
        """Until the latest state has been sent to the screen."""
        while not self._drawn.is_set():
            await self._drawn.wait()

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Run slow work, and publish what comes of it."""

        async def finish() -> None:
            try:
                try:
                    await work
                except StorageError:
                    self.open(Message(self.say("storage"), self.say("storage.refused")))
                self.publish()
            except Exception as error:
                self._fail(error)

        task = asyncio.create_task(finish())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # it may have been called off before it began
        return task

    def publish(self) -> None:
        if self.table.scene is not self._scene:
            self._new_scene()
        if self._page == "match" and not self._scene:
            self._page = "home"
        if damage := self.real_table.damage:
            self.real_table.damage = None
            self.open(self.files.damage(damage))
        before, state = self.state, self._state()
        if state._replace(revision=before.revision) != before:
            self.state = state._replace(revision=before.revision + 1)
            self._drawn.clear()
            self.show(self.state)
            self._tell_device(before, self.state)
            self.cues.arrive(before.screen, state.screen)
        staging = isinstance(state.screen, TableScreen | ShowdownScreen)
        self.playing.director.keep_time(running=staging and not self._sheets)

    def _handle(self, action: do.Action) -> None:
        if isinstance(action, do.Playing):
            self.playing.handle(action)
        elif isinstance(action, do.Choosing):
            self.playing.choose(action)
        elif isinstance(action, do.SettingUp):
            self.setting_up.handle(action)
        elif isinstance(action, do.LookingBack):
            self.looking_back.handle(action)
        elif isinstance(action, do.Filing):
            self.files.handle(action)
        elif isinstance(action, do.Report):
            self._note(action)
        else:
            self._handle_general(action)

    def _handle_general(self, action: do.General) -> None:
        match action:
            case do.Go(page):
                self.go(page)
            case do.Back():
                self._back()
            case do.OpenSheet(sheet):
                self.open(sheet)
            case do.CloseSheet():
                self._sheets = self._sheets[:-1]
            case do.Agree(agreed):
                if self.sheet(Question):  # or it is the second half of a double tap
                    self.close(Question)
                    self._handle(agreed)
            case do.Touched():
                pass
            case do.Set(setting, value):
                changed = self.settings._replace(**{setting: value})  # type: ignore[arg-type]
                self.change_settings(changed._replace(sound_offered=changed.sound_offered or changed.sound))
                self.cues.give("token" if setting == "sound" and value else None)
            case do.Dismiss():
                self._dismiss()
            case do.Install():
                if self.device.info.install == "apple":
                    self.open(Message(self.say("install"), self.say("install.apple")))
                else:
                    self.device.install()
            case _:
                assert_never(action)

    def _note(self, report: do.Report) -> None:
        match report:
            case do.Resized():
                # The tray is laid out anew, and would never hear that the finger has gone.
                self._size, self.playing.tray_open = report, False
                self.publish()
            case do.Drawn(revision):
                if revision == self.state.revision:
                    self._drawn.set()
            case do.Failed(error):
                self._fail(error)
            case _:
                assert_never(report)

    def _back(self) -> None:
        if self._sheets:
            self._sheets = self._sheets[:-1]
            return
        scene = self.table.scene
        self.table.hide()
        if self.table.scene is scene:  # there was nothing to cover; the match stays saved
            self.go("home")

    def _dismiss(self) -> None:
        if self.state.notice == "sound":
            self.sound_was_offered()
        self.real_table.overtaken, self._drops_told = False, self.saves.history.replays_dropped

    def _fail(self, error: Exception) -> None:
        traceback.print_exception(error)
        if self._page != "trouble":
            self.go("trouble")
            asyncio.get_running_loop().call_soon(self.publish)  # this may be the middle of a drawing

    def _on_signal(self, signal: Signal) -> None:
        match signal:
            case "hidden":
                self.dispatch(do.Hide())
                self.spawn(self._lift_curtain())
            case "back":
                self.dispatch(do.Back())
            case "stored":
                self.spawn(self.real_table.catch_up())
            case "facts":
                self.dispatch(self._size)
            case _:
                assert_never(signal)

    async def _lift_curtain(self) -> None:
        await self.drawn()
        self.device.lift_curtain()

    async def _save_settings(self) -> None:
        try:
            await save_settings(self.device.storage, self.settings)
            self._settings_unsaved = False
        except StorageError:
            self._settings_unsaved = True
        if self.real_table.unsaved and not self._settings_unsaved:
            await self.real_table.save_again()

    def _new_scene(self) -> None:
        self._scene = self.table.scene
        self.playing.new_scene()
        if self._page == "match":  # a sheet may hold the secrets of the scene that has passed
            self._sheets = tuple(sheet for sheet in self._sheets if isinstance(sheet, Message | Progress))
        if self._settings_unsaved and not self.real_table.unsaved:
            self.spawn(self._save_settings())

    def _state(self) -> State:
        screen, scene = self._screen(), self.table.scene
        # The coach waits for the stage, or the tip would give the answer away.
        staging = isinstance(screen, TableScreen) and not screen.waiting
        if not (self.in_lesson and scene):
            self._tip = None
        elif not staging and not (isinstance(screen, ShowdownScreen) and not screen.end):
            self._tip = lesson.step(scene)
        notice = self._notice(screen)
        return State(
            screen,
            self._sheets,
            notice,
            self._tip,
            self.say,
            self.settings,
            self.device.info,
            self._size,
            self.flat,
        )

    def _screen(self) -> Screen:
        scene = self.table.scene
        if self._page == "match" and scene:
            return self.playing.screen(scene)
        if self._page == "trouble":
            return TroubleScreen(in_match=scene is not None)
        return self.setting_up.screen() if self._page == "new_game" else HomeScreen(scene and scene.public)

    def _notice(self, screen: Screen) -> Notice | None:
        table = self.real_table
        if table.unsaved or self._settings_unsaved:
            return "unsaved"
        if table.overtaken:
            return "overtaken"
        if self.saves.history.replays_dropped > self._drops_told:
            return "replays_dropped"
        if table.unfiled:
            return "unfiled"
        in_sight = isinstance(screen, TableScreen) or not (self.running and self.running.covers)
        offered = self.settings.sound_offered or self.settings.sound or self._page != "match"
        return "sound" if in_sight and not offered and not self.in_lesson else None

    def _tell_device(self, before: State | None, state: State) -> None:
        if not before or before.say is not state.say:
            self.device.set_language(state.say.language)
        if not before or before.settings.text_size != state.settings.text_size:
            self.device.scale_text(state.settings.text_size / 100)
        if not before or isinstance(before.screen, MatchScreen) != isinstance(state.screen, MatchScreen):
            self.device.keep_awake(isinstance(state.screen, MatchScreen))
        if not before or _catches_back(before) != _catches_back(state):
            self.device.catch_back(_catches_back(state))


def _catches_back(state: State) -> bool:
    return bool(state.sheets) or not isinstance(state.screen, HomeScreen)
