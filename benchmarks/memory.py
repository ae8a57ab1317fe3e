"""What a tab takes of a phone's memory, and whether that grows with play: python -m benchmarks.memory

A phone kills a tab for its process's resident memory, which is read here from Linux's /proc.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.sites import as_released, games, print_row
from loveletter.app.match.update import IDLE_SECONDS
from loveletter.packaging.web import build_site
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from tests.browser.driver import Player
from tests.browser.harness import Browser, wait_until_prepared
from tests.browser.host import Host
from tests.staging import NAMES, saved_matches

WARM_UP = 3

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


def _begin(page: Page) -> Player:
    player = Player(page, by="names")
    player.seed_the_deals(0)
    player.take_up(as_released(next(saved_matches(Setup(tuple(map(Seat, NAMES[:4])), goal=1), 0))))
    return player


def _resident(browser: Browser) -> tuple[float, float]:
    """Megabytes of the largest renderer: at its peak so far, and now."""
    assert browser.context.browser
    processes = browser.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    found = []
    for process in processes["processInfo"]:
        if process["type"] == "renderer":
            status = Path(f"/proc/{process['id']}/status").read_text()
            peak, now = (int(size) * 1024 / 1e6 for size in re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", status))
            found.append((peak, now))
    return max(found)


def _footprint(playwright: Playwright, site: Path) -> list[float]:
    """A first visit, in which Python's memory is copied, and an installed start; a match in each."""
    figures: list[float] = []
    with tempfile.TemporaryDirectory() as profile, Host(site) as host:
        for first_visit in (True, False):
            with Browser(playwright, Path(profile), stock=True) as browser:
                page = browser.open(host.url)
                if first_visit:
                    wait_until_prepared(page)
                _begin(page).play_match()
                figures += _resident(browser)
                page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
                figures.append(_resident(browser)[1])
    return figures


def _print_footprints(playwright: Playwright, folder: Path) -> None:
    sites = games(folder)
    builds = [_footprint(playwright, site) for site in sites.values()]
    print_row("The renderer's resident memory, MB", list(sites), "target")
    rows = {
        "First visit, at its peak": "470 or less",
        "  after a match": "",
        "  with its garbage collected": "",
        "Installed, at its peak": "470 or less",
        "  after a match ": "",
        "  with its garbage collected ": "",
    }
    for (label, target), *figures in zip(rows.items(), *builds, strict=True):
        print_row(label, [f"{figure:.0f}" for figure in figures], target)


def _print_growth(playwright: Playwright, folder: Path, matches: int) -> None:
    build_site(site := folder / "counted", entry=_ENTRY)
    with Host(site) as host, Browser(playwright, folder / "profile", stock=True) as browser:
        wait_until_prepared(page := browser.open(host.url))
        player = _begin(page)
        print(f"Heaps, over four-player matches to one token; the first {WARM_UP} fill the caches")
        print(f"{'after match':>11}{'Python MB':>11}{'page MB':>9}{'Python objects':>16}")
        for match in range(1 - WARM_UP, matches + 1):
            player.play_match()
            if match >= 0:
                python, heap = _measure(page)
                objects = f"{_count_objects(page):,}" if match in (0, matches) else ""
                print(f"{match:11}{python:11.1f}{heap:9.1f}{objects:>16}", flush=True)
            player.press("rematch")
            player.reach("cover")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10, help="over which to watch the heaps; 0 for none")
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if sys.platform == "linux":
            _print_footprints(playwright, Path(folder))
        if matches > 0:
            _print_growth(playwright, Path(folder), matches)


if __name__ == "__main__":
    main()
