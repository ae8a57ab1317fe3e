"""What a long history costs in the browser, beside none: python -m benchmarks.history

Each run is a new browser process on an installed game. The clock runs from the finger's lifting until the
next screen is in the accessibility tree.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.files import READER, Reports, import_all, real_matches
from benchmarks.sites import SETTINGS, print_row
from benchmarks.startup import start
from loveletter.packaging.web import build_site
from loveletter.table.history.store import History
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from loveletter.table.storage import document
from loveletter.table.storage.texts import MemoryStorage
from tests.browser.driver import Player
from tests.browser.harness import Browser, wait_until_prepared
from tests.browser.host import Host
from tests.browser.reader import Button
from tests.staging import NAMES, saved_matches

MATCHES, MOVES = 2000, 3

_STOPWATCH = """(wanted) => {
  window.took = null;
  const shown = () => [...document.querySelectorAll("flt-semantics[role=button]")]
    .some((button) => new RegExp(wanted).test(button.ariaLabel ?? button.textContent));
  const watch = ({ timeStamp }) => new MutationObserver((_, observer) => {
    if (!shown()) return;
    took = (performance.now() - timeStamp) / 1000;
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true, attributes: true });
  addEventListener("pointerup", watch, { capture: true, once: true });
}"""


class Seconds(NamedTuple):
    start: float
    history: float
    move: float


async def _stored_history(count: int) -> dict[str, str | None]:
    storage = MemoryStorage()
    await import_all(real_matches(count), storage, Reports())
    assert len(await History(storage, READER).summaries()) == count
    return dict(storage.entries)


def _timed(player: Player, button: Button, *next_buttons: str) -> float:
    player.rest()
    player.page.evaluate(_STOPWATCH, "|".join(player.pattern(key).pattern for key in next_buttons))
    player.press_button(button)
    return float(player.page.wait_for_function("window.took", polling=200).json_value())


def _measure(playwright: Playwright, profile: Path, url: str, save: str) -> Seconds:
    with Browser(playwright, profile, reduced_motion=True, stock=True) as browser:
        page, started = start(browser, url)
        player, moves = Player(page), list[float]()
        history = _timed(player, player.ready("history"), "history.import")
        player.go_home()
        player.take_up(save)
        while len(moves) < MOVES:
            if player.wait(player.screen) == "turn":
                player.choose_move()
                moves.append(_timed(player, player.wait(player.main_button), "cover.open", "hide", "deal"))
            else:
                player.step()
        player.take_up(None)
    return Seconds(started["usable"], history, median(moves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(1, 21), default=5, metavar="1..20")
    runs = parser.parse_args().runs
    histories = {"none": {}, f"{MATCHES:,} matches": asyncio.run(_stored_history(MATCHES))}
    save = document.write(next(saved_matches(Setup(tuple(map(Seat, NAMES[:4]))), 0)))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder, "site"))
        with Host(site) as host:
            for name, entries in histories.items():
                with Browser(playwright, Path(folder, name), stock=True) as browser:
                    wait_until_prepared(page := browser.open(host.url))
                    Player(page).store_unnoticed({**entries, "settings": SETTINGS})
            # In turn, so that a busy spell falls on both.
            pairs = [
                [_measure(playwright, Path(folder, name), host.url, save) for name in histories]
                for _ in range(runs)
            ]
    sides = [map(median, zip(*side, strict=True)) for side in zip(*pairs, strict=True)]
    print_row(f"Seconds by the history's length, median of {runs}", list(histories), "target")
    rows = {"The start": "the same", "History's first opening": "under 1", "A move": "the same"}
    for (label, target), *figures in zip(rows.items(), *sides, strict=True):
        print_row(label, [f"{figure:.2f}" for figure in figures], target)


if __name__ == "__main__":
    main()
