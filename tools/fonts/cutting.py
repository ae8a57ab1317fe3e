"""What is done to every font: it is cut to some characters, and saved with the same line as the others."""

from collections.abc import Sequence
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# In ems, for every font alike, so that a second script never moves or heightens a line. The line's middle,
# 0.35 above the baseline, lies between those of Vollkorn's capitals (0.34) and of a Han character (0.38).
_ASCENT, _DESCENT = 1.05, 0.35


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def points(text: str) -> set[int]:
    return set(map(ord, text))


def characters_of(path: Path) -> set[int]:
    return set(TTFont(path, lazy=True).getBestCmap())


def cut(font: TTFont, characters: set[int], features: Sequence[str] = ("kern", "liga")) -> TTFont:
    options = subset.Options(layout_features=list(features), hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13, 14]  # with the copyright and the licence
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx", "TTFA"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    return font


def save(font: TTFont, path: Path) -> None:
    head, hhea, os2 = font["head"], font["hhea"], font["OS/2"]
    ascent, descent = round(_ASCENT * head.unitsPerEm), round(_DESCENT * head.unitsPerEm)
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ascent
    hhea.descent = os2.sTypoDescender = -descent
    os2.usWinDescent = descent
    hhea.lineGap = os2.sTypoLineGap = 0
    # Each face is the regular of its own family, so that no platform looks for a lighter or upright one.
    os2.usWeightClass, os2.fsSelection, head.macStyle = 400, 0x40, 0
    font.flavor = "woff2" if path.suffix == ".woff2" else None
    font.save(path)
    print(f"{path.stat().st_size:>10,} {path.name}")
