"""The real screens in a real Flet session, with no client: quick enough to draw everything at every size."""

import asyncio
from random import Random

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.messaging.session import Session as FletSession
from flet.pubsub.pubsub_hub import PubSubHub
from loveletter.ui.session import Session
from loveletter.ui.sheets.files import damage_sheet

from loveletter.app.device import DeviceInfo
from loveletter.table.storage import MemoryStorage
from loveletter.ui.root import Root


class Wire(Connection):
    packb = staticmethod(msgpack.packb)

    def __init__(self):
        super().__init__()
        self.pubsubhub, self.loop, self.sent = PubSubHub(), asyncio.get_running_loop(), []

    def pack(self, value):
        return self.packb(value, default=configure_encode_object_for_msgpack(BaseControl))

    def send_message(self, message):
        self.sent.append(self.pack([message.action, message.body]))


class _Device:
    def __init__(self, facts):
        self.storage, self.info = MemoryStorage(), facts

    def __getattr__(self, name):
        return lambda *arguments: None


def walk(control):
    if isinstance(control, list):
        for item in control:
            yield from walk(item)
    elif isinstance(control, BaseControl):
        yield control
        for field in ("_b", "content", "controls", "spans"):
            yield from walk(getattr(control, field, None))


class Headless:
    """Make it inside a running event loop, then await `start`."""

    def __init__(self, size=(360, 640), **facts):
        self.wire = Wire()
        self.flet = FletSession(self.wire)
        self.wire.pack(self.flet.get_page_patch())
        _context_page.set(self.flet.page)
        self.session = Session(_Device(DeviceInfo(**facts)), size, Random(0), damage_sheet)

    async def start(self):
        await self.session.start()
        self.flet.page.render_views(Root, self.session.model)
        await self.settle()

    async def do(self, action):
        self.session.act(action)
        await self.settle()

    async def settle(self):
        for _ in range(25):
            await asyncio.sleep(0)
        assert self.session.page != "trouble"

    def controls(self, kind):
        return [control for control in walk(self.flet.page.views) if isinstance(control, kind)]

    def buttons(self):
        """By name, less those under a sheet."""
        layers = [c for c in self.controls(ft.Semantics) if c.disabled]
        covered = {id(control) for control in walk(layers)}
        return [(b.content.label, b) for b in self.controls(ft.TextButton) if id(b) not in covered]

    async def press(self, button):
        assert not button.disabled
        await self.flet.dispatch_event(button._i, "click", None)
        await self.settle()

    async def press_named(self, name):
        await self.press(next(button for label, button in self.buttons() if label.startswith(name)))
