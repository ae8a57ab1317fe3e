"""Results of slow steps, kept in the user's cache folder under a hash of what they were made from."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from loveletter.packaging.web.files import read_tree

_CHECKSUM = ".checksum"  # hidden, so no part of what it sums
_KEPT = 4
_IN_USE_SECONDS = 600


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return total.hexdigest()[:20]


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for `key`, now or earlier, with nothing in it lost or changed since.

    It appears whole, so builds may overlap.
    """
    shelf = _cache_folder() / kind
    folder = shelf / key
    found = folder.exists()
    if found and _intact(folder):
        with contextlib.suppress(OSError):  # a read-only cache still serves
            os.utime(folder)
        return folder
    shelf.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=shelf, prefix="unfinished-") as scratch:
        if found:
            with contextlib.suppress(FileNotFoundError):  # another build took it away
                folder.rename(Path(scratch, "damaged"))
        draft = Path(scratch, key)
        draft.mkdir()
        make(draft)
        (draft / _CHECKSUM).write_bytes(_checksum(draft))
        try:
            draft.rename(folder)
        except OSError:
            if not _intact(folder):  # otherwise another build finished first, with the same bytes
                raise
    _tidy(shelf)
    return folder


def _checksum(folder: Path) -> bytes:
    return digest(read_tree(folder)).encode()


def _intact(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _cache_folder() -> Path:
    if chosen := os.environ.get("LOVELETTER_CACHE"):
        return Path(chosen).absolute()
    return platformdirs.user_cache_path("loveletter", appauthor=False, opinion=False)


def _tidy(shelf: Path) -> None:
    with contextlib.suppress(OSError):  # another build may be tidying too
        newest_first = sorted(shelf.iterdir(), key=lambda folder: -folder.stat().st_mtime)
        for folder in newest_first[_KEPT:]:
            ours = folder.name.startswith("unfinished-") or len(folder.name) == len(digest({}))
            if ours and time.time() - folder.stat().st_mtime > _IN_USE_SECONDS:
                # Renamed first, so that half a folder is never taken for a result.
                shutil.rmtree(folder.rename(shelf / f"unfinished-{folder.name}"))
