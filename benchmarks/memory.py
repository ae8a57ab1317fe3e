"""Memory over ten matches in one tab: python -m benchmarks.memory"""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from loveletter.app.playing import IDLE_SECONDS
from loveletter.packaging.web import build_site
from tests.browser.driver import Player
from tests.browser.harness import Browser, Host, wait_until_prepared

MATCHES, WARM_UP = 10, 3

# The game, with a way to ask its Python how much it holds.
_ENTRY = """
import functools, gc
import js, pyodide_js
from pyodide.ffi import create_proxy
from loveletter.platform.start import run

def objects():
    for one in gc.get_objects():
        if isinstance(one, functools._lru_cache_wrapper) and one.__module__.startswith("loveletter"):
            one.cache_clear()
    gc.collect()
    return len(gc.get_objects())

js.countObjects = create_proxy(objects)
js.countBytes = create_proxy(lambda: pyodide_js._module.HEAPU8.length)
run()
"""


def _measure(page: Page) -> tuple[float, float]:
    page.wait_for_timeout(2000)  # the winner's flourish ends
    python = page.workers[0].evaluate("countBytes()")
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    return python / 1e6, tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def _count_objects(page: Page) -> int:
    """This empties the game's bounded caches, so it is done only at the two ends."""
    page.wait_for_timeout(IDLE_SECONDS * 1000)  # Pyodide keeps a cancelled timer until it would have rung
    return int(page.workers[0].evaluate("countObjects()"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder, "site"), entry=_ENTRY)
        with Host(site) as host, Browser(playwright, Path(folder, "profile")) as browser:
            wait_until_prepared(page := browser.open(host.url))
            player = Player(page, by="names")
            player.new_match(players=4, goal=1)
            print(f"Memory, four-player matches to one token; the first {WARM_UP} fill the caches")
            print(f"{'after match':>11}{'Python MB':>11}{'page MB':>9}{'Python objects':>16}")
            for match in range(1 - WARM_UP, MATCHES + 1):
                player.play_match()
                if match >= 0:
                    python, heap = _measure(page)
                    objects = f"{_count_objects(page):,}" if match in (0, MATCHES) else ""
                    print(f"{match:11}{python:11.1f}{heap:9.1f}{objects:>16}")
                player.press("rematch")
                player.reach("cover")


if __name__ == "__main__":
    main()
