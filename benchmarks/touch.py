"""Touch to changed frame, beside a one-button app and the latest release: python -m benchmarks.touch

Turns are rehearsed with the accessibility tree on, to learn where to touch, and then measured with it off,
as most people play. The clock runs from the finger's lifting until the first frame that was begun after
Python's answer reaches the canvas.
"""

import argparse
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.one_button import build_plain
from benchmarks.sites import PLAIN, SETTINGS, as_released, games, print_row
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from tests.browser.driver import Player
from tests.browser.game.phone import reload
from tests.browser.game.points import READER
from tests.browser.harness import Browser, wait_for_start, wait_until_prepared
from tests.browser.host import Host
from tests.browser.reader import Button
from tests.staging import NAMES, saved_matches

_KINDS = {
    "choose": ("A choice within a screen", "1.25 or less"),
    "confirm": ("A touch that brings a new screen", "2.0 or less"),
}
_REST_MS = 1400  # until every entrance has ended and every button is ready, as when a person has read it all
_STAGE_MS = 2500

_STOPWATCH = """
let lifted, answered, begun;
window.latency = null;
const start = (event) => ([lifted, answered, begun, latency] = [event.timeStamp, 0, 0, null]);
addEventListener("pointerup", start, true);
window.Worker = class extends Worker {
  constructor(...values) {
    super(...values);
    this.addEventListener("message", ({ data }) => (answered ||= ArrayBuffer.isView(data)));
  }
};
const nextFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => nextFrame((time) => ((begun ||= answered), draw(time)));
for (const [context, method] of [[ImageBitmapRenderingContext, "transferFromImageBitmap"],
                                 [CanvasRenderingContext2D, "drawImage"]]) {
  const plain = context.prototype[method];
  context.prototype[method] = function (...values) {
    plain.apply(this, values);
    if (lifted && begun && this.canvas.isConnected) latency ??= performance.now() - lifted;
  };
}
"""


class Touch(NamedTuple):
    kind: str
    point: tuple[float, float]


class _Rehearsal(Player):
    """Notes where each touch lands."""

    kind = ""
    noted: list[Touch]

    def middle(self, button: Button) -> tuple[float, float]:
        self.page.wait_for_timeout(400)
        self.noted.append(Touch(self.kind, point := super().middle(button)))
        return point

    def activate(self, button: Button) -> None:
        self.press_button(button)


def _saves(count: int) -> list[str]:
    """Turns of a four-player match, each with more than one move to choose from."""
    points = saved_matches(Setup(tuple(map(Seat, NAMES[:4]))), 0)
    turns = (one for one in points if one.unread is None and len(one.match.round.legal_moves) > 1)
    return [as_released(turn._replace(id=f"turn-{at}")) for at, turn in enumerate(islice(turns, count))]


def _rehearse(page: Page, saves: list[str]) -> list[list[Touch]]:
    player, script = _Rehearsal(page), []
    player.store_unnoticed({"settings": SETTINGS})
    reload(player)
    for save in saves:
        player.noted, player.kind = [], "set-up"
        player.take_up(save)
        player.kind = "hold"
        player.open_letter()
        player.kind = "choose"
        player.choose_move()
        player.kind = "confirm"
        player.confirm()
        if player.wait(player.screen) == "result":
            player.confirm()
        elif player.screen() == "question":
            player.answer()
        page.wait_for_timeout(_STAGE_MS)
        script.append(player.noted)
    player.store_match(None)
    return script


def _tap(page: Page, point: tuple[float, float]) -> float:
    page.wait_for_timeout(_REST_MS)
    page.touchscreen.tap(*point)
    return float(page.wait_for_function("window.latency", polling=300).json_value())


def _perform(player: Player, save: str, touches: list[Touch], times: dict[str, list[float]]) -> None:
    player.store_match(save)
    for kind, point in touches:
        if kind == "hold":
            player.page.wait_for_timeout(_REST_MS)
            player.finger(point)
            player.page.wait_for_timeout(_REST_MS)
            player.finger(None)
        else:
            times[kind].append(_tap(player.page, point))
    player.page.wait_for_timeout(_STAGE_MS)
    played = READER.saved(player.stored("match") or save).match != READER.saved(save).match
    assert played, "the touches missed: the screen is not as it was in the rehearsal"


def _without_the_tree(stack: ExitStack, playwright: Playwright, profile: Path, url: str) -> Page:
    browser = stack.enter_context(Browser(playwright, profile, stock=True))
    browser.context.add_init_script(_STOPWATCH)
    page = browser.visit(url)
    wait_for_start(page)
    return page


def _measure(playwright: Playwright, folder: Path, saves: list[str]) -> dict[str, dict[str, list[float]]]:
    build_plain(folder / "plain")
    sites, scripts, pages = {PLAIN: folder / "plain"} | games(folder), {}, {}
    times: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in sites}
    with ExitStack() as stack:
        for name, site in sites.items():
            url, profile = stack.enter_context(Host(site, "/")).url, folder / "profiles" / name
            with Browser(playwright, profile, stock=True) as browser:
                page = browser.open(url)
                if name == PLAIN:
                    button = (player := Player(page)).middle(player.ready("new_game"))
                else:
                    wait_until_prepared(page)
                    scripts[name] = _rehearse(page, saves)
            pages[name] = _without_the_tree(stack, playwright, profile, url)
        for turn, save in enumerate(saves):
            for name, script in scripts.items():
                _perform(Player(pages[name]), save, script[turn], times[name])
            taps = [_tap(pages[PLAIN], button) for _ in range(3)]
            for kind in _KINDS:
                times[PLAIN][kind] += taps
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, choices=range(1, 31), default=12, metavar="1..30")
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        times = _measure(playwright, Path(folder), _saves(turns))
    print_row(f"Touch to frame, median over {turns} turns", list(times), "target")
    for kind, (label, target) in _KINDS.items():
        medians = [median(build[kind]) for build in times.values()]
        print_row(f"{label}, ms", [f"{one:.0f}" for one in medians])
        print_row("  times the one-button app's", [f"{one / medians[0]:.2f}" for one in medians], target)


if __name__ == "__main__":
    main()
