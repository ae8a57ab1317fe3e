"""Uses the headless screens as a browser test does: by the catalogue's sentences, and with the guard on."""

import re

import flet as ft

from loveletter.table.storage.saves import FRIENDS
from tests.browser.reader import sentence_pattern
from tests.table.tabletop import READER
from tests.ui.headless import Headless


class User(Headless):
    """Begin with `await User.started(saved, reduced_motion=True)`."""

    def find(self, key, **facts):
        """The button with the shortest name that begins with this sentence, or None."""
        pattern = sentence_pattern(self.state.say, key, **facts)
        found = [(name, button) for name, _, button in self.buttons() if pattern.match(name)]
        return min(found, key=lambda one: len(one[0]))[1] if found else None

    async def touch(self, key, **facts):
        """After a second, as a button that has only just appeared takes no touch."""
        await self.drawn()
        await self.wait(1)
        await self.drawn()
        button = self.find(key, **facts)
        assert button, f"no {key} among {[one[0] for one in self.buttons()]}"
        await self.press(button)

    def sees(self, key, **facts):
        anywhere = sentence_pattern(self.state.say, key, **facts).pattern.removeprefix("^")
        labels = [one.label for one in self.controls(ft.Semantics) if one.label]
        return any(re.search(anywhere, line) for line in (*labels, *self.words()))

    async def type_names(self, *names):
        for field, name in zip(self.controls(ft.TextField), names, strict=False):
            self.flet.apply_patch(field._i, {"value": name})
            await self.flet.dispatch_event(field._i, "change", name)
            await self.drawn()

    async def stored_match(self):
        text = await self.device.storage.read(FRIENDS.match)
        return text and READER.saved(text)
