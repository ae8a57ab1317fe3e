"""The app on a device that only remembers what it was asked, and on a clock that the test moves."""

import asyncio
import datetime
import heapq
import itertools
from pathlib import Path
from random import Random

from loveletter.app import actions as do
from loveletter.app.clock import Clock
from loveletter.app.device import DeviceInfo
from loveletter.app.match.view import TableScreen, TurnScreen
from loveletter.app.session import Session
from tests.table.tabletop import READER, Disk

FAULTS = Path(__file__).parent / "faults"


def fault(name):
    return READER.saved((FAULTS / f"{name}.json").read_text("utf-8"))


async def settle():
    """Let every task go as far as it can."""
    for _ in range(30):
        await asyncio.sleep(0)


class HeldClock(Clock):
    def __init__(self):
        self.time, self._sleepers, self._order = 0.0, [], itertools.count()

    def now(self):
        return self.time

    def date_and_time(self):
        return datetime.datetime(2026, 2, 14, 20) + datetime.timedelta(seconds=self.time)

    async def sleep(self, seconds):
        if seconds <= 0.001:
            return await asyncio.sleep(0)
        woken = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self.time + seconds, next(self._order), woken))
        return await woken

    async def tick(self, until):
        """Ends the next wait, if it is due by then."""
        while self._sleepers and self._sleepers[0][0] <= until:
            due, _, woken = heapq.heappop(self._sleepers)
            if not woken.done():
                self.time = max(self.time, due)
                woken.set_result(None)
                await settle()
                return True
        return False


class FakeDevice:
    def __init__(self, storage, info, clock):
        self.storage, self.info, self._clock = storage, info, clock
        self.signal = self.file = self.language = self.text_scale = None
        self.awake = self.catching = self.persisting = False
        self.announcements, self.sounds, self.vibrations, self.lifts = [], [], [], []
        self.files, self.shared, self.speech = {}, [], []
        self.has_share_sheet = self.promises_to_persist = True
        self.on_screen = lambda: None
        """What a lifted curtain uncovers."""
        self.palm = self.cancels = False
        self.press_lasts = None
        """What the device's own timing says of a press. None to go by the finger's lifting."""

    def listen(self, listener):
        self.signal = listener

    def lift_curtain(self):
        self.lifts.append(self.on_screen())

    def catch_back(self, catching):
        self.catching = catching

    def keep_awake(self, awake):
        self.awake = awake

    def set_language(self, tag):
        self.language = tag

    def scale_text(self, factor):
        self.text_scale = factor

    def announce(self, sentence):
        self.announcements.append(sentence)

    def speak(self, sentence, voice):
        self.speech.append((sentence, voice))

    def play(self, sound):
        self.sounds.append(sound)

    def vibrate(self, pattern):
        self.vibrations.append(pattern)

    async def persist(self):
        self.persisting = True
        return self.promises_to_persist

    async def held(self, x, y, seconds, released):
        await self._clock.sleep(seconds)
        return not released.is_set() if self.press_lasts is None else self.press_lasts

    async def is_fingertip(self, x, y):
        return not self.palm

    async def lifted(self, x, y, released):
        return await released.wait() and not (self.palm or self.cancels)

    async def save_file(self, name, text):
        self.files[name] = text

    async def open_file(self, limit):
        return self.file

    async def share_picture(self, name, png):
        self.shared.append((name, png))

    async def share_link(self, title, address):
        self.shared.append((title, address))
        return not self.has_share_sheet


class App:
    """Make it inside a running event loop, with `await App.started(...)`."""

    def __init__(self, storage=None, size=(360, 640), **info):
        # A later start has other dice, or it would give a new player the id of an earlier one.
        seed = len(storage.entries.get("players", "")) if storage else 0
        self.clock, self.shown = HeldClock(), []
        self.device = FakeDevice(storage or Disk(), DeviceInfo(**info), self.clock)
        self.session = Session(self.device, do.Resized(*size), Random(seed), self.clock)
        self.session.show = self._show
        self.device.on_screen = lambda: self.shown[-1]

    @classmethod
    async def started(cls, saved=None, settings=(), **options):
        app = cls(**options)
        await app.start()
        for name, value in dict(settings).items():
            await app.do(do.Set(name, value))
        if saved:
            await app.do(do.TakeUp(saved))
        return app

    async def start(self):
        await self.session.start()
        await settle()

    def _show(self, state):
        def draw():
            self.shown.append(state)
            self.session.dispatch(do.Drawn(state.revision))

        asyncio.get_running_loop().call_soon(draw)

    @property
    def state(self):
        return self.session.view

    @property
    def screen(self):
        return self.session.view.screen

    @property
    def table(self):
        return self.session.model.table

    @property
    def evening(self):
        return self.session.model.evening

    @property
    def sheets(self):
        """The kinds that are open."""
        return [type(sheet) for sheet in self.session.model.navigation.sheets]

    def sheet(self, kind):
        """The view of the open sheet of this kind, or None."""
        return dict(zip(self.sheets, self.state.sheets, strict=True)).get(kind)

    @property
    def waiting(self):
        return self.screen.waiting if isinstance(self.screen, TableScreen) else None

    async def do(self, *actions):
        for action in actions:
            self.session.dispatch(action)
            await settle()
        return self.screen

    async def wait(self, seconds):
        until = self.clock.time + seconds
        while await self.clock.tick(until):
            pass
        self.clock.time = max(self.clock.time, until)

    async def until(self, condition):
        """Lets time pass, though never enough to cover a letter."""
        while not condition():
            assert await self.clock.tick(self.clock.time + 30), f"nothing more happens on {self.screen}"

    async def open_letter(self):
        await self.until(lambda: self.waiting)
        return await self.do(do.OpenLetter(self.waiting))

    async def play(self, move):
        if not isinstance(self.screen, TurnScreen):
            await self.open_letter()
        return await self.do(do.Confirm(self.screen.choice.turn, move))

    async def hold_card(self, seat, side=None):
        """Lying flat. Gives the tray, if it opens."""
        await self.do(do.PressCard(seat, 0, 0, do.Finger(side, "home")))
        await self.wait(0.3)
        await self.do(do.Touched())
        return self.state.flat.trays.get(seat)

    async def push(self, card):
        seat = self.state.flat.mover
        side = [shown.card for shown in (await self.hold_card(seat)).cards].index(card)
        moves = (do.MoveFinger(seat, do.Finger(*at)) for at in ((side, "tray"), (None, "past")))
        return await self.do(*moves, do.LiftFinger(seat))

    async def answer(self):
        return await self.do(do.Answer(self.waiting))

    def beats(self):
        """Each beat that has been shown, once."""
        beats = (state.screen.beat for state in self.shown if hasattr(state.screen, "beat"))
        return [beat for beat, _ in itertools.groupby(beats)]
