"""The Python of the site, in three archives: the app, the library that a start needs, and the rest.

What the app is not seen to import goes into the rest, which is fetched after the home screen, or at once if
something imports from it earlier. So a wrong guess here costs time, not a crash. Only `_USELESS` is dropped.
"""

import ast
import json
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.bytecode import compiled
from loveletter.packaging.web.cache import cached, digest
from loveletter.packaging.web.files import Files, installed, read_tree, unzipped, zipped
from loveletter.packaging.web.source import Source
from loveletter.text.catalogue import compile_catalogue

_PACKAGE = Path(__file__).resolve().parents[2]
_NOT_THE_GAME = ("cli", "packaging", "platform")
FLET_PACKAGES = ("flet", "msgpack", "repath", "six")
# Only an unusually long name and an invitation need these, so they wait in the rest.
_SELDOM = ("wcwidth", "segno")
DEPENDENCIES = (*FLET_PACKAGES, *_SELDOM)
# Programmers' tools, what needs processes or sockets, other formats, and a terminal's character widths.
_USELESS = re.compile(
    r"(_pyrepl|bdb|pdb|doctest|unittest|pydoc|pickletools|modulefinder|pstats|trace"
    r"|multiprocessing|ftplib|imaplib|poplib|smtplib|mailbox|wsgiref|xmlrpc|socketserver"
    r"|argparse|optparse|ctypes|difflib|configparser|tomllib|plistlib|tarfile|sqlite3|wave|compileall"
    r"|email|http|html|xml|asyncio\.windows_\w+|asyncio\.proactor_events)(\.|$)"
    r"|wcwidth\.table_grapheme_overrides\._known"
)
# Imported only where Python lacks their twins in C, or on Windows.
_STAND_INS = (
    "_pydatetime",
    "_py_abc",
    "_threading_local",
    "asyncio.windows_events",
    "asyncio.proactor_events",
)
# What Python and Pyodide import for themselves. These alone cannot be fetched late.
_BOOT = (
    "encodings.utf_8",
    "site",
    "zipimport",
    "_pyodide._core_docs",
    "_pyodide._future_helper",
    "_pyodide.docs_argspec",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.webloop",
)
# Imported inside library functions, or by a name in a string, on the way to any first screen.
_ALWAYS = (
    "concurrent.futures.thread",
    "encodings.utf_8_sig",
    "encodings.cp437",
    "importlib.readers",
)


def app_sources(entry: str) -> Files:
    platform = read_tree(_PACKAGE / "platform", "loveletter/platform/")
    sources = {
        name: data for name, data in platform.items() if name.endswith(".py") and "/worker/" not in name
    }
    sources |= {"main.py": entry.encode(), "boot.py": platform["loveletter/platform/worker/boot.py"]}
    for name in ("__init__.py", "resources.py"):
        sources[f"loveletter/{name}"] = (_PACKAGE / name).read_bytes()
    for layer in sorted(path.parent for path in _PACKAGE.glob("*/__init__.py")):
        if layer.name not in _NOT_THE_GAME:
            sources |= read_tree(layer, f"loveletter/{layer.name}/")
    return sources


def package_sources(packages: Iterable[str]) -> Files:
    sources: Files = {}
    for path in map(installed, packages):
        sources |= read_tree(path, f"{path.name}/") if path.is_dir() else {path.name: path.read_bytes()}
    return sources


def python_archives(sources: Files) -> Files:
    app = dict(_for_browser(path, data) for path, data in sources.items())
    modules, library = _modules(app), _library()
    aliases = _flet_names(library["flet/__init__.py"])
    ours = {name.partition(".")[0] for name in modules}
    wanted = {name for name in _imported(modules, modules, {}) if name.partition(".")[0] not in ours}
    start, rest = _split(library, wanted, aliases)
    used = _imported(["main"], modules, {})
    lists = {
        "rest": sorted(_modules(rest)),
        "modules": [*_ALWAYS, *sorted(used & modules.keys() - {"main"})],
        "flet": sorted(name.removeprefix("flet.") for name in used & aliases.keys()),
    }
    entry = {"main.py": app.pop("main.py"), "modules.json": json.dumps(lists).encode()}
    return {
        "python/app.zip": _solid(compiled(app, "app") | entry),
        "python/library.zip": _solid(compiled(start, "library")),
        "python/rest.zip": _solid(rest),  # as source, which is smaller, since it is seldom run
    }


