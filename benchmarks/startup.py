"""Bytes and seconds to a usable home screen: python -m benchmarks.startup

Beside a plain one-button build and the latest release. `--quick` times today's build alone, and says when
each part of it was ready.
"""

import argparse
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright
from tqdm import tqdm

from benchmarks.one_button import build_plain
from benchmarks.sites import PLAIN, RELEASE, TODAY, games, print_row
from benchmarks.slow_phone import BITS_A_SECOND, slowed
from loveletter.packaging.web import build_site
from loveletter.text.words import LANGUAGES
from tests.browser.driver import Player
from tests.browser.harness import START_MS, Browser, wait_until_prepared, wait_until_stored
from tests.browser.host import Host, gzipped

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
  ...Object.fromEntries(performance.getEntriesByType("mark").map((one) => [one.name, one.startTime / 1000])),
})"""
_INSTALLED_STARTS = 2


class Figures(NamedTuple):
    to_home: float
    to_offline: float
    picture: float
    cold: float
    to_deal: float
    installed: float


def start(browser: Browser, url: str, tell: str = "") -> tuple[Page, dict[str, float]]:
    browser.context.add_init_script(_STOPWATCH)
    browser.context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the game's
    page = browser.visit(url)
    page.wait_for_function("window.usableAt", timeout=START_MS, polling=200)
    reading = page.evaluate(_READING)
    if tell:
        print(
            f"{tell}:", ", ".join(f"{mark} {reading[mark]:.2f} s" for mark in ("flutter", "python", "home"))
        )
    return page, reading


def _first_deal(page: Page, language: str) -> float:
    """By someone who touches each button as soon as it can be touched."""
    player, began = Player(page, language), time.monotonic()
    player.press("new_game")
    player.press("start")
    player.reach("cover")
    seconds = time.monotonic() - began
    player.store_match(None)
    return seconds


def measure(playwright: Playwright, name: str, site: Path, language: str, tell: bool = False) -> Figures:
    """A first visit, then starts in new browser processes with the host gone."""
    with tempfile.TemporaryDirectory() as profile:
        with (
            Host(site, "/") as host,
            Browser(playwright, Path(profile), locale=language, stock=True) as browser,
        ):
            page, cold = start(browser, host.url, "First visit" * tell)
            to_deal = 0.0 if name == PLAIN else _first_deal(page, language)
            wait_until_stored(page)
            stored = list(host.first_sent)
            if name != PLAIN:
                wait_until_prepared(page)
        installed = []
        for _ in range(_INSTALLED_STARTS):
            with Browser(playwright, Path(profile), locale=language, stock=True) as browser:
                installed.append(start(browser, host.url, "Installed" * tell)[1]["usable"])
    early = [file for file, moment in host.first_sent.items() if moment <= cold["clock"]]
    to_home, to_offline = (
        sum(len(gzipped(site / file)) for file in files) / 1e6 for files in (early, stored)
    )
    return Figures(to_home, to_offline, cold["picture"], cold["usable"], to_deal, median(installed))


def on_a_slow_phone(playwright: Playwright, site: Path) -> float:
    for file in filter(Path.is_file, site.rglob("*")):
        gzipped(file)  # before the clock runs
    with (
        tempfile.TemporaryDirectory() as profile,
        Host(site, "/") as host,
        Browser(playwright, Path(profile), locale="zh-TW", stock=True) as browser,
        slowed(browser),
    ):
        host.bits_a_second = BITS_A_SECOND
        return start(browser, host.url)[1]["usable"]


def _summary(runs: list[Figures]) -> Figures:
    to_home, to_offline, *seconds = zip(*runs, strict=True)
    return Figures(max(to_home), max(to_offline), *map(median, seconds))


def _print_figures(builds: dict[str, Figures]) -> None:
    print_row("", list(builds), "target")
    rows = {
        "MB gzipped before Home": "11 or less",
        "MB gzipped until ready offline": "19.5 or less",
        "Seconds to the first picture": "0.3 or less",
        "Seconds to Home, on a first visit": "",
        "Seconds from there to the first deal": "",
        "Seconds to Home, installed": "",
    }
    for (label, target), *figures in zip(rows.items(), *builds.values(), strict=True):
        print_row(label, [f"{figure:.2f}" for figure in figures], target)
    if plain := builds.get(PLAIN):
        cold = [f"{build.cold / plain.cold:.2f}" for build in builds.values()]
        installed = [f"{build.installed / plain.installed:.2f}" for build in builds.values()]
        print_row("A first visit, against the one-button app", cold, "0.35 or less")
        print_row("Installed, against it", installed, "0.30 or less")


def _compare(playwright: Playwright, folder: Path, languages: list[str]) -> None:
    build_plain(plain := folder / "plain")
    sites = {PLAIN: plain} | games(folder)
    # In turn, so that a busy spell falls on all.
    runs = [
        {name: measure(playwright, name, site, language) for name, site in sites.items()}
        for language in tqdm(languages, "Starting", leave=False, disable=None)
    ]
    print(f"Start-up in {', '.join(languages)}: the most bytes, and the median of the seconds")
    _print_figures({name: _summary([run[name] for run in runs]) for name in sites})
    if RELEASE in sites:
        then, now = (on_a_slow_phone(playwright, sites[name]) for name in (RELEASE, TODAY))
        print_row("A first visit on a slow phone, seconds", ["", f"{then:.1f}", f"{now:.1f}"])
        print_row("  against the release", ["", "", f"{now / then:.2f}"], "0.75 or less")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=len(LANGUAGES), help="each in the next language")
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if arguments.quick:
            build_site(site := Path(folder, "today"))
            _print_figures({TODAY: measure(playwright, TODAY, site, "zh-TW", tell=True)})
        else:
            _compare(playwright, Path(folder), list(islice(cycle(LANGUAGES), max(1, arguments.runs))))


if __name__ == "__main__":
    main()
