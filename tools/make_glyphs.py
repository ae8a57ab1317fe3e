"""Makes the glyph font from the SVG emblems, crests, icons and tokens: python -m tools.make_glyphs"""

from io import BytesIO
from typing import Any, cast

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from picosvg.svg import SVG

from loveletter.resources import ASSETS
from loveletter.ui.glyphs import FAMILY, FILE, glyph

_ART = ASSETS / "art"
_EM, _BOX = 1200, 24
_ASCENT, _DESCENT = 1260, -420  # the text fonts' proportions, so that a glyph sits in the middle of a line
_TOP = (_ASCENT + _DESCENT + _EM) // 2


def _outline(paths: list[str]) -> Any:
    pen = TTGlyphPen(None)
    placed = TransformPen(Cu2QuPen(pen, max_err=1), (_EM / _BOX, 0, 0, -_EM / _BOX, 0, _TOP))
    for path in paths:
        parse_path(path, placed)
    return pen.glyph()


def font() -> bytes:
    outlines, characters = {".notdef": _outline([])}, dict[int, str]()
    layers, palette = dict[str, list[tuple[str, int]]](), list[str]()
    patterns = ("emblems/*.svg", "crests/*.svg", "icons/*.svg", "token*.svg")
    for file in (file for pattern in patterns for file in sorted(_ART.glob(pattern))):
        source = file.relative_to(_ART).with_suffix("").as_posix()
        name, point = source.replace("/", ".").replace("-", "_"), ord(glyph(source))
        if point in characters:
            raise SystemExit(f"{source} and {characters[point]} would be the same character: rename one")
        characters[point] = name
        # picosvg turns strokes and even-odd fills into the plain outlines that a font can hold.
        shapes = cast(Any, SVG).parse(file).topicosvg().shapes()
        paths = [shape.as_path().remove_overlaps().d for shape in shapes]
        outlines[name] = _outline(paths)
        if file.parent.name != "icons":  # an icon takes the colour of its text
            for index, (shape, path) in enumerate(zip(shapes, paths, strict=True)):
                palette += [] if shape.fill in palette else [shape.fill]
                outlines[f"{name}.{index}"] = _outline([path])
                layers.setdefault(name, []).append((f"{name}.{index}", palette.index(shape.fill)))

    builder = FontBuilder(_EM)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(characters)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (_EM, getattr(shape, "xMin", 0)) for name, shape in outlines.items()}
    )
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=_DESCENT)
    builder.setupOS2(
        sTypoAscender=_ASCENT, sTypoDescender=_DESCENT, usWinAscent=_ASCENT, usWinDescent=-_DESCENT
    )
    builder.setupNameTable({"familyName": FAMILY, "styleName": "Regular"})
    builder.setupPost()
    builder.setupCOLR(layers)
    builder.setupCPAL([[(*(byte / 255 for byte in bytes.fromhex(fill[1:])), 1.0) for fill in palette]])
    builder.save(made := BytesIO())
    return made.getvalue()


if __name__ == "__main__":
    (_ART / FILE).write_bytes(font())
