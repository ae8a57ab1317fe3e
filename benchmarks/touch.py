"""From a touch to the changed frame, beside a one-button Flet app: python -m benchmarks.touch

Turns are rehearsed with the accessibility tree on, to learn where to touch, and then measured with it off,
as most people play. The clock runs from the finger's lifting until the first frame that was begun after
Python's answer reaches the canvas.
"""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.one_button import build_plain
from loveletter.packaging.web import build_site
from loveletter.table import document
from loveletter.table.setup import Seat, Setup
from tests.browser.driver import Player
from tests.browser.harness import Browser, Host, wait_until_prepared
from tests.browser.reader import Button
from tests.staging import NAMES, saved_matches

TURNS, TARGET_MS, TARGET_RATIO = 12, 100, 1.5
_REST_MS = 1100  # until every entrance has ended, as it has when a person has read the screen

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


def _saves() -> Iterator[str]:
    setup = Setup(tuple(map(Seat, NAMES[:4])))
    turns = (one for one in saved_matches(setup, 0) if one.addressee is not None and one.unread is None)
    for _ in range(TURNS):
        yield document.write(next(turns))


def _rehearse(page: Page) -> list[tuple[str, list[Touch]]]:
    player, script = _Rehearsal(page), []
    for save in _saves():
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
        script.append((save, player.noted))
    player.store(match=None)
    return script


def _tap(page: Page, point: tuple[float, float]) -> float:
    page.wait_for_timeout(_REST_MS)
    page.touchscreen.tap(*point)
    return float(page.wait_for_function("window.latency", polling=300).json_value())


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(game_site := Path(folder, "game"))
        build_plain(plain_site := Path(folder, "plain"))
        with Host(game_site) as game_host, Host(plain_site, "/") as plain_host:
            with Browser(playwright, Path(folder, "a")) as browser:
                wait_until_prepared(page := browser.open(game_host.url))
                script = _rehearse(page)
            with (
                Browser(playwright, Path(folder, "a")) as ours,
                Browser(playwright, Path(folder, "b")) as theirs,
            ):
                for browser in (ours, theirs):
                    browser.context.add_init_script(_STOPWATCH)
                rehearsal = Player(theirs.open(plain_host.url), by="names")
                button = rehearsal.middle(rehearsal.ready("new_game"))
                rehearsal.page.close()
                game, plain = Player(ours.visit(game_host.url)), theirs.visit(plain_host.url)
                for page in (game.page, plain):
                    page.wait_for_selector("body:has(flutter-view):not(:has(#loading))", timeout=120_000)
                plain.wait_for_timeout(15_000)  # its loading screen goes before its Python has started
                for save, touches in script:
                    game.store(match=save)
                    for kind, point in touches:
                        if kind == "hold":
                            game.page.wait_for_timeout(_REST_MS)
                            game.finger(point)
                            game.page.wait_for_timeout(_REST_MS)
                            game.finger(None)
                        else:
                            times[kind].append(_tap(game.page, point))
                    times["plain"] += [_tap(plain, button) for _ in range(3)]
    ours_ms, plain_ms = median(times["choose"] + times["confirm"]), median(times["plain"])
    print(f"Touch to frame: {ours_ms:.0f} ms at the median (target {TARGET_MS})")
    print(f"  one-button app: {plain_ms:.0f} ms; ratio {ours_ms / plain_ms:.2f} (target {TARGET_RATIO})")
    for kind, what in (
        ("choose", "a choice within a screen"),
        ("confirm", "a touch that brings a new screen"),
    ):
        print(f"  {what}: {median(times[kind]):.0f} ms, of {len(times[kind])} touches")


if __name__ == "__main__":
    main()
