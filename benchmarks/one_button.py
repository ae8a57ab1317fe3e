"""The yardstick for start-up: a one-button Flet app as Flet ships it, changed only so as to work offline.

It has Flet's own page and worker, the JavaScript client, and Python as source.
"""

import json
import re
from pathlib import Path

from loveletter.packaging.web.archives import FLET_PACKAGES, package_sources
from loveletter.packaging.web.files import installed, zipped

APP = """
import flet as ft


@ft.component
def App():
    count, set_count = ft.use_state(0)
    return ft.Column([ft.Text(f"{count}"), ft.Button("New game", on_click=lambda: set_count(count + 1))])


ft.run(lambda page: page.render(App))
"""

_STOCK = """
index.html manifest.json favicon.png icons/* flutter_bootstrap.js python.js python-worker.js main.dart.js
assets/AssetManifest.bin* assets/fonts/* assets/shaders/* canvaskit/canvaskit.js canvaskit/canvaskit.wasm
pyodide/pyodide.mjs pyodide/pyodide.asm.* pyodide/pyodide-lock.json pyodide/python_stdlib.zip
"""
_SETTINGS = """<script>
Object.assign(flet, {
  pyodide: true, noCdn: true, pythonModuleName: "main", appPackageUrl: "app.zip", routeUrlStrategy: "hash",
  webRenderer: "canvaskit", canvasKitBaseUrl: "/canvaskit/", fontFallbackBaseUrl: "/assets/fonts/",
});
HTMLBodyElement.prototype.append = function (...nodes) {
  Element.prototype.append.apply(this, nodes.filter((node) => !/rive_native/.test(node.src)));
};
flet.flutterAppLoaded.then(() => navigator.serviceWorker.register("sw.js"));
</script>"""
_SERVICE_WORKER = """
oninstall = (event) => event.waitUntil(caches.open("plain").then((cache) => cache.addAll(["./", ...FILES])));
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (e) => e.respondWith(caches.match(e.request).then((hit) => hit ?? fetch(e.request)));
"""
_FONTS = {"MaterialIcons": "MaterialIcons-Regular.otf", "Roboto": "roboto.woff2"}


def build_plain(out: Path) -> None:
    """The result works at the root of a host."""
    web = installed("flet_web") / "web"
    paths = [path for pattern in _STOCK.split() for path in web.glob(pattern)]
    files = {path.relative_to(web).as_posix(): path.read_bytes() for path in paths}
    for name, old, new in (
        ("index.html", "<!-- fletAppConfig -->", _SETTINGS),
        ("flutter_bootstrap.js", r"serviceWorkerSettings: \{.*?\},", ""),
        (
            "flutter_bootstrap.js",
            r"var flutterConfig = \{",
            "var flutterConfig = { canvasKitVariant: 'full',",
        ),
    ):
        files[name], count = re.subn(old.encode(), new.encode(), files[name], flags=re.DOTALL)
        if count != 1:
            raise RuntimeError(f"{name} has {old!r} {count} times; has Flet changed?")
    packages = {f"__pypackages__/{name}": data for name, data in package_sources(FLET_PACKAGES).items()}
    files["app.zip"] = zipped(packages | {"main.py": APP.encode()})
    fonts = [{"family": family, "fonts": [{"asset": f"fonts/{file}"}]} for family, file in _FONTS.items()]
    files["assets/FontManifest.json"] = json.dumps(fonts).encode()
    files["sw.js"] = f"const FILES = {json.dumps(sorted(files))};{_SERVICE_WORKER}".encode()
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
