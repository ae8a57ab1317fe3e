"""The real screens in a real Flet session, with no client: quick enough to draw everything at every size."""

import asyncio

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.messaging.session import Session as FletSession
from flet.pubsub.pubsub_hub import PubSubHub

from loveletter.app.view import TroubleScreen
from loveletter.ui.root import Root, Shown
from tests.app.rig import App, settle

MEASURED = {"w": 330, "h": 180}


class Wire(Connection):
    packb = staticmethod(msgpack.packb)

    def __init__(self):
        super().__init__()
        self.pubsubhub, self.loop, self.sent = PubSubHub(), asyncio.get_running_loop(), []

    def pack(self, value):
        return self.packb(value, default=configure_encode_object_for_msgpack(BaseControl))

    def send_message(self, message):
        self.sent.append(self.pack([message.action, message.body]))


def walk(control, skip=lambda control: False):
    if isinstance(control, list):
        for item in control:
            yield from walk(item, skip)
    elif isinstance(control, BaseControl) and not skip(control):
        yield control
        for field in ("_b", "content", "controls", "spans"):
            yield from walk(getattr(control, field, None), skip)


class Headless(App):
    async def start(self):
        self.wire = Wire()
        self.flet = FletSession(self.wire)
        self.wire.pack(self.flet.get_page_patch())
        _context_page.set(self.flet.page)
        await self.session.start()
        shown = Shown.of(self.state)
        self.session.show = shown.show
        self.flet.page.render_views(Root, shown, self.session.dispatch)
        self._measured, self.device.on_screen = set(), lambda: shown.view
        await self.drawn()

    async def do(self, *actions):
        await super().do(*actions)
        await self.drawn()
        return self.screen

    async def drawn(self):
        """Every picture that waits to hear its size is given the same one."""
        await settle()
        for stack in self.controls(ft.Stack):
            if stack.on_size_change and stack._i not in self._measured:
                self._measured.add(stack._i)
                await self.flet.dispatch_event(stack._i, "size_change", MEASURED)
        await settle()
        assert not isinstance(self.screen, TroubleScreen)

    def controls(self, kind, skip=lambda control: False):
        return [control for control in walk(self.flet.page.views, skip) if isinstance(control, kind)]

    def buttons(self):
        """Each as its name, whether it is chosen, and its control; less those under a sheet."""
        found = self.controls(
            ft.MergeSemantics, lambda control: isinstance(control, ft.Semantics) and control.disabled
        )
        parts = [merged.content.controls for merged in found if isinstance(merged.content, ft.Stack)]
        return [
            (
                named.label,
                named.selected,
                next(part for part in walk(keys) if isinstance(part, ft.TextButton)),
            )
            for _, named, keys, *_ in parts
        ]

    async def press(self, button):
        assert not button.disabled
        await self.flet.dispatch_event(button._i, "click", None)
        await self.drawn()

    async def press_named(self, name):
        await self.press(next(button for label, _, button in self.buttons() if label.startswith(name)))

    def under(self, control):
        return list(walk(control.content))

    def words_of(self, text):
        return (text.value + "".join(span.text for span in walk(text.spans))).replace("\xa0", " ")

    def words(self):
        return [self.words_of(text) for text in self.controls(ft.Text)]
