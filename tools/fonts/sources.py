"""Opens the fonts that ours are cut from."""

import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.ttLib import TTFont

_SYSTEM = Path("/usr/share/fonts")
_CJK = {"Sans": "NotoSansCJK-Regular.ttc", "Serif": "NotoSerifCJK-Bold.ttc"}
_SHAPES = {"ja": 0, "ko": 1, "zh-CN": 2, "zh-TW": 3, "zh-HK": 4}  # the faces of a Noto CJK collection

# Debian's emoji are bitmaps, five times the size of these vectors.
_EMOJI_PACKAGE = "@expo-google-fonts/noto-color-emoji@0.4.6"
_EMOJI_MEMBER = "package/400Regular/NotoColorEmoji_400Regular.ttf"
_EMOJI_SHA256 = "7fb39738ab18f10612d6f4595e2e8e47a0afdf34738460442d99cd0c344a4d90"


class SourceError(Exception):
    pass


def _open(name: str, face: int = 0) -> TTFont:
    path = _SYSTEM / name
    if not path.is_file():
        raise SourceError(
            f"{path} is missing: install Debian's fonts-vollkorn, fonts-noto-cjk and fonts-noto-core"
        )
    return TTFont(path, fontNumber=face, recalcTimestamp=False)


def open_cjk(kind: str, language: str) -> TTFont:
    """With the language's own shapes of the Han characters, or Taiwan's if it has none."""
    return _open(f"opentype/noto/{_CJK[kind]}", _SHAPES.get(language, _SHAPES["zh-TW"]))


def open_noto(face: str) -> TTFont:
    return _open(f"truetype/noto/Noto{face}.ttf")


def open_vollkorn(face: str) -> TTFont:
    """With lining figures: Flet cannot switch a font feature on, and the old-style 1 reads as I."""
    font = _open(f"truetype/vollkorn/Vollkorn-{face}.ttf")
    for table in font["cmap"].tables:
        for digit in set(map(ord, "0123456789")) & table.cmap.keys():
            table.cmap[digit] = table.cmap[digit].removesuffix(".lf") + ".lf"
    return font


def fetch_emoji() -> TTFont:
    npm = shutil.which("npm")
    if npm is None:
        raise SourceError("npm is missing, and the emoji font comes from it")
    with tempfile.TemporaryDirectory() as folder:
        packed = subprocess.run([npm, "pack", _EMOJI_PACKAGE], cwd=folder, capture_output=True, text=True)
        if packed.returncode:
            raise SourceError(f"npm could not fetch {_EMOJI_PACKAGE}:\n{packed.stderr}")
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            member = archive.extractfile(_EMOJI_MEMBER)
            data = member.read() if member else b""
    if hashlib.sha256(data).hexdigest() != _EMOJI_SHA256:
        raise SourceError(f"the font in {_EMOJI_PACKAGE} does not have the expected SHA-256")
    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    del font["SVG "]  # the same pictures again; Flutter draws the COLR table's
    font["post"].formatType = 3  # no glyph names
    return font
