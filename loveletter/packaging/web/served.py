"""The site that `loveletter play` serves."""

import importlib.metadata
from collections.abc import Callable
from pathlib import Path

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.archives import DEPENDENCIES, app_sources
from loveletter.packaging.web.assets import asset_files
from loveletter.packaging.web.cache import cached, digest
from loveletter.packaging.web.files import read_tree
from loveletter.packaging.web.folder import write_site
from loveletter.packaging.web.site import BOTH, GAME, assemble


def cached_site(on_build: Callable[[], None]) -> Path:
    """The game's site in the user's cache, built only if something that goes into it has changed."""

    def make(folder: Path) -> None:
        on_build()
        write_site(folder, assemble(sources, assets, BOTH))

    try:
        sources, assets = app_sources(GAME), asset_files()
        packages = (*DEPENDENCIES, "flet-web", "polib")
        versions = {name: importlib.metadata.version(name).encode() for name in packages}
        builder = read_tree(Path(__file__).parent, "builder/") | read_tree(
            Path(__file__).parents[2] / "platform", "platform/"
        )
        return cached("site", digest(sources | assets | versions | builder), make)
    except (OSError, importlib.metadata.PackageNotFoundError) as error:
        raise BuildError(f"cannot build the site: {error}") from error
