"""Sets of files in memory, by their path with forward slashes."""

import importlib.util
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from loveletter.packaging.errors import BuildError

Files = dict[str, bytes]

_LITTER = {".pyc", ".pyi", ".so", ".pyd", ".typed", ".pyx", ".orig"}
_FILE_MANAGERS = {
    ".ds_store",
    ".localized",
    "icon\r",
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    ".directory",
}


def left_by_file_manager(path: Path) -> bool:
    """Whether Finder, Explorer or Dolphin wrote it unasked, and hides it."""
    return path.name.lower() in _FILE_MANAGERS or path.name.startswith("._")


def installed(module: str) -> Path:
    """Where a package's folder or a lone module's file is, without importing it."""
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise BuildError(f"the Python package {module} is not installed; install the game again with pip")
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def read_tree(folder: Path, prefix: str = "") -> Files:
    """Every file under `folder`, less what interpreters, editors and file managers leave there."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        prefix + name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.suffix not in _LITTER
        and "/." not in f"/{name}"
        and "__pycache__" not in name
        and not left_by_file_manager(path)
    }


def zipped(files: Mapping[str, bytes], *, compress: bool = True) -> bytes:
    """An archive with no trace of when or where it was made."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED, 9)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
