import asyncio
import dataclasses
import runpy
import sys
from random import Random
from types import ModuleType, SimpleNamespace

import pytest
from flet import messaging
from flet.controls import base_control, object_patch
from flet.controls.id_counter import ControlId
from flet.messaging.session import Session

from loveletter.platform import flet_patches
from loveletter.platform.flet_patches import packb, patch_flet
from tests.staging import NAMES, staged
from tests.ui.headless import Headless, Wire
from tests.ui.test_screens import play


class InOrder(list):
    def add(self, control):
        if not any(control is other for other in self):
            self.append(control)
            self.sort(key=lambda other: other._i)


@pytest.fixture
def updates_in_order(monkeypatch):
    """Flet updates its changed components in the order of a set, which differs from run to run."""
    plain = Session.__init__

    def start(session, *arguments):
        plain(session, *arguments)
        session._Session__pending_updates = InOrder()

    monkeypatch.setattr(Session, "__init__", start)


def test_the_client_is_sent_the_same_bytes_with_and_without_them(no_waits, updates_in_order, monkeypatch):
    async def run():
        ids = iter(range(1000, 10**9))
        monkeypatch.setattr(ControlId, "next", lambda: next(ids))
        app = await Headless.started(staged(lambda _: True, NAMES[:2], goal=1), reduced_motion=True)
        mounted = [sorted(button._i for *_, button in app.buttons()) async for _ in play(app, Random(0))]
        return app.wire.sent, mounted

    monkeypatch.setattr(object_patch, "dataclasses", dataclasses)
    plain = asyncio.run(run())
    patch_flet()
    monkeypatch.setattr(Wire, "packb", staticmethod(packb))
    assert object_patch.dataclasses is not dataclasses
    assert len(plain[0]) > 20
    assert asyncio.run(run()) == plain


@pytest.mark.parametrize("gone", ["dataclasses", "logger", "get_event_field_type", "validate", "msgpack"])
def test_a_patch_fails_if_what_it_replaces_has_gone(gone, monkeypatch):
    monkeypatch.setitem(sys.modules, "flet_js", ModuleType("flet_js"))  # only a browser has it
    connection = runpy.run_path(f"{messaging.__path__[0]}/pyodide_connection.py")
    for owner, name, contents in [
        (flet_patches, "object_patch", vars(object_patch)),
        (flet_patches, "base_control", vars(base_control)),
        (messaging, "pyodide_connection", connection),
    ]:
        copy = ModuleType(name)
        vars(copy).update({key: value for key, value in contents.items() if key != gone})
        monkeypatch.setitem(vars(owner), name, copy)
    monkeypatch.setattr(flet_patches, "sys", SimpleNamespace(platform="emscripten"))
    with pytest.raises(AttributeError, match=f"has no {gone} to patch"):
        patch_flet()