def _solid(files: Files) -> bytes:
    """One archive inside another is packed as a whole, which makes it a fifth smaller."""
    return zipped({"modules.zip": zipped(files, compress=False)})


def _for_browser(path: str, data: bytes) -> tuple[str, bytes]:
    if path.endswith(".po"):
        return path.removesuffix(".po") + ".mo", compile_catalogue(data)
    if path.endswith(".py"):
        try:
            ast.parse(data, path)
        except SyntaxError as error:
            raise BuildError(f"cannot build the app: {path}, line {error.lineno}: {error.msg}") from None
    return path, data


def _library() -> Files:
    standard = unzipped((installed("flet_web") / "web/pyodide/python_stdlib.zip").read_bytes())
    return standard | package_sources(DEPENDENCIES)


def _split(library: Files, wanted: set[str], aliases: Mapping[str, str]) -> tuple[Files, Files]:
    """The library's modules that `wanted` leads to, and its others. Its data files are not used."""
    roots = [*_BOOT, *_ALWAYS, "flet.messaging.pyodide_connection"]
    roots += sorted(name for name in wanted if name.partition(".")[0] not in _SELDOM)

    def make(folder: Path) -> None:
        modules, start, rest = _modules(library), Files(), Files()
        needed = _imported(roots, {name: modules[name] for name in modules.keys() - _STAND_INS}, aliases)
        needed -= {*_STAND_INS}
        later = _imported(_SELDOM, modules, aliases)
        for name, module in modules.items():
            if name in needed or name in later or not _USELESS.match(name):
                whole = name.startswith(("pyodide", "_pyodide"))  # which read their own docstrings
                (start if name in needed else rest)[module.path] = module.data if whole else module.stripped()
        (folder / "start.zip").write_bytes(zipped(start, compress=False))
        (folder / "rest.zip").write_bytes(zipped(rest, compress=False))

    recipe = {name: (Path(__file__).parent / name).read_bytes() for name in ("archives.py", "source.py")}
    recipe |= {"roots:": " ".join(roots).encode(), "python:": sys.version.encode()}
    folder = cached("library", digest(library | recipe), make)
    return unzipped((folder / "start.zip").read_bytes()), unzipped((folder / "rest.zip").read_bytes())


def _modules(files: Files) -> dict[str, Source]:
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): Source(path, data)
        for path, data in files.items()
        if path.endswith(".py")
    }


def _imported(roots: Iterable[str], modules: Mapping[str, Source], aliases: Mapping[str, str]) -> set[str]:
    """Every name that `roots` import."""
    seen: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in seen or not name:
            continue
        seen.add(name)
        waiting += [name.rpartition(".")[0], aliases.get(name, "")]
        if module := modules.get(name):
            waiting += [other for other, late in module.imports() if not late or _likely(name, other)]
    return seen


def _likely(importer: str, imported: str) -> bool:
    """An import inside a function counts in the app, in Flet's controls, and of a package's private parts.

    Following them all would reach most of the library, through its tests and debuggers.
    """
    if importer.partition(".")[0] in ("main", "boot", "loveletter"):
        return True
    if importer.startswith("flet."):
        return imported.startswith(("flet.co", "flet.utils"))
    return imported.startswith(f"{importer.rpartition('.')[0]}._")


def _flet_names(source: bytes) -> dict[str, str]:
    """The module behind each `ft.Name`, from the table that Flet's `__getattr__` uses."""
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Name("_LAZY")], table) | ast.AnnAssign(
                ast.Name("_LAZY"), _, ast.Dict() as table
            ):
                return {f"flet.{name}": f"{home}.{name}" for name, home in ast.literal_eval(table).items()}
    return {}
