"""Cut assets/fonts from their sources: `python -m tools.cut_fonts [--all]`. See docs/fonts.md."""

import argparse
import hashlib
import io
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import polib
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_ROOT = Path(__file__).resolve().parent.parent
_ADVANCES = _ROOT / "loveletter/ui/advances.json"
_LOCALES = _ROOT / "loveletter/text/locales"
_SYSTEM = Path("/usr/share/fonts")
_VOLLKORN = "truetype/vollkorn/Vollkorn-{}.ttf"
_SANS = "opentype/noto/NotoSansCJK-Regular.ttc"
_SERIF = "opentype/noto/NotoSerifCJK-Bold.ttc"
_TAIWAN = 3  # which face of a Noto CJK collection

# Debian's emoji are bitmaps, five times the size of these vectors.
_EMOJI_PACKAGE = "@expo-google-fonts/noto-color-emoji@0.4.6"
_EMOJI_MEMBER = "package/400Regular/NotoColorEmoji_400Regular.ttf"
_EMOJI_SHA256 = "7fb39738ab18f10612d6f4595e2e8e47a0afdf34738460442d99cd0c344a4d90"

# In ems, for every font alike, so that a second script never moves or heightens a line. The line's middle,
# 0.35 above the baseline, lies between those of Vollkorn's capitals (0.34) and of a Han character (0.38).
_ASCENT, _DESCENT = 1.05, 0.35


class _SourceError(Exception):
    pass


def _span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def _points(text: str) -> set[int]:
    return set(map(ord, text))


_ASCII = _span(0x20, 0x7E)
_LATIN = (
    _ASCII
    | _span(0xA0, 0x17F)
    | _span(0x1CD, 0x1DC)  # pinyin
    | _span(0x218, 0x21B)  # Romanian
    | _span(0x1EA0, 0x1EF9)  # Vietnamese
    | _points("ƠơƯưʼ\u2009\u202f‐‑–—‘’‚“”„•…‹›€−←→")
)
_CJK_PUNCTUATION = _points("\u3000、。〈〉《》「」『』【】〔〕・！（），．／：；？～＋－＝％·‧—…")
# Flutter asks Noto Sans Symbols for these, as it does for ☺, and the emoji font answers for that family.
_SYMBOLS = _span(0x2160, 0x216B) | _span(0x2460, 0x2469) | _points("←↑→↓♩♪♬♭♯")


def _interface_characters() -> set[int]:
    catalogues = [polib.pofile(str(path)) for path in sorted(_LOCALES.glob("*.po"))]
    if not catalogues:
        raise _SourceError(f"there are no .po files in {_LOCALES}")
    entries = (entry for catalogue in catalogues for entry in catalogue if not entry.obsolete)
    return _points(
        "".join(e.msgid + e.msgid_plural + e.msgstr + "".join(e.msgstr_plural.values()) for e in entries)
    )


def _name_characters() -> set[int]:
    """Whatever the everyday encodings of Taiwan, Hong Kong, China, Japan and Korea hold."""
    pairs = [bytes([lead, trail]) for lead in range(0x81, 0xFF) for trail in range(0x40, 0xFF)]
    found: set[int] = set()
    for encoding in ("cp950", "big5hkscs", "gb2312", "cp932", "euc_kr"):
        found |= _points("".join(pair.decode(encoding, "ignore") for pair in pairs))
    # Characters of people's names that those encodings may lack.
    found |= _points("𠮷䶮玥珺婳婧旻昉昫晞暐暻祎禛翀翃芃茋莯菂璟瑄瑢璠甯彧赟頔骉犇淏浛沄沨湉滢烜燚垚堉崟嫚媖")
    found |= _points("镕锳铚钘铻锜锽钖旸昽晅玙玚珰珽琤琲璘祾筼荙蒨蕰訚诇谞韡飏骃骎鸮鹍鹮龑")
    return found | _span(0x3000, 0x30FF) | _span(0xAC00, 0xD7A3) | _span(0xFF01, 0xFF9F)


def _open(name: str) -> TTFont:
    path = _SYSTEM / name
    if not path.is_file():
        raise _SourceError(f"{path} is missing: install Debian's fonts-vollkorn and fonts-noto-cjk")
    return TTFont(path, fontNumber=_TAIWAN, recalcTimestamp=False)


def _open_vollkorn(face: str) -> TTFont:
    """With lining figures: Flet cannot switch a font feature on, and the old-style 1 reads as I."""
    font = _open(_VOLLKORN.format(face))
    for table in font["cmap"].tables:
        for digit in _points("0123456789") & table.cmap.keys():
            table.cmap[digit] = table.cmap[digit].removesuffix(".lf") + ".lf"
    return font


