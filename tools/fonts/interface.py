"""The fonts of the interface: Latin for everyone, and two small ones for each language's Han and kana."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from .cutting import characters_of, cut, points, save, span
from .names import ALPHABETS
from .sources import open_cjk, open_vollkorn

VOLLKORN = {"Vollkorn": "Medium", "Vollkorn Bold": "Bold", "Vollkorn Italic": "SemiBoldItalic"}
_LATIN = (
    span(0x20, 0x7E)
    | span(0xA0, 0x17F)
    | span(0x1CD, 0x1DC)  # pinyin
    | span(0x218, 0x21B)  # Romanian
    | span(0x1EA0, 0x1EF9)  # Vietnamese
    | points("ƠơƯưʼ\u2009\u202f‐‑–—‘’‚“”„•…‹›€−←→")
)
_MARKS = points("\u2060\u2068\u2069")  # see loveletter/ui/breaks.py
_CJK_PUNCTUATION = points("\u3000、。〈〉《》「」『』【】〔〕・！（），．／：；？～＋－＝％‧")
# Flutter asks Noto Sans Symbols for these, as it does for ☺, and the emoji font answers for that family.
_SYMBOLS = span(0x2160, 0x216B) | span(0x2460, 0x2469) | points("↑↓♩♪♬♭♯")

Files = dict[str, str]
"""By family."""


def cut_latin(out: Path, used: set[int], afresh: bool) -> tuple[Files, Files]:
    """The fonts that every start needs, and those with the rest of Vollkorn's alphabets, for names."""
    first, later = {}, {}
    for family, face in VOLLKORN.items():
        stem, source = family.lower().replace(" ", "-"), partial(open_vollkorn, face)
        held = source().getBestCmap().keys()
        latin = (_LATIN | used) & held
        first[family] = _write(out / f"{stem}.ttf", source, latin | _MARKS, afresh)
        later[f"{family} More"] = _write(out / f"{stem}-more.ttf", source, (ALPHABETS & held) - latin, afresh)
    return first, later


def cut_language(out: Path, language: str, wide: set[int], afresh: bool) -> Files:
    wanted = {"Sans": wide | _CJK_PUNCTUATION | _SYMBOLS, "Serif": wide | _CJK_PUNCTUATION}
    return {
        f"{kind} {language}": _write(
            out / f"{kind.lower()}-{language}.otf", partial(open_cjk, kind, language), characters, afresh
        )
        for kind, characters in wanted.items()
    }


def advances(path: Path) -> dict[str, float]:
    """In ems, for fitting text."""
    font = TTFont(path)
    em, widths = font["head"].unitsPerEm, font["hmtx"]
    return {chr(code): round(widths[name][0] / em, 3) for code, name in sorted(font.getBestCmap().items())}


def _write(path: Path, source: Callable[[], TTFont], characters: set[int], afresh: bool) -> str:
    if afresh or not path.is_file() or characters_of(path) != characters:
        font = cut(source(), characters)
        if "glyf" in font:
            _box_for_the_missing(font)
            _add_unseen(font, characters & _MARKS)
        save(font, path)
    return path.name


def _box_for_the_missing(font: TTFont) -> None:
    """Vollkorn's own glyph for a missing character is a QR code."""
    pen = TTGlyphPen(None)
    for left, right, bottom, top in ((70, 530, 0, 680), (480, 120, 50, 630)):
        pen.moveTo((left, bottom))
        for corner in ((left, top), (right, top), (right, bottom)):
            pen.lineTo(corner)
        pen.closePath()
    font["glyf"][".notdef"], font["hmtx"][".notdef"] = pen.glyph(), (600, 70)


def _add_unseen(font: TTFont, characters: set[int]) -> None:
    """Flutter fetches a font for any character that it cannot find, even one that is never drawn."""
    if characters:
        font["hmtx"]["unseen"], font["glyf"]["unseen"] = (0, 0), TTGlyphPen(None).glyph()
        font.setGlyphOrder(font["glyf"].glyphOrder)
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap |= dict.fromkeys(characters, "unseen")
