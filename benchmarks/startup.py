"""Bytes and seconds to a usable home screen: python -m benchmarks.startup

Beside a plain one-button build and the first release.
"""

import argparse
import gzip
import tempfile
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright
from tqdm import tqdm

from benchmarks.one_button import build_plain
from benchmarks.sites import PLAIN, games, print_row
from loveletter.text.words import LANGUAGES
from tests.browser.harness import START_MS, Browser, wait_until_prepared, wait_until_stored
from tests.browser.host import Host

# The same clock for every build: it stops when a button is in the accessibility tree and uncovered.
_STOPWATCH = """
new MutationObserver((_, observer) => {
  document.querySelector("flt-semantics-placeholder")?.click();
  if (!document.querySelector("flt-semantics[role=button]")) return;
  if (document.querySelector("#loading:not(.done)")) return;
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
    to_home: float
    to_offline: float
    picture: float
    cold: float
    installed: float


def start(browser: Browser, url: str) -> tuple[Page, dict[str, float]]:
    browser.context.add_init_script(_STOPWATCH)
    browser.context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the game's
    page = browser.visit(url)
    page.wait_for_function("window.usableAt", timeout=START_MS, polling=200)
    return page, page.evaluate(_READING)


@cache
def _gzipped(file: Path) -> float:
    return len(gzip.compress(file.read_bytes(), 6)) / 1e6


def measure(playwright: Playwright, name: str, site: Path, language: str) -> Figures:
    """A first visit, then starts in new browser processes with the host gone."""
    with tempfile.TemporaryDirectory() as profile:
        with (
            Host(site, "/") as host,
            Browser(playwright, Path(profile), locale=language, stock=True) as browser,
        ):
            page, cold = start(browser, host.url)
            wait_until_stored(page)
            stored = list(host.first_sent)
            if name != PLAIN:
                wait_until_prepared(page)
        installed = []
        for _ in range(_INSTALLED_STARTS):
            with Browser(playwright, Path(profile), locale=language, stock=True) as browser:
                installed.append(start(browser, host.url)[1]["usable"])
    early = [file for file, moment in host.first_sent.items() if moment <= cold["clock"]]
    to_home, to_offline = (sum(_gzipped(site / file) for file in files) for files in (early, stored))
    return Figures(to_home, to_offline, cold["picture"], cold["usable"], median(installed))


def _summary(runs: list[Figures]) -> Figures:
    to_home, to_offline, *seconds = zip(*runs, strict=True)
    return Figures(max(to_home), max(to_offline), *map(median, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=max(3, len(LANGUAGES)), help="each in the next language")
    languages = list(islice(cycle(LANGUAGES), max(1, parser.parse_args().runs)))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_plain(plain := Path(folder, "plain"))
        sites = {PLAIN: plain} | games(Path(folder))
        # In turn, so that a busy spell falls on all.
        runs = [
            {name: measure(playwright, name, site, language) for name, site in sites.items()}
            for language in tqdm(languages, "Starting", leave=False, disable=None)
        ]
    builds = [_summary([run[name] for run in runs]) for name in sites]
    print(f"Start-up in {', '.join(languages)}: the most bytes, and the median of the seconds")
    print_row("", list(sites), "target")
    rows = {
        "MB gzipped before Home": "10.5 or less",
        "MB gzipped until ready offline": "19 or less",
        "Seconds to the first picture": "0.3 or less",
        "Seconds to Home, cold": "",
        "Seconds to Home, installed": "",
    }
    for (label, target), *figures in zip(rows.items(), *builds, strict=True):
        print_row(label, [f"{figure:.2f}" for figure in figures], target)
    ratios = [f"{build.installed / builds[0].installed:.2f}" for build in builds]
    print_row("  as a share of the one-button app's", ratios, "0.30 or less")


if __name__ == "__main__":
    main()
