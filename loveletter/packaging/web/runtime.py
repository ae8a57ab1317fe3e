"""Flutter's clients and Pyodide, picked from the flet-web package."""

import json
from collections.abc import Collection
from typing import Literal

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.files import Files, installed

Client = Literal["wasm", "js"]

# Modules are renamed from .mjs, for which many hosts know no type.
CLIENT_FILES: dict[Client, dict[str, str]] = {
    "wasm": {
        "main.dart.wasm": "main.dart.wasm",
        "main.dart.support.js": "main.dart.mjs",
        "canvaskit/skwasm.js": "canvaskit/skwasm.js",
        "canvaskit/skwasm.wasm": "canvaskit/skwasm.wasm",
    },
    "js": {
        "main.dart.js": "main.dart.js",
        "canvaskit/canvaskit.js": "canvaskit/canvaskit.js",
        "canvaskit/canvaskit.wasm": "canvaskit/canvaskit.wasm",
    },
}
_SHARED = {
    "flutter.js": "flutter.js",
    "python/pyodide.js": "pyodide/pyodide.mjs",
    "python/pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "python/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "assets/NOTICES": "assets/NOTICES",
    "assets/AssetManifest.bin.json": "assets/AssetManifest.bin.json",
    "assets/fonts/roboto.woff2": "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag": "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag": "assets/shaders/stretch_effect.frag",
}


def runtime_files(clients: Collection[Client]) -> Files:
    if not clients or not set(clients) <= CLIENT_FILES.keys():
        raise BuildError(f"a site needs the client 'wasm', 'js' or both, not {list(clients)}")
    wanted = dict(_SHARED)
    for client in clients:
        wanted |= CLIENT_FILES[client]
    return {name: _read(source) for name, source in wanted.items()}


def pyodide_lock() -> dict[str, object]:
    """Pyodide's description of itself, less the list of packages that it could download."""
    return {"info": json.loads(_read("pyodide/pyodide-lock.json"))["info"], "packages": {}}


def _read(name: str) -> bytes:
    try:
        return (installed("flet_web") / "web" / name).read_bytes()
    except FileNotFoundError:
        raise BuildError(f"flet-web has no {name}; the site is made for flet-web 1.0.5") from None
