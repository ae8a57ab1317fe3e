"""Films a Guard's hit as the browser draws it: an animation for the README, and a strip of frames to judge.

python -m tools.film [--language en] [--size 360x640]
"""

import argparse
import tempfile
from base64 import b64decode
from bisect import bisect
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright

from loveletter.engine import CARDS, Play
from loveletter.packaging.web import build_site
from loveletter.table.saved_match import SavedMatch
from loveletter.table.storage import document
from tests.browser.driver import Player
from tests.browser.game.phone import reload
from tests.browser.harness import Browser
from tests.browser.host import Host
from tests.browser.installed import USUAL_SETTINGS
from tests.browser.reader import NAMED
from tests.browser.tour import SHORT_NAMES
from tests.staging import staged

_ASKING, _SECONDS, _PAUSE, _STEP, _COLUMNS, _ROWS = 1.2, 2.5, 2000, 0.12, 10, 4


class Frame(NamedTuple):
    time: float
    picture: Image.Image


def _about_to_hit(saved: SavedMatch) -> bool:
    round_ = saved.match.round
    hit = Play(CARDS["guard"], (2,), saved.match.edition.values[CARDS["king"]])
    busy = len(saved.match.rounds) > 2 and len(round_.moves) > 3 and len(round_.still_in) == 4
    return busy and saved.unread is None and hit in round_.legal_moves and round_.hands[2] == (CARDS["king"],)


def film(player: Player, names: list[str]) -> list[Frame]:
    player.take_up(document.write(staged(_about_to_hit, names)))  # type: ignore[no-untyped-call]
    player.open_letter()
    player.pick("card.spoken", card=CARDS["guard"])
    player.pick(NAMED, name=names[2])
    player.pick(NAMED, name=player.say.card(CARDS["king"]))
    player.rest()
    camera, shots = player.page.context.new_cdp_session(player.page), list[dict[str, Any]]()

    def keep(shot: dict[str, Any]) -> None:
        shots.append(shot)
        camera.send("Page.screencastFrameAck", {"sessionId": shot["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    player.page.wait_for_timeout(900)
    player.confirm()
    player.page.wait_for_timeout(_ASKING * 1000)
    player.answer()
    player.page.wait_for_timeout(_SECONDS * 1000)
    camera.send("Page.stopScreencast")
    return [
        Frame(shot["metadata"]["timestamp"], Image.open(BytesIO(b64decode(shot["data"])))) for shot in shots
    ]


def strip(frames: list[Frame]) -> Image.Image:
    """What is on the screen at even steps of time, from just before the touch is answered."""
    times, (width, height) = [frame.time for frame in frames], frames[0].picture.size
    sheet = Image.new("RGB", (_COLUMNS * (width + 4), _ROWS * (height + 4)), "#555555")
    for step in range(_ROWS * _COLUMNS):
        shown = frames[bisect(times, times[1] + step * _STEP) - 1]
        sheet.paste(shown.picture, (step % _COLUMNS * (width + 4), step // _COLUMNS * (height + 4)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/film"))
    parser.add_argument("--language", choices=SHORT_NAMES, default="en")
    parser.add_argument("--size", default="360x640")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(site := Path(scratch, "site"))
        browser = Browser(
            playwright, Path(scratch, "profile"), viewport=(width, height), locale=options.language
        )
        with Host(site) as host, browser:
            player = Player(browser.open(host.url), options.language)
            player.store_unnoticed({"settings": USUAL_SETTINGS})
            reload(player)
            frames = film(player, list(SHORT_NAMES[options.language][:4]))
    options.out.mkdir(parents=True, exist_ok=True)
    strip(frames).save(options.out / "strip.png")
    durations = [round(1000 * (later.time - frame.time)) for frame, later in pairwise(frames)]
    first, *rest = (frame.picture for frame in frames)
    first.save(
        options.out / "question.webp", append_images=rest, duration=[*durations, _PAUSE], loop=0, quality=80
    )
    print(f"{len(frames)} frames are in {options.out}")


if __name__ == "__main__":
    main()
