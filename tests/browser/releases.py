"""The sites of earlier releases, to update from and to measure against."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

RELEASES = ("53c9f65", "417ddc5")
"""Oldest first. The benchmarks measure against the last."""
_ROOT = Path(__file__).parents[2]


def release_site(commit: str) -> Path | None:
    """Built once for a checkout, by its own code. None if git lacks the commit."""
    site = _ROOT / "build" / f"site-{commit}"
    if site.exists():
        return site
    archive = subprocess.run(["git", "archive", commit], cwd=_ROOT, capture_output=True, check=False)
    if archive.returncode:
        return None
    with tempfile.TemporaryDirectory() as folder:
        source, packages = Path(folder), Path(folder, "packages")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(source, filter="data")
        needs = tomllib.loads((source / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
        if lacking := [need for need in needs if not _is_installed(Requirement(need))]:
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"]
            subprocess.run([*pip, "--target", str(packages), *lacking], check=True)
        build = [sys.executable, "-m", "loveletter", "build", "web", "--out", str(source / "site")]
        settings = {**os.environ, "PYTHONPATH": os.pathsep.join([str(source), str(packages)])}
        subprocess.run(build, cwd=source, env=settings, check=True, stdout=subprocess.DEVNULL)
        site.parent.mkdir(exist_ok=True)
        Path(shutil.move(source / "site", site.with_suffix(".part"))).rename(site)
    return site


def _is_installed(need: Requirement) -> bool:
    try:
        return metadata.version(need.name) in need.specifier
    except metadata.PackageNotFoundError:
        return False
