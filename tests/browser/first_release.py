"""The first release's site, to update from and to measure against."""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

FIRST_RELEASE = "53c9f65"
_ROOT = Path(__file__).parents[2]


def first_release_site() -> Path | None:
    """Built once for a checkout, by its own code and its own packages. None if git lacks the commit."""
    site = _ROOT / "build" / f"site-{FIRST_RELEASE}"
    if site.exists():
        return site
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=_ROOT, capture_output=True, check=False)
    if archive.returncode:
        return None
    with tempfile.TemporaryDirectory() as folder:
        source, venv = Path(folder), _ROOT / "build" / f"venv-{FIRST_RELEASE}"
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(source, filter="data")
        needs = tomllib.loads((source / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
        python = venv / ("Scripts" if sys.platform == "win32" else "bin") / "python"
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", *needs], check=True)
        build = [str(python), "-E", "-m", "loveletter", "build", "web", "--out", str(source / "site")]
        subprocess.run(build, cwd=source, check=True, stdout=subprocess.DEVNULL)
        Path(shutil.move(source / "site", site.with_suffix(".part"))).rename(site)
    return site
