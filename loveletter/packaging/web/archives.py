"""The Python of the site, in three archives: the app, the library that a start needs, and the rest.

Nothing is dropped. What the app is not seen to import goes into the rest, which is fetched after the home
screen, or at once if something imports from it earlier. So a wrong guess here costs time, never a crash.
"""

import ast
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from loveletter.packaging.web.compiler import Module, precompile
from loveletter.packaging.web.files import Files, installed, read_tree, unzipped, zipped

_PACKAGE = Path(__file__).resolve().parents[2]
_LAYERS = ("engine", "formats", "bots", "table", "text", "app", "ui")
DEPENDENCIES = ("flet", "msgpack", "repath", "six", "polib")
# Imported inside library functions, or by a name in a string, on the way to any first screen.
_ALWAYS = (
    "concurrent.futures.thread",
    "encodings.utf_8_sig",
    "encodings.cp437",
    "importlib.readers",
)


def app_sources(entry: str) -> Files:
    sources = {"main.py": entry.encode(), "loveletter/__init__.py": (_PACKAGE / "__init__.py").read_bytes()}
    sources["loveletter/resources.py"] = (_PACKAGE / "resources.py").read_bytes()
    sources["boot.py"] = (_PACKAGE / "platform/worker/boot.py").read_bytes()
    for module in (_PACKAGE / "platform").glob("*.py"):
        sources[f"loveletter/platform/{module.name}"] = module.read_bytes()
    for layer in _LAYERS:
        sources |= read_tree(_PACKAGE / layer, f"loveletter/{layer}/")
    # It opens its tables by path, and only the app's archive is unpacked.
    return sources | read_tree(installed("grapheme"), "grapheme/")


def dependency_sources() -> Files:
    sources: Files = {}
    for path in map(installed, DEPENDENCIES):
        sources |= read_tree(path, f"{path.name}/") if path.is_dir() else {path.name: path.read_bytes()}
    return sources


def python_archives(sources: Files) -> Files:
    shipped = installed("flet_web") / "web/pyodide/python_stdlib.zip"
    dependencies = dependency_sources()
    library = precompile("library", unzipped(shipped.read_bytes()) | dependencies, shipped)
    app = precompile("app", sources, library.archive)

    aliases = _flet_names(dependencies["flet/__init__.py"])
    roots = [*library.boot, *_ALWAYS, "flet.messaging.pyodide_connection", *app.modules]
    needed = _imported(roots, library.modules | app.modules, aliases)
    rest = {name: module.path for name, module in library.modules.items() if name not in needed}
    later = set(rest.values())
    used = _imported(["main"], app.modules, {})
    lists = {
        "rest": sorted(rest),
        "modules": [*_ALWAYS, *sorted(used & app.modules.keys() - {"main"})],
        "flet": sorted(name.removeprefix("flet.") for name in used & aliases.keys()),
    }
    return {
        "python/app.zip": zipped(app.files | {"modules.json": json.dumps(lists).encode()}),
        "python/library.zip": zipped(
            {path: data for path, data in library.files.items() if path not in later}
        ),
        "python/rest.zip": zipped({path: library.files[path] for path in later}),
    }


def _imported(roots: Iterable[str], modules: Mapping[str, Module], aliases: Mapping[str, str]) -> set[str]:
    """Every name that `roots` import.

    An import inside a function counts in the app, in Flet's controls, and of a package's private parts.
    Following them all would reach most of the library, through its tests and debuggers.
    """
    seen: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in seen or not name:
            continue
        seen.add(name)
        waiting += [name.rpartition(".")[0], aliases.get(name, "")]
        if module := modules.get(name):
            waiting += module.early
            if name.partition(".")[0] in ("main", "boot", "loveletter"):
                waiting += module.late
            elif name.startswith("flet."):
                waiting += [late for late in module.late if late.startswith(("flet.co", "flet.utils"))]
            elif package := name.rpartition(".")[0]:
                waiting += [late for late in module.late if late.startswith(f"{package}._")]
    return seen


def _flet_names(source: bytes) -> dict[str, str]:
    """The module behind each `ft.Name`, from the table that Flet's `__getattr__` uses."""
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Name("_LAZY")], table) | ast.AnnAssign(
                ast.Name("_LAZY"), _, ast.Dict() as table
            ):
                return {f"flet.{name}": f"{home}.{name}" for name, home in ast.literal_eval(table).items()}
    return {}