def _fetch_emoji() -> TTFont:
    npm = shutil.which("npm")
    if npm is None:
        raise _SourceError("npm is missing, and the emoji font comes from it")
    with tempfile.TemporaryDirectory() as folder:
        packed = subprocess.run([npm, "pack", _EMOJI_PACKAGE], cwd=folder, capture_output=True, text=True)
        if packed.returncode:
            raise _SourceError(f"npm could not fetch {_EMOJI_PACKAGE}:\n{packed.stderr}")
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            member = archive.extractfile(_EMOJI_MEMBER)
            data = member.read() if member else b""
    if hashlib.sha256(data).hexdigest() != _EMOJI_SHA256:
        raise _SourceError(f"the font in {_EMOJI_PACKAGE} does not have the expected SHA-256")
    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    del font["SVG "]  # the same pictures again; Flutter draws the COLR table's
    font["post"].formatType = 3  # no glyph names
    return font


def _cut(font: TTFont, characters: set[int]) -> TTFont:
    options = subset.Options(layout_features=["kern", "liga"], hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13, 14]  # with the copyright and the licence
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    return font


def _names_font(emoji: set[int]) -> TTFont:
    """One file for every script, since Flutter may ask any Noto family for a character that several have."""
    sans, vollkorn = _open(_SANS), _open_vollkorn("Medium")
    alphabets = (_span(0x20, 0x52F) | _span(0x1E00, 0x1EFF)) & vollkorn.getBestCmap().keys()
    # Flutter may ask a Chinese family for an emoji such as ☀, so have those in plain outline too.
    others = ((_name_characters() | emoji) & sans.getBestCmap().keys()) - alphabets
    glyphs, metrics = {}, {}
    cmap: dict[int, str] = {}
    for font, characters in ((vollkorn, alphabets), (sans, others)):
        outlines, names = font.getGlyphSet(), font.getBestCmap()
        cmap |= {character: names[character] for character in characters}
        for name in dict.fromkeys([".notdef", *(names[character] for character in sorted(characters))]):
            drawing, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
            outlines[name].draw(drawing)
            drawing.replay(Cu2QuPen(pen, max_err=2, reverse_direction="CFF " in font))
            glyphs[name] = glyph = pen.glyph()
            glyph.recalcBounds(None)
            metrics[name] = (outlines[name].width, glyph.xMin)
    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=sans["head"].created, modified=sans["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(cmap, allowFallback=True)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupNameTable(
        {
            "copyright": " ".join(font["name"].getDebugName(0) for font in (sans, vollkorn)),
            "familyName": "Love Letter Names",
            "styleName": "Regular",
            "psName": "LoveLetterNames-Regular",
            "licenseDescription": vollkorn["name"].getDebugName(13),
        },
        mac=False,
    )
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.font.recalcTimestamp = False
    return builder.font


def _save(font: TTFont, path: Path) -> None:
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


def _cut_interface(out: Path) -> None:
    used = _interface_characters()
    latin, chinese = _LATIN | used, _ASCII | _CJK_PUNCTUATION | used
    files, advances = {}, {}
    for family, file, font, characters in (
        ("Vollkorn", "vollkorn.ttf", _open_vollkorn("Medium"), latin),
        ("Vollkorn Bold", "vollkorn-bold.ttf", _open_vollkorn("Bold"), latin),
        ("Vollkorn Italic", "vollkorn-italic.ttf", _open_vollkorn("SemiBoldItalic"), latin),
        ("Noto Serif TC", "serif-tc.otf", _open(_SERIF), chinese),
        ("Noto Sans TC", "sans-tc.otf", _open(_SANS), chinese | _SYMBOLS),
    ):
        _save(cut := _cut(font, characters), out / file)
        if characters is latin:
            advances[family] = _advances(cut)
        files[family] = [{"file": file, "weight": 400, "style": "normal"}]
    fallback = {"notocoloremoji": "emoji.woff2", "notosanssymbols": "emoji.woff2", "*": "names.woff2"}
    index = {"families": files, "fallback": fallback}
    (out / "fonts.json").write_text(json.dumps(index, indent=2) + "\n", "utf-8")
    _ADVANCES.write_text(json.dumps(advances, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


def _advances(font: TTFont) -> dict[str, float]:
    """In ems, for fitting text."""
    em, widths = font["head"].unitsPerEm, font["hmtx"]
    return {chr(code): round(widths[name][0] / em, 3) for code, name in sorted(font.getBestCmap().items())}


def _cut_fallbacks(out: Path) -> None:
    emoji = _fetch_emoji()
    _save(emoji, out / "emoji.woff2")
    _save(_names_font(set(emoji.getBestCmap())), out / "names.woff2")


def main() -> int:
    parser = argparse.ArgumentParser(description="Cut the interface's fonts to the characters that it uses.")
    parser.add_argument(
        "--all", action="store_true", help="also the fonts for names and emoji (minutes; needs npm)"
    )
    parser.add_argument("--out", type=Path, default=_ROOT / "assets/fonts", help="default: assets/fonts")
    arguments = parser.parse_args()
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        _cut_interface(arguments.out)
        if arguments.all:
            _cut_fallbacks(arguments.out)
    except (_SourceError, OSError) as error:
        print(f"cut_fonts: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
