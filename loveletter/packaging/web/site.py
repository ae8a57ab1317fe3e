"""Puts the site together."""

import hashlib
from collections.abc import Collection
from functools import partial
from pathlib import Path

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.archives import app_sources, python_archives
from loveletter.packaging.web.assets import SMALL_FONT, asset_files, needed, read_fonts
from loveletter.packaging.web.cache import digest
from loveletter.packaging.web.files import Files
from loveletter.packaging.web.folder import check_target, write_site
from loveletter.packaging.web.lesson import lesson
from loveletter.packaging.web.manifest import web_manifest
from loveletter.packaging.web.runtime import CLIENT_FILES, Client, pyodide_lock, runtime_files
from loveletter.packaging.web.scripts import index_page, modules, service_worker
from loveletter.packaging.web.sentences import page_sentences

GAME = "from loveletter.platform.start import run\n\nrun()\n"
BOTH: tuple[Client, ...] = ("wasm", "js")
_PYTHON_START = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "library.zip", "app.zip")
# A browser fetches the large icons and the screenshots for itself, when it installs the app.
_NOT_STORED = ("assets/screenshots/", "assets/icons/icon-512", "assets/icons/maskable-512", "assets/NOTICES")


def build_site(
    out: Path, *, entry: str = GAME, clients: Collection[Client] = BOTH, address: str = ""
) -> None:
    """Write the site into `out`, which must be new, empty or an earlier site. Raises BuildError.

    `entry` is the source of the app's main module. Of Flutter's two `clients`, "js" runs in every browser;
    "wasm" starts sooner but needs Chromium 119 or later. With both, the page chooses.
    `address` is where a friend can get the game, for a page whose own address is of no use to them.
    """
    try:
        check_target(out)
        write_site(out, assemble(app_sources(entry), asset_files(), clients, address))
    except OSError as error:
        raise BuildError(f"cannot build the site: {error}") from error


def assemble(sources: Files, assets: Files, clients: Collection[Client], address: str = "") -> Files:
    sentences, fonts = page_sentences(sources), read_fonts(assets)
    scripts, seal = modules(), needed(assets, "art/seal.svg")
    # The screens show the drawings as bitmaps and glyphs.
    assets = {name: data for name, data in assets.items() if not name.endswith(".svg")}
    files = runtime_files(clients) | assets | python_archives(sources) | scripts
    files["assets/FontManifest.json"] = fonts.manifest
    files["manifest.json"] = web_manifest(assets, sentences)

    def sizes(names: list[str]) -> dict[str, int]:
        return {name: len(files[name]) for name in names}

    python = [f"python/{name}" for name in _PYTHON_START]
    key = digest({name: data for name, data in files.items() if name.startswith("python/")})
    by_client = {client: list(CLIENT_FILES[client]) for client in sorted(clients)}
    start = ["flutter.js", "assets/FontManifest.json", *python, *fonts.first]
    config = {
        "address": address,
        "clients": by_client,
        "start": start,
        "sizes": sizes(
            [*start, *fonts.later.values(), *(name for names in by_client.values() for name in names)]
        ),
        "laterFonts": fonts.later,
        "languageFonts": fonts.languages,
        "fallback": fonts.fallback,
        "lesson": lesson(sentences),
        "smallFont": SMALL_FONT,
        "pictures": [name for name in sorted(assets) if name.startswith("art/") and name not in fonts.first],
        "python": {"lock": pyodide_lock(), "version": key},
    }
    page = partial(index_page, config, sorted(scripts), sentences, seal)
    version = digest(files | {"index.html": page(""), "sw.js": service_worker({})})
    files["index.html"] = page(version)
    hashes = {
        name: hashlib.sha256(data).hexdigest()[:20]
        for name, data in files.items()
        if not name.startswith(_NOT_STORED)
    }
    # Written last, so that a folder that is being served announces a version only once it is whole.
    files["sw.js"] = service_worker({"version": version, "files": hashes, "clients": by_client})
    return files
