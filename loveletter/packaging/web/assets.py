"""The art, sounds and fonts as the site serves them."""

import fnmatch
import json
from pathlib import PurePosixPath
from typing import NamedTuple

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.files import Files, read_tree
from loveletter.resources import ASSETS

# Flutter downloads Roboto from elsewhere unless the manifest has it.
SMALL_FONT = "assets/fonts/roboto.woff2"


class Fonts(NamedTuple):
    manifest: bytes
    """Flutter's list of the families to load before the first frame."""
    first: list[str]
    """The files in that list."""
    later: dict[str, str]
    """The files of the other families, which a first visit needs only after Home."""
    languages: dict[str, list[str]]
    """Which of those families Home needs all the same, in each language."""
    fallback: dict[str, str]
    """The file that stands for each Noto family that Flutter may ask for, or for any other ("*")."""


def asset_files() -> Files:
    """Less the pictures from which the Android builds make their icons and splash.

    Flet looks for an image beside the page, and Flutter for a font under assets/.
    """
    return {
        name if name.startswith("art/") else f"assets/{name}": data
        for name, data in read_tree(ASSETS).items()
        if "/" in name and not name.startswith("icons/android-")
    }


def needed(files: Files, name: str) -> bytes:
    if name not in files:
        raise BuildError(f"{name.removeprefix('assets/')} is missing from {ASSETS}")
    return files[name]


def read_fonts(files: Files) -> Fonts:
    manifest: list[object] = [{"family": "Roboto", "fonts": [{"asset": SMALL_FONT.removeprefix("assets/")}]}]
    first = []
    try:
        listing = json.loads(needed(files, "assets/fonts/fonts.json"))
        for family, file in listing["first"].items():
            manifest.append({"family": family, "fonts": [{"asset": f"fonts/{file}"}]})
            first.append(f"assets/fonts/{file}")
        later = {family: f"assets/fonts/{file}" for family, file in listing["later"].items()}
        languages = listing["languages"]
        fallback = {family: f"assets/fonts/{file}" for family, file in listing["fallback"].items()}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise BuildError(f"assets/fonts/fonts.json is not a list of fonts: {error!r}") from None
    for name in fnmatch.filter(sorted(files), "art/*.ttf"):  # art drawn as a font: art/glyphs.ttf is "Glyphs"
        manifest.append({"family": PurePosixPath(name).stem.title(), "fonts": [{"asset": f"../{name}"}]})
        first.append(name)
    for name in (*first, *fallback.values(), *later.values()):
        needed(files, name)
    return Fonts(json.dumps(manifest).encode(), [SMALL_FONT, *first], later, languages, fallback)
