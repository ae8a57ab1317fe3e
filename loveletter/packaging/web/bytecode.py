"""Compiles Python for the browser. Only Pyodide's own version of Python can, so Deno runs that here."""

import importlib.metadata
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.cache import cached, digest
from loveletter.packaging.web.files import Files, installed, unzipped, zipped

_SCRIPT = Path(__file__).with_name("compile.js")


def compiled(files: Files, kind: str) -> Files:
    """Each module's source is replaced by its bytecode, and other files stay as they are."""

    def make(folder: Path) -> None:
        (folder / "modules.zip").write_bytes(zipped(_by_pyodide(files), compress=False))

    tools = {"script:": _SCRIPT.read_bytes(), "flet-web:": importlib.metadata.version("flet-web").encode()}
    return unzipped((cached(f"{kind}-bytecode", digest(files | tools), make) / "modules.zip").read_bytes())


def _by_pyodide(files: Files) -> Files:
    pyodide = installed("flet_web") / "web/pyodide"
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "modules.zip")
        archive.write_bytes(zipped(files, compress=False))
        # It may touch files, and has no network.
        deno = ["run", "--quiet", "--no-config", "--no-remote", "--no-npm", "-R", "-E", f"-W={folder}"]
        script = [_SCRIPT, (pyodide / "pyodide.mjs").as_uri(), pyodide, archive]
        settings = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": folder}
        line = [sys.executable, "-m", "deno", *deno, *map(str, script)]
        done = subprocess.run(line, env=settings, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise BuildError(f"cannot compile Python for the browser: {done.stderr.strip()[-500:]}")
        return unzipped(archive.read_bytes())
