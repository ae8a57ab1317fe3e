"""The loop: take an action, update, run its effects, and show the view."""

import asyncio
import traceback
from collections.abc import Callable
from random import Random
from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.storage.document import Reader
from loveletter.table.storage.texts import StorageError
from loveletter.text.card_names import card_names
from loveletter.text.words import best_language, default_names, home_edition

from . import actions as do
from .clock import Clock
from .data import Action, Report
from .device import Device, Signal
from .device_state import tell_device
from .effects import Call, Effects, Run, RunWithProgress, Timer, Work
from .match import cues
from .model import Model
from .requests import AskToPersist
from .update import follow_the_screen, follow_the_table, timers, update
from .view import View, view_of


class Session:
    """`show` is given each new view, and must dispatch `Drawn` once it has sent it to the screen."""

    def __init__(self, device: Device, size: do.Resized, rng: Random, clock: Clock) -> None:
        reader, edition = (
            Reader(card_names, default_names),
            home_edition(best_language(device.info.languages)),
        )
        evening = Evening(device.storage, reader, rng, clock.now, clock.date_and_time, edition)
        self.model = Model(evening, device, clock, rng, size)
        self.view = view_of(self.model)
        self.show: Callable[[View], None] = lambda view: None
        self._drawn = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timers: list[tuple[object, asyncio.Task[None]]] = []

    async def start(self) -> None:
        evening, device = self.model.evening, self.model.device
        await evening.load()
        device.listen(self._on_signal)
        tell_device(device, None, self.view)
        last = [do.Resume(evening.tables.index(evening.resumed))] if evening.resumed else []
        self._take([*last, *([] if device.info.resumed else [do.Go("home")]), AskToPersist()])

    def dispatch(self, action: Action) -> None:
        if isinstance(action, do.Drawn):
            if action.revision == self.view.revision:
                self._drawn.set()
        elif isinstance(action, do.Failed):
            self._fail(action.error)
        else:
            self.model.touches += not isinstance(action, Report)
            self._take([action])

    async def drawn(self) -> None:
        """Wait until the latest view has been sent to the screen."""
        while not self._drawn.is_set():
            await self._drawn.wait()

    def _take(self, effects: Effects) -> None:
        try:
            self._run(effects)
            self._publish()
        except Exception as error:
            self._fail(error)

    def _run(self, effects: Effects) -> None:
        for effect in effects:
            match effect:
                case Action():
                    if self.model.table.scene is not self.model.followed:
                        self._run(follow_the_table(self.model))
                    self._run(update(self.model, effect))
                case Call(function):
                    function()
                case Run(work):
                    self._spawn(work)
                case RunWithProgress():
                    self._spawn(self._with_progress(effect))
                case _:
                    assert_never(effect)

    def _publish(self) -> None:
        model = self.model
        self._run(follow_the_table(model))
        while effects := follow_the_screen(model):
            self._run(effects)
        before, view = self.view, view_of(model)
        if view._replace(revision=before.revision) != before:
            self.view = view._replace(revision=before.revision + 1)
            self._drawn.clear()
            self.show(self.view)
            tell_device(model.device, before, self.view)
            self._run(cues.between(before.screen, view.screen, view.say, bool(view.flat)))
        self._keep(timers(model))

    def _keep(self, wanted: list[Timer]) -> None:
        """Start the timers that are new, and call off those that are no longer wanted."""
        running, self._timers = self._timers, []
        for timer in wanted:
            task = next((task for key, task in running if key == timer.key), None)
            self._timers.append((timer.key, task or self._spawn(self._wait(timer))))
        for task in {task for _, task in running} - {task for _, task in self._timers}:
            task.cancel()

    async def _wait(self, timer: Timer) -> Effects:
        clock = self.model.clock
        await self.drawn()
        due, action = clock.now() + timer.seconds, timer.action()
        await clock.sleep(due - clock.now())
        return [action]

    async def _with_progress(self, effect: RunWithProgress) -> Effects | None:
        """The sheet opens at the first report, so quick work shows none."""
        opened = False

        async def report(share: float) -> bool:
            nonlocal opened
            if not opened or self.model.sheet(do.Progress):
                opened = True
                self._take([do.OpenSheet(do.Progress(effect.title, round(100 * share)))])
                await self.drawn()
                await self.model.clock.sleep(0.001)  # so that a touch can be heard
            return self.model.sheet(do.Progress) is not None

        try:
            return await effect.work(report)
        finally:
            self._run([do.CloseSheet(do.Progress)])

    def _spawn(self, work: Work) -> asyncio.Task[None]:
        async def finish() -> None:
            try:
                self._take(await work or ())
            except StorageError:
                say = self.model.say
                self._take([do.OpenSheet(do.Message(say("storage"), say("storage.refused")))])
            except Exception as error:
                self._fail(error)

        task = asyncio.create_task(finish())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # it may have been called off before it began
        return task

    def _fail(self, error: Exception) -> None:
        traceback.print_exception(error)
        if self.model.navigation.page != "trouble":
            self._run(update(self.model, do.Go("trouble")))
            asyncio.get_running_loop().call_soon(self._take, ())  # this may be the middle of a drawing

    def _on_signal(self, signal: Signal) -> None:
        match signal:
            case "hidden":
                self._take([do.Hide(), do.CloseTrays(), Run(self._lift_curtain())])
            case "back":
                self.dispatch(do.Back())
            case "stored":
                self._spawn(self.model.evening.catch_up())
            case "info":
                self.dispatch(self.model.size)
            case _:
                assert_never(signal)

    async def _lift_curtain(self) -> None:
        await self.drawn()
        self.model.device.lift_curtain()
