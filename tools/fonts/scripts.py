"""The font for names in the other living scripts."""

import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.unicodedata import script_extension

from .cutting import cut, points, span
from .names import ALPHABETS
from .sources import open_noto

# By ISO 15924 code. Bold serifs where Noto has them, as a name stands in Vollkorn's bold or in a headline.
_FACES = {
    "Arab": "NaskhArabic-Bold",
    "Armn": "SerifArmenian-Bold",
    "Beng": "SerifBengali-Bold",
    "Cans": "SansCanadianAboriginal-Bold",
    "Cher": "SansCherokee-Bold",
    "Deva": "SerifDevanagari-Bold",
    "Ethi": "SerifEthiopic-Bold",
    "Geor": "SerifGeorgian-Bold",
    "Gujr": "SerifGujarati-Bold",
    "Guru": "SerifGurmukhi-Bold",
    "Hebr": "SerifHebrew-Bold",
    "Khmr": "SerifKhmer-Bold",
    "Knda": "SerifKannada-Bold",
    "Laoo": "SerifLao-Bold",
    "Mlym": "SerifMalayalam-Bold",
    "Mymr": "SerifMyanmar-Bold",
    "Olck": "SansOlChiki-Bold",
    "Orya": "SansOriya-Bold",
    "Sinh": "SerifSinhala-Bold",
    "Taml": "SerifTamil-Bold",
    "Telu": "SerifTelugu-Bold",
    "Tfng": "SansTifinagh-Regular",
    "Thaa": "SansThaana-Bold",
    "Thai": "SerifThai-Bold",
    "Tibt": "SerifTibetan-Bold",
}
FAMILIES = [
    "notosans",  # Devanagari, and the rarer letters of Latin, Greek and Cyrillic
    "notosansmath",  # which has Arabic letters
    "notosansarabic",
    "notoseriftibetan",
    *(
        "notosans" + face.split("-")[0].removeprefix("Serif").removeprefix("Sans").lower()
        for script, face in _FACES.items()
        if script not in ("Arab", "Tibt")
    ),
]
"""What Flutter may ask for when it meets one of these scripts."""

_EM = 400  # coarser than the sources' grid, which makes the file smaller
_JOINERS = points("\u200c\u200d\u25cc")
_PRESENTATION_FORMS = span(0xFB50, 0xFDFF) | span(0xFE70, 0xFEFF)  # which no keyboard types


def scripts_font() -> TTFont:
    """One file, since Flutter may ask for one script's family on behalf of another."""
    fonts = [cut(open_noto("Serif-Bold"), ALPHABETS | span(0x1F00, 0x2064), ["ccmp", "mark"])]
    taken = set(fonts[0].getBestCmap()) - _JOINERS
    for script, face in _FACES.items():
        font = open_noto(face)
        own = {code for code in font.getBestCmap() if script in script_extension(chr(code))}
        fonts.append(
            cut(font, (own | _JOINERS) - taken - _PRESENTATION_FORMS, subset.Options().layout_features)
        )
    with tempfile.TemporaryDirectory() as folder:
        paths = [str(Path(folder, f"{number}.ttf")) for number in range(len(fonts))]
        for font, path in zip(fonts, paths, strict=True):
            scale_upem(font, _EM)
            font.save(path)
        merged = Merger().merge(paths)
    merged["head"].created, merged["head"].modified = fonts[0]["head"].created, fonts[0]["head"].modified
    merged["post"].formatType, merged.recalcTimestamp = 3, False
    return merged
