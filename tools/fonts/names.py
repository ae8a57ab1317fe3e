"""The font for Chinese, Japanese and Korean names, and the shapes in which a language differs from it."""

from collections.abc import Mapping

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from .cutting import points, span
from .sources import open_cjk, open_vollkorn

ALPHABETS = span(0x20, 0x52F) | span(0x1E00, 0x1EFF)
EVERYDAY = {"ja": ("euc_jp", 0xCF), "zh-CN": ("gb2312", 0xD7)}
"""A language's encoding, and the last row of its first level: the characters in everyday use."""

# A coarser grid than the sources' 1000 makes the file far smaller. No name is drawn as many pixels tall.
_EM = 200


def _held_by(encoding: str, last_row: int = 0xFE) -> set[int]:
    pairs = (bytes([lead, trail]) for lead in range(0x81, last_row + 1) for trail in range(0x40, 0xFF))
    return points("".join(pair.decode(encoding, "ignore") for pair in pairs))


def _name_characters() -> set[int]:
    """Whatever the everyday encodings of Taiwan, Hong Kong, China, Japan and Korea hold."""
    found = set().union(*map(_held_by, ("cp950", "big5hkscs", "gb2312", "cp932", "euc_kr")))
    # Characters of people's names that those encodings may lack.
    found |= points("𠮷䶮玥珺婳婧旻昉昫晞暐暻祎禛翀翃芃茋莯菂璟瑄瑢璠甯彧赟頔骉犇淏浛沄沨湉滢烜燚垚堉崟嫚媖")
    found |= points("镕锳铚钘铻锜锽钖旸昽晅玙玚珰珽琤琲璘祾筼荙蒨蕰訚诇谞韡飏骃骎鸮鹍鹮龑")
    return found | span(0x3000, 0x30FF) | span(0xAC00, 0xD7A3) | span(0xFF01, 0xFF9F)


def names_font(emoji: set[int]) -> TTFont:
    """One file, since Flutter may ask any Noto family for a character that several have."""
    sans, vollkorn = open_cjk("Sans", "zh-TW"), open_vollkorn("Medium")
    alphabets = {code: name for code, name in vollkorn.getBestCmap().items() if code in ALPHABETS}
    # Flutter may ask a Chinese family for an emoji such as ☀, so have those in plain outline too.
    wanted = (_name_characters() | emoji) - alphabets.keys()
    others = {code: name for code, name in sans.getBestCmap().items() if code in wanted}
    return _assembled("Names", {vollkorn: alphabets, sans: others})


def shapes_font(language: str) -> TTFont:
    """The language's everyday Han characters, where it writes them otherwise than Taiwan does."""
    own, taiwan = open_cjk("Sans", language), open_cjk("Sans", "zh-TW").getBestCmap()
    han = _held_by(*EVERYDAY[language]) & span(0x4E00, 0x9FFF)
    differing = {
        code: name for code, name in own.getBestCmap().items() if code in han and name != taiwan[code]
    }
    return _assembled(f"Names {language}", {own: differing})


def _assembled(title: str, sources: Mapping[TTFont, Mapping[int, str]]) -> TTFont:
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (_EM, 0)}
    cmap: dict[int, str] = {}
    for font, names in sources.items():
        outlines, scale = font.getGlyphSet(), _EM / font["head"].unitsPerEm
        cmap |= names
        for name in dict.fromkeys(names[code] for code in sorted(names)):
            drawing, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
            outlines[name].draw(drawing)
            curves = Cu2QuPen(pen, max_err=0.7, reverse_direction="CFF " in font)
            drawing.replay(TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
            glyphs[name] = glyph = pen.glyph()
            glyph.recalcBounds(None)
            metrics[name] = (round(outlines[name].width * scale), glyph.xMin)
    builder = FontBuilder(_EM, isTTF=True)
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(cmap, allowFallback=True)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupNameTable(
        {
            "copyright": " ".join(source["name"].getDebugName(0) for source in sources),
            "familyName": f"Love Letter {title}",
            "styleName": "Regular",
            "psName": f"LoveLetter{title.replace(' ', '')}-Regular",
            "licenseDescription": font["name"].getDebugName(13),
        },
        mac=False,
    )
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.font.recalcTimestamp = False
    return builder.font
