"""The first Python to run in the browser. It ships beside the app's `main`."""

import asyncio
import gc
import importlib.util
import json
import random
import sys
import zipimport
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

_PACKED, _REST = "/rest.zip", "/modules.zip"
_LISTS = json.loads(Path("/app/modules.json").read_bytes())


class RestOfLibrary:
    """Finds the modules that the build left out of the start, fetching their archive if need be."""

    def __init__(self) -> None:
        self.used = False
        self._names = frozenset(_LISTS["rest"])

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._names:
            return None
        self.fetch(name)
        return zipimport.zipimporter("/".join([_REST, *name.split(".")[:-1]])).find_spec(name)

    def fetch(self, name: str) -> None:
        import js

        if not (Path(_PACKED).exists() or js.fetchRestNow(name)):
            raise ImportError(f"cannot download the module {name}", name=name)
        if not Path(_REST).exists():
            Path(_REST).write_bytes(zipimport.zipimporter(_PACKED).get_data("modules.zip"))
        self.used = True


_rest = RestOfLibrary()
sys.meta_path.append(_rest)


def _imports() -> Iterator[object]:
    """All that the app may use, a step at a time."""
    import flet

    yield from map(importlib.import_module, _LISTS["modules"])
    yield from (getattr(flet, name) for name in _LISTS["flet"])


def prepare() -> None:
    """For the copy of memory from which later starts begin."""
    gc.disable()
    list(_imports())
    if "loveletter.text.words" in _LISTS["modules"]:
        from loveletter.engine.editions import CLASSIC
        from loveletter.text.card_names import card_names

        card_names(CLASSIC)  # opens every catalogue
    gc.collect()
    # The module's own generator is seeded again at each start; any other would repeat itself.
    if sum(type(thing) is random.Random for thing in gc.get_objects()) > 1:
        raise RuntimeError("a random.Random made at import would deal the same cards at every start")


def start() -> None:
    random.seed()
    if _rest.used:  # the copy of memory remembers a file that is not in it
        _rest.fetch("the prepared modules")
    gc.disable()  # what is imported stays, so looking through it would only take time
    spec = importlib.util.spec_from_file_location("__main__", "/app/main.py")
    assert spec and spec.loader
    sys.modules["__main__"] = main = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(main)
    gc.freeze()
    gc.enable()


async def import_the_rest() -> None:
    """After a start with no copy of memory. A touch is heard between any two steps."""
    for _ in _imports():
        await asyncio.sleep(0)
