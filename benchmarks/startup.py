"""Bytes and seconds to a usable home screen, beside a plain one-button build: python -m benchmarks.startup"""

import argparse
import gzip
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright
from tqdm import tqdm

from benchmarks.one_button import build_plain
from loveletter.packaging.web import build_site
from tests.browser.harness import START_MS, Browser, Host, wait_until_prepared, wait_until_stored

# The same clock for both builds: it stops when "New game" is in the accessibility tree and uncovered.
_STOPWATCH = """
new MutationObserver((_, observer) => {
  document.querySelector("flt-semantics-placeholder")?.click();
  const buttons = [...document.querySelectorAll("flt-semantics[role=button]")];
  const named = (button) => (button.ariaLabel ?? button.textContent).trim() === "New game";
  if (!buttons.some(named) || document.querySelector("#loading:not(.done)")) return;
  window.usableAt = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true, attributes: true });
"""
# Bytes count until the game marks its home screen: it then fetches more, before the tree is there to be read.
_READING = """({
  usable: usableAt / 1000,
  clock: (performance.timeOrigin + (performance.getEntriesByName("home")[0]?.startTime ?? usableAt)) / 1000,
  picture: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
})"""
_INSTALLED_STARTS = 2


class Figures(NamedTuple):
    megabytes: float
    picture: float
    cold: float
    installed: float


def measure(playwright: Playwright, site: Path, settle: Callable[[Page], None]) -> Figures:
    """A first visit, then starts in new browser processes with the host gone."""

    def start(browser: Browser) -> tuple[Page, dict[str, float]]:
        browser.context.add_init_script(_STOPWATCH)
        browser.context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the game's
        page = browser.visit(host.url)
        page.wait_for_function("window.usableAt", timeout=START_MS, polling=200)
        return page, page.evaluate(_READING)

    with tempfile.TemporaryDirectory() as profile:
        with Host(site, "/") as host, Browser(playwright, Path(profile)) as browser:
            page, cold = start(browser)
            settle(page)
        installed = []
        for _ in range(_INSTALLED_STARTS):
            with Browser(playwright, Path(profile)) as browser:
                installed.append(start(browser)[1]["usable"])
    fetched = [name for name, moment in host.first_sent.items() if moment <= cold["clock"]]
    size = sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in fetched)
    return Figures(size / 1e6, cold["picture"], cold["usable"], median(installed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(1, 21), default=3, metavar="1..20")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        plain_site, game_site = Path(folder, "plain"), Path(folder, "game")
        build_plain(plain_site)
        build_site(game_site)
        # In turn, so that a busy spell falls on both.
        pairs = [
            (
                measure(playwright, plain_site, wait_until_stored),
                measure(playwright, game_site, wait_until_prepared),
            )
            for _ in tqdm(range(runs), "Starting", leave=False, disable=None)
        ]
    plain, game = (Figures(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
    print(f"{f'Start-up, median of {runs}':36}{'plain':>7}{'game':>7}{'ratio':>7}  target")
    rows = {
        "MB gzipped before the home screen": "12 or less",
        "Seconds to the first picture": "0.3 or less",
        "Seconds to the home screen, cold": "",
        "Seconds to it, installed": "a ratio of 0.5 or less",
    }
    for (label, target), theirs, ours in zip(rows.items(), plain, game, strict=True):
        print(f"{label:36}{theirs:7.2f}{ours:7.2f}{ours / theirs:7.2f}  {target}".rstrip())


if __name__ == "__main__":
    main()
