"""The builds that the browser's benchmarks set side by side."""

import json
from pathlib import Path

from loveletter.packaging.web import build_site
from loveletter.table.saved_match import SavedMatch
from loveletter.table.storage import document
from tests.browser.releases import FIRST_RELEASE, release_site

PLAIN, FIRST, TODAY = "one button", "first release", "today"
FIRST_SETTINGS = '{"version": 1, "sound_offered": true}'
"""In the first format, which every release reads."""


def games(folder: Path) -> dict[str, Path]:
    """The first release, if this checkout has its commit, and the game as it is."""
    build_site(today := folder / "today")
    first = release_site(FIRST_RELEASE)
    return ({FIRST: first} if first else {}) | {TODAY: today}


def first_format(saved: SavedMatch) -> str:
    """A save that both games read, provided that the match uses nothing newer."""
    return json.dumps(json.loads(document.write(saved)) | {"version": 1})


def print_row(label: str, cells: list[str], target: str = "") -> None:
    print(f"{label:44}{''.join(f'{cell:>15}' for cell in cells)}  {target}".rstrip(), flush=True)
