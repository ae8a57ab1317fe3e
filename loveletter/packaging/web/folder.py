"""A site on disk. Its listing says which files are ours, and no other file is ever replaced or removed."""

import contextlib
import json
from pathlib import Path, PurePosixPath

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.files import Files, left_by_file_manager

_LISTING = "loveletter-site.json"


def check_target(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder")
    if out.is_dir() and not all(map(left_by_file_manager, out.iterdir())) and not _listed(out):
        raise BuildError(f"{out} is not empty and is not a Love Letter site; choose a new or empty folder")


def write_site(out: Path, files: Files) -> None:
    check_target(out)
    out.mkdir(parents=True, exist_ok=True)
    stale = set(_listed(out)) - files.keys()
    _list(out, stale | files.keys())  # first, so that an interrupted build can be run again
    for name, data in files.items():
        path = out / name
        if not (path.is_file() and path.read_bytes() == data):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    for name in stale:
        (out / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # stops at the first folder that still holds something
            for parent in PurePosixPath(name).parents[:-1]:
                (out / parent).rmdir()
    _list(out, set(files))


def read_site(folder: Path) -> Files:
    names = _listed(folder)
    if not names:
        raise BuildError(f"{folder} is not a Love Letter site")
    return {name: (folder / name).read_bytes() for name in names}


def _list(out: Path, names: set[str]) -> None:
    (out / _LISTING).write_bytes(json.dumps({"files": sorted(names)}, indent=0).encode())


def _listed(folder: Path) -> list[str]:
    try:
        names = json.loads((folder / _LISTING).read_bytes())["files"]
        inside = all((folder / name).resolve().is_relative_to(folder.resolve()) for name in names)
    except (OSError, ValueError, KeyError, TypeError):
        return []
    return list(names) if inside else []
