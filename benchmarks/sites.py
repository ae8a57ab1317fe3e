"""The builds that the browser's benchmarks set side by side."""

import json
from pathlib import Path

from loveletter.packaging.web import build_site
from loveletter.table.saved_match import SavedMatch
from loveletter.table.storage import document
from tests.browser.releases import RELEASES, release_site

PLAIN, RELEASE, TODAY = "one button", RELEASES[-1], "today"
SETTINGS = '{"version": 2, "sound_offered": true}'
"""In the release's format, which both games read."""


def games(folder: Path) -> dict[str, Path]:
    """The latest release, if this checkout has its commit, and the game as it is."""
    build_site(today := folder / "today")
    released = release_site(RELEASE)
    return ({RELEASE: released} if released else {}) | {TODAY: today}


def as_released(saved: SavedMatch) -> str:
    """A save that both games read, provided that the match uses nothing newer."""
    return json.dumps(json.loads(document.write(saved)) | {"version": 2})


def print_row(label: str, cells: list[str], target: str = "") -> None:
    print(f"{label:44}{''.join(f'{cell:>15}' for cell in cells)}  {target}".rstrip(), flush=True)
