"""Takes every screen at every size in each language, and lays them out on contact sheets.

python -m tools.screens [--only cover,turn] [--language en] [--sizes 360x640] [--text 2]
"""

import argparse
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from loveletter.packaging.web import build_site
from loveletter.text.words import LANGUAGES
from tests.browser.driver import Player
from tests.browser.game.phone import reload
from tests.browser.harness import Browser
from tests.browser.host import Host
from tests.browser.installed import USUAL_SETTINGS
from tests.browser.tour import ADDRESS, LONG_NAMES, SHORT_NAMES, show_at, tour

SIZES = "320x568,360x640,844x390,768x1024,1024x768"
_SHEET_WIDTH, _SHEET_HEIGHT, _CAPTION = 2100, 1400, 18
_LARGEST = 680  # on a sheet; each picture is also kept whole


Size = tuple[int, int]


def contact_sheets(shots: list[Path], out: Path, prefix: str) -> None:
    whole = Image.open(shots[0]).size
    shrink = min(1, _LARGEST / max(whole))
    width, height = (round(side * shrink) for side in whole)
    columns, rows = max(1, _SHEET_WIDTH // (width + 8)), max(1, _SHEET_HEIGHT // (height + _CAPTION))
    for number, first in enumerate(range(0, len(shots), columns * rows), 1):
        batch = shots[first : first + columns * rows]
        size = (min(columns, len(batch)) * (width + 8), -(-len(batch) // columns) * (height + _CAPTION))
        sheet = Image.new("RGB", size, "#444444")
        for index, shot in enumerate(batch):
            x, y = index % columns * (width + 8), index // columns * (height + _CAPTION)
            ImageDraw.Draw(sheet).text((x + 2, y + 3), shot.stem, fill="white")
            sheet.paste(Image.open(shot).resize((width, height), Image.Resampling.LANCZOS), (x, y + _CAPTION))
        sheet.save(out / f"{prefix}-{number}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screens"))
    parser.add_argument("--only", default="", help="beginnings of screens' names")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--sizes", default=SIZES)
    parser.add_argument("--text", type=float, default=1, help="text scale")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a pixel")
    parser.add_argument("--short-names", action="store_true", help="instead of the longest allowed")
    options = parser.parse_args()
    sizes = [
        (int(width), int(height)) for width, height in (size.split("x") for size in options.sizes.split(","))
    ]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(site := Path(scratch, "site"), address=ADDRESS)
        for language in [options.language] if options.language else LANGUAGES:
            settings: dict[str, Any] = {
                "locale": language,
                "reduced_motion": True,
                "text_scale": options.text,
                "scale": options.scale,
            }
            with (
                Host(site) as host,
                Browser(playwright, Path(scratch, language), viewport=sizes[0], **settings) as browser,
            ):
                player = Player(browser.open(host.url), language, by="names")
                player.store_unnoticed({"settings": USUAL_SETTINGS})
                reload(player)
                names = (SHORT_NAMES if options.short_names else LONG_NAMES)[language]
                _photograph(
                    player, tour(player, names, options.only.split(",")), sizes, options.out, language
                )
    print(f"Contact sheets are in {options.out}")


def _picture(player: Player) -> bytes:
    """A caret blinks, and a busy machine takes longer over a screenshot than from one blink to the next."""
    typing = player.page.evaluate("document.activeElement.matches('input, textarea')")
    return player.page.screenshot() if typing else player.still_picture()


def _photograph(player: Player, stops: Iterable[str], sizes: list[Size], out: Path, language: str) -> None:
    shots: dict[Size, list[Path]] = {size: [] for size in sizes}
    for name in stops:
        for width, height in sizes:
            show_at(player, (width, height), name)
            shots[width, height].append(out / f"{language}-{width}x{height}" / f"{name}.png")
            shots[width, height][-1].parent.mkdir(parents=True, exist_ok=True)
            shots[width, height][-1].write_bytes(_picture(player))
    for (width, height), taken in shots.items():
        if taken:
            contact_sheets(taken, out, f"{language}-{width}x{height}")


if __name__ == "__main__":
    main()
