"""Memory over ten matches in one tab: python -m benchmarks.memory"""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from loveletter.packaging.web import build_site
from tests.browser.driver import Player
from tests.browser.harness import Browser, Host, wait_until_prepared

MATCHES, WARM_UP = 10, 3

# The game, with a way to ask its Python how much it holds.
_ENTRY = """
import gc, sys
import js, pyodide_js
from loveletter.ui.app import run

def measure():
    gc.collect()
    return f"{len(gc.get_objects())} {pyodide_js._module.HEAPU8.length}"

from pyodide.ffi import create_proxy
js.measurePython = create_proxy(measure)
run()
"""


def _measure(page: Page) -> tuple[int, float, float]:
    page.wait_for_timeout(2000)  # the winner's flourish ends
    objects, python = map(int, page.workers[0].evaluate("measurePython()").split())
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    return objects, python / 1e6, tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder, "site"), entry=_ENTRY)
        with Host(site) as host, Browser(playwright, Path(folder, "profile")) as browser:
            wait_until_prepared(page := browser.open(host.url))
            player = Player(page, by="names")
            player.new_match(players=4, goal=1)
            print(f"Memory, four-player matches to one token; the first {WARM_UP} fill the caches")
            print(f"{'after match':>11}{'Python objects':>16}{'Python MB':>11}{'page MB':>9}")
            for match in range(1 - WARM_UP, MATCHES + 1):
                player.play_match()
                if match >= 0:
                    objects, python, heap = _measure(page)
                    print(f"{match:11}{objects:16,}{python:11.1f}{heap:9.1f}")
                player.press("rematch")
                player.reach("cover")


if __name__ == "__main__":
    main()
