"""The first Python to run in the browser. It ships beside the app's `main`."""

import importlib.util
import json
import sys
import zipimport
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

_REST = "/rest.zip"


class RestOfLibrary:
    """Finds the modules that the build left out of the start, fetching their archive if need be."""

    def __init__(self) -> None:
        self._names = frozenset(json.loads(Path("/app/rest.json").read_bytes()))

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not Path(_REST).exists():
            import js

            if not js.fetchRestNow(name):
                raise ImportError(f"cannot download the module {name}", name=name)
        return zipimport.zipimporter("/".join([_REST, *name.split(".")[:-1]])).find_spec(name)


def start() -> None:
    sys.meta_path.append(RestOfLibrary())
    spec = importlib.util.spec_from_file_location("__main__", "/app/main.pyc")
    assert spec and spec.loader
    sys.modules["__main__"] = main = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(main)
