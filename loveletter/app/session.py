"""The running app. Everything reaches it through `dispatch`, and leaves it as one `State`."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from random import Random
from typing import TypeVar, assert_never

from loveletter.table.evening import Evening
from loveletter.table.scenes import Scene
from loveletter.table.storage.document import Reader
from loveletter.table.storage.settings import Settings
from loveletter.table.storage.texts import StorageError
from loveletter.table.table import Table
from loveletter.text.words import Words, best_language, card_names, default_names, words_for

from . import actions as do
from .challenging import Challenging
from .clock import Clock
from .cues import Cues
from .device import Device, Signal
from .device_state import tell_device
from .files import Files
from .guard import Readiness, Spaced
from .hosting import Hosting
from .keeping import Keeping
from .naming import Naming
from .notices import Notices
from .playing import Playing
from .practice import Practice
from .ranking import Ranking
from .readers import has_one_reader, readers_settings
from .reviewing import Reviewing
from .routing import route
from .setting_up import SettingUp
from .settling import Settling
from .sheets import Message, PrivateSheet, Progress, SettingsSheet, Sheet
from .state import HomeScreen, Reading, Screen, ShowdownScreen, State, TableScreen, TroubleScreen

S = TypeVar("S", bound=Sheet)


class Session:
    """`show` is given each new state, and must dispatch `Drawn` once it has sent it to the screen."""

    def __init__(self, device: Device, size: do.Resized, rng: Random, clock: Clock) -> None:
        self.device, self.rng, self.clock, self._size = device, rng, clock, size
        self.show: Callable[[State], None] = lambda state: None
        self.reader = Reader(card_names(), default_names)
        self.evening = Evening(device.storage, self.reader, rng, clock.now)
        self.real_table = self.table = self.evening.friends
        """The evening's table that was opened last, and the one on the screen, which may be for practice."""
        self.settings, self.keeping, self.settling = Settings(), Keeping(self), Settling(self)
        self.cues, self.notices, self.files = Cues(self), Notices(self), Files(self)
        self.setting_up, self.challenging, self.practice = SettingUp(self), Challenging(self), Practice(self)
        self.playing, self.hosting, self.naming = Playing(self), Hosting(self), Naming(self)
        self.ranking, self.reviewing = Ranking(self), Reviewing(self)
        self.page: do.Page = "home"
        self.sheets: tuple[Sheet, ...] = ()
        self._scene: Scene | None = None
        self._drawn = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self.state = self._state()

    async def start(self) -> None:
        await self.evening.load()
        await self.keeping.load_settings()
        self.go("match" if self.device.info.resumed else "home", self.evening.resumed)
        self.device.listen(self._on_signal)
        tell_device(self.device, None, self.state)
        self.spawn(self.keeping.ask_to_persist())
        self.publish()

    def dispatch(self, action: do.Action) -> None:
        try:
            if isinstance(action, do.Report):
                self.note(action)
            else:
                self.playing.restart_idle_clock()
                if isinstance(action, Spaced):
                    self.settling.restart(Readiness.NEW)
                route(self, action)
                self.publish()
        except Exception as error:
            self._fail(error)

    # For the parts of the app.

    @property
    def say(self) -> Words:
        return self._words(self.settings_in_force)

    @property
    def settings_in_force(self) -> Settings:
        return self._in_force(self._readers)

    @property
    def flat(self) -> bool:
        scene = self._in_sight
        return self.settings.flat and scene is not None and scene.public.covers and not self.practice.kind

    def go(self, page: do.Page, table: Table | None = None) -> None:
        self.table.hide()
        self.playing.director.leave()
        self.page, self.sheets = page, ()
        self.real_table = table if table in self.evening.tables else self.real_table
        self.table = table or (self.table if page == "match" else self.real_table)

    def open(self, sheet: Sheet) -> None:
        """On top, or in place of the open one of its kind."""
        if isinstance(sheet, PrivateSheet) and (sheet.scene != self.table.scene or self.flat):
            return  # a late touch, on a letter that has been covered since
        self.playing.tray_open = False
        sheets = [sheet if type(old) is type(sheet) else old for old in self.sheets]
        self.sheets = (*sheets,) if self.sheet(type(sheet)) else (*sheets, sheet)

    def sheet(self, kind: type[S]) -> S | None:
        return next((sheet for sheet in self.sheets if isinstance(sheet, kind)), None)

    def close(self, kind: type[Sheet]) -> None:
        self.sheets = tuple(sheet for sheet in self.sheets if not isinstance(sheet, kind))

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.spawn(self.keeping.save())

    async def drawn(self) -> None:
        """Until the latest state has been sent to the screen."""
        while not self._drawn.is_set():
            await self._drawn.wait()

    async def breathe(self) -> None:
        """Between two pieces of long work: show how far it is, and let a touch be heard."""
        self.publish()
        await self.drawn()
        await self.clock.sleep(0.001)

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
        if self.page == "match" and not self._scene:
            self.page = "home"
        self.files.tell_of_damage()
        self.keeping.keep_trying()
        before, state = self.state, self._state()
        self.settling.follow(state.screen, state.sheets)
        state = state._replace(readiness=self.settling.readiness)
        if state._replace(revision=before.revision) != before:
            self.state = state._replace(revision=before.revision + 1)
            self._drawn.clear()
            self.show(self.state)
            tell_device(self.device, before, self.state)
            self.cues.arrive(before.screen, state.screen)
        staging = isinstance(state.screen, TableScreen | ShowdownScreen)
        self.playing.director.keep_time(running=staging and not self.sheets)

    def note(self, report: do.Report) -> None:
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

    @property
    def _in_sight(self) -> Scene | None:
        return self.table.scene if self.page == "match" else None

    @property
    def _readers(self) -> Settings:
        return readers_settings(self.settings, self.evening.players, self._in_sight)

    def _in_force(self, readers: Settings) -> Settings:
        """Lying flat, a player's text size is the tray's alone."""
        if self.sheet(SettingsSheet) or not has_one_reader(self._in_sight):
            return self.settings
        return readers._replace(text_size=self.settings.text_size) if self.flat else readers

    def _words(self, settings: Settings) -> Words:
        return words_for(best_language([settings.language, *self.device.info.languages]))

    def _fail(self, error: Exception) -> None:
        traceback.print_exception(error)
        if self.page != "trouble":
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
                self.spawn(self.evening.catch_up())
            case "info":
                self.dispatch(self._size)
            case _:
                assert_never(signal)

    async def _lift_curtain(self) -> None:
        await self.drawn()
        self.device.lift_curtain()

    def _new_scene(self) -> None:
        self._scene = self.table.scene
        self.playing.new_scene()
        self.notices.new_scene()
        if self.page == "match":  # a sheet may hold the secrets of the scene that has passed
            self.sheets = tuple(sheet for sheet in self.sheets if isinstance(sheet, Message | Progress))
        if self.keeping.unsaved and not self.real_table.unsaved:  # the storage has just taken something
            self.spawn(self.keeping.save())

    def _state(self) -> State:
        screen, reader = self._screen(), self._readers
        settings = self._in_force(reader)
        return State(
            screen=screen,
            sheets=self.sheets,
            notice=self.notices.current(screen),
            practice=self.practice.kind,
            tip=self.practice.tip(screen),
            say=self._words(settings),
            settings=settings,
            reading=Reading(self._words(reader), reader.text_size),
            info=self.device.info,
            size=self._size,
            flat=self.flat,
            may_be_evicted=self.keeping.may_be_evicted,
        )

    def _screen(self) -> Screen:
        if scene := self._in_sight:
            return self.playing.screen(scene)
        if self.page == "trouble":
            return TroubleScreen(in_match=self.table.scene is not None)
        if self.page == "new_game":
            return self.setting_up.screen()
        tables = sorted(enumerate(self.evening.tables), key=lambda pair: pair[1] is not self.evening.latest)
        saves = tuple((number, table.scene.public) for number, table in tables if table.scene)
        return HomeScreen(saves)
