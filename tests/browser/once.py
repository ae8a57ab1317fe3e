"""Makes a folder once for all the workers of a run."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path


def once(folder: Path, make: Callable[[Path], None]) -> Path:
    """The first to ask has `make` fill a new folder. The others wait, and try for themselves if it fails."""
    claim = folder.with_name(f"{folder.name}-making")
    while not folder.exists():
        try:
            claim.mkdir()
        except FileExistsError:
            time.sleep(0.2)
            continue
        try:
            if not folder.exists():
                make(claim / "draft")
                (claim / "draft").rename(folder)
        finally:
            shutil.rmtree(claim)
    return folder
