"""A device that only remembers what it was asked, and a session on it."""

import asyncio
from functools import partial
from random import Random

from loveletter.ui.session import Session

from loveletter.app.device import DeviceInfo
from tests.table.tabletop import Disk, settle


class FakeDevice:
    def __init__(self, storage=None, facts=None):
        self.storage, self.info = storage or Disk(), facts or DeviceInfo()
        self.signal = None
        self.awake, self.catching, self.language, self.persisting = False, False, None, False
        self.announcements, self.sounds, self.vibrations, self.lifts = [], [], [], []
        self.on_screen = lambda: None
        """What a lifted curtain uncovers."""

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

    def announce(self, sentence):
        self.announcements.append(sentence)

    def play(self, sound):
        self.sounds.append(sound)

    def vibrate(self, pattern):
        self.vibrations.append(pattern)

    def ask_to_persist(self):
        self.persisting = True


def sheet(ui, **shown):
    """Stands for any sheet. A session never draws one."""
    raise AssertionError


async def started(saved=None, storage=None, facts=None):
    device = FakeDevice(storage, facts)
    session = Session(device, (360, 640), Random(0), lambda problem: partial(sheet, problem=problem))
    device.on_screen = lambda: session.model.state
    await session.start()
    if saved:
        await touch(session, session.sit_down, saved)
    return session


async def touch(session, action, *arguments):
    session.touch(partial(action, *arguments))
    await settle()
    return session.model.state


async def until(condition):
    """The limit only keeps a failure from hanging."""
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)
