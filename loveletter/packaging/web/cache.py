"""Results of slow steps, kept in the user's cache folder under a hash of what they were made from."""

import contextlib
import hashlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

_KEPT = 4
_IN_USE_SECONDS = 600


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return total.hexdigest()[:20]


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for `key`, now or earlier. It appears whole, so builds may overlap."""
    shelf = _cache_folder() / kind
    folder = shelf / key
    if folder.is_dir():
        with contextlib.suppress(OSError):  # a read-only cache still serves
            os.utime(folder)
        return folder
    shelf.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=shelf, prefix="unfinished-") as scratch:
        draft = Path(scratch, key)
        draft.mkdir()
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another build finished first, with the same bytes
                raise
    _tidy(shelf)
    return folder


def _cache_folder() -> Path:
    if chosen := os.environ.get("LOVELETTER_CACHE"):
        return Path(chosen).absolute()
    homes = {"win32": os.environ.get("LOCALAPPDATA"), "darwin": Path.home() / "Library/Caches"}
    home = homes.get(sys.platform, os.environ.get("XDG_CACHE_HOME")) or Path.home() / ".cache"
    return Path(home, "loveletter")


def _tidy(shelf: Path) -> None:
    with contextlib.suppress(OSError):  # another build may be tidying too
        newest_first = sorted(shelf.iterdir(), key=lambda folder: -folder.stat().st_mtime)
        for folder in newest_first[_KEPT:]:
            ours = folder.name.startswith("unfinished-") or len(folder.name) == len(digest({}))
            if ours and time.time() - folder.stat().st_mtime > _IN_USE_SECONDS:
                # Renamed first, so that half a folder is never taken for a result.
                shutil.rmtree(folder.rename(shelf / f"unfinished-{folder.name}"))
