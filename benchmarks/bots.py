"""How long Hard takes over a move: here, and in Pyodide in Chromium. `python -m benchmarks.bots`."""

import json
import platform
import shutil
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import hard_moves
from tests.browser.harness import Browser
from tests.browser.host import Host

ROOT = Path(__file__).parent.parent
TARGET_MS = 100
TABLES = (("classic", 2), ("classic", 4), ("2019", 2), ("2019", 6), ("premium", 5), ("premium", 8))

# A worker, as in the app. Each table gets a new one, so that its first move finds nothing prepared.
WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
onmessage = async ({ data: [edition, players] }) => {
    try {
        const python = await loadPyodide();
        python.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
        postMessage(python.runPython(`
            import json, platform, hard_moves
            json.dumps([platform.python_version(), hard_moves.milliseconds("${edition}", ${players})])
        `));
    } catch (error) {
        reportError(error);
    }
};
"""
ASK = """table => new Promise((resolve, reject) => {
    const worker = new Worker("worker.mjs", { type: "module" });
    worker.onmessage = ({ data }) => { worker.terminate(); resolve(data); };
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(table);
})"""


def make_site(site: Path) -> None:
    shutil.copytree(str(files("flet_web") / "web/pyodide"), site / "pyodide")
    (site / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">', encoding="utf-8")
    (site / "worker.mjs").write_text(WORKER, encoding="utf-8")
    with zipfile.ZipFile(site / "sources.zip", "w") as archive:
        archive.write(hard_moves.__file__, "hard_moves.py")
        for pattern in ("__init__.py", "engine/**/*.py", "bots/*.py", "bots/*.bin"):
            for source in (ROOT / "loveletter").glob(pattern):
                archive.write(source, source.relative_to(ROOT))


def report(where: str, edition: str, players: int, times: list[float]) -> None:
    ordered = sorted(times)
    median, slow = ordered[len(ordered) // 2], ordered[len(ordered) * 95 // 100]
    print(
        f"Hard, {where}, {edition}, {players} players: median {median:.0f} ms (target {TARGET_MS}),"
        f" 95th percentile {slow:.0f} ms, first move {times[0]:.0f} ms; {len(times)} moves",
        flush=True,
    )


def main() -> None:
    for edition, players in TABLES:
        report(
            f"Python {platform.python_version()}", edition, players, hard_moves.milliseconds(edition, players)
        )
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder) / "site"
        make_site(site)
        with Host(site) as host, Browser(playwright, Path(folder) / "profile", stock=True) as browser:
            page = browser.visit(host.url)
            page.wait_for_load_state()
            for edition, players in TABLES:
                version, times = json.loads(page.evaluate(ASK, [edition, players]))
                report(f"Pyodide (Python {version}) in Chromium", edition, players, times)


if __name__ == "__main__":
    main()
