import functools
import json
import unicodedata
from pathlib import Path

import polib
import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont
from PIL import ImageFont

import loveletter
from loveletter.resources import ASSETS
from loveletter.text.scripts import undrawable
from loveletter.text.words import LANGUAGES
from loveletter.ui.lettering import LATER_FONTS

FONTS = ASSETS / "fonts"
INDEX = json.loads((FONTS / "fonts.json").read_text("utf-8"))
FAMILIES = INDEX["first"] | LATER_FONTS
NAMES, EMOJI, SCRIPTS = (INDEX["fallback"][family] for family in ("*", "notocoloremoji", "notosansthai"))
LATIN = ["Vollkorn", "Vollkorn Bold", "Vollkorn Italic"]
CHINESE = ["Serif zh-TW", "Sans zh-TW"]


@functools.cache
def font(file):
    return TTFont(FONTS / file, lazy=True)


def missing(text, *files):
    maps = [font(file).getBestCmap() for file in files]
    return "".join(sorted({c for c in text if c != "\n" and not any(ord(c) in cmap for cmap in maps)}))


def bottom_and_top(file, character):
    glyphs = font(file).getGlyphSet()
    pen = BoundsPen(glyphs)
    glyphs[font(file).getBestCmap()[ord(character)]].draw(pen)
    return pen.bounds[1], pen.bounds[3]


def test_the_index_lists_every_font_file_and_no_other():
    assert list(INDEX["first"]) == LATIN and sorted(INDEX["languages"]) == sorted(LANGUAGES)
    listed = {*FAMILIES.values(), *INDEX["fallback"].values()}
    assert {path.name for path in FONTS.iterdir()} == listed | {"fonts.json", "OFL.txt"}


def test_the_fonts_keep_to_their_budgets():
    for own in INDEX["languages"].values():
        assert sum((FONTS / FAMILIES[family]).stat().st_size for family in LATIN + own) <= 600_000
    assert sum(path.stat().st_size for path in FONTS.iterdir()) <= 7_400_000


@pytest.mark.parametrize("kind", ["Sans", "Serif"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_needs_no_font_but_its_own(language, kind):
    catalogue = Path(loveletter.__file__).parent / f"text/locales/{language.replace('-', '_')}.po"
    entries = [e for e in polib.pofile(str(catalogue)) if not e.obsolete and not e.msgid.endswith(".also")]
    text = "".join(entry.msgstr + "".join(entry.msgstr_plural.values()) for entry in entries)
    assert len(text) > 1000
    for latin in LATIN:
        lacking = missing(text + "\u2060\u2068\u2069", FAMILIES[latin], FAMILIES[f"{kind} {language}"])
        assert lacking == "", "run: python -m tools.cut_fonts"


def outline(file, character):
    pen, name = RecordingPen(), font(file).getBestCmap().get(ord(character), ".notdef")
    font(file).getGlyphSet()[name].draw(pen)
    return tuple(pen.value)


def drawn(file, character):
    """By FreeType, as fontTools takes many seconds to unpack the outlines of a large font."""
    return bytes(ImageFont.truetype(FONTS / file, 100).getmask(character))


def test_a_character_has_the_shape_that_each_language_gives_it():
    assert len({drawn(FAMILIES[f"Sans {language}"], "。") for language in ("zh-TW", "zh-CN")}) == 2
    assert len({drawn(file, "骨") for file in (NAMES, FAMILIES["Names zh-CN"], FAMILIES["Names ja"])}) == 3
    assert missing("直骨", FAMILIES["Names ja"]) == missing("骨", FAMILIES["Names zh-CN"]) == ""


@pytest.mark.parametrize("family", LATIN)
def test_a_missing_character_is_a_plain_box(family):
    assert [step for step, _ in outline(FAMILIES[family], "ᚠ")] == [
        "moveTo",
        *["lineTo"] * 3,
        "closePath",
    ] * 2


@pytest.mark.parametrize(
    "name",
    [
        "สมชาย",
        "محمد",
        "پریسا",
        "ٹیپو",
        "דנה",
        "प्रिया",
        "সুমন",
        "ਸਿਮਰਨ",
        "કિરણ",
        "ପ୍ରିୟା",
        "முருகன்",
        "లక్ష్మి",
        "ಕಾವ್ಯ",
        "ലക്ഷ്മി",
        "නිමල්",
        "ສົມພອນ",
        "សុខា",
        "အောင်",
        "བསྟན་འཛིན",
        "ሰላም",
        "ნინო",
        "Անի",
        "ޢަލީ",
        "ⵜⴰⵏⵉⵔⵜ",
        "ᏣᎳᎩ",
        "ᐃᓄᒃ",
        "Ɗanjuma",
    ],
)
def test_names_in_the_major_scripts_have_glyphs(name):
    assert missing(name, SCRIPTS) == ""
    assert not undrawable(name)


def test_a_name_is_undrawable_if_any_of_it_would_be_a_box():
    assert not any(
        map(undrawable, ["", "Zoë", "𠮷田", "김민준", "👩\u200d👩\u200d👧", "❤\ufe0f", "葛\U000e0100"])
    )
    assert all(map(undrawable, ["ᚠ", "Ada 𓀀", "ᠮᠣᠩ", "\U0002a6d6", "\U0010fffd"]))


@pytest.mark.parametrize("family", LATIN)
def test_latin_names_stay_in_one_face(family):
    assert missing("Zoë O’Brien Łukasz Şebnem Ștefan Þóra Dvořák Nguyễn Thị Hường Lǚ", FAMILIES[family]) == ""


@pytest.mark.parametrize("family", LATIN)
def test_figures_are_as_tall_as_capitals(family):
    for digit in "0123456789":
        bottom, top = bottom_and_top(FAMILIES[family], digit)
        assert bottom > -20
        assert top > bottom_and_top(FAMILIES[family], "H")[1] - 20


@pytest.mark.parametrize(("family", "character"), [(f, "8") for f in LATIN] + [(f, "書") for f in CHINESE])
def test_text_sits_in_the_middle_of_its_line(family, character):
    line = font(FAMILIES[family])["hhea"]
    assert sum(bottom_and_top(FAMILIES[family], character)) / 2 == pytest.approx(
        (line.ascent + line.descent) / 2, abs=40
    )


def test_a_second_script_does_not_change_the_height_of_a_line():
    for file in [*FAMILIES.values(), NAMES, EMOJI, SCRIPTS]:
        line, em = font(file)["hhea"], font(file)["head"].unitsPerEm
        assert (line.ascent / em, line.descent / em, line.lineGap) == pytest.approx(
            (1.05, -0.35, 0), abs=0.001
        )


@pytest.mark.parametrize(
    "name",
    [
        "陳怡君 游錫堃 陶喆 林峯 綉雯 張栢芝 邨埗",
        "张伟 刘晓丽 朱镕基 王玥 欧阳旻",
        "髙橋 山﨑 𠮷田 渡邉 佐々木 さくら ヴィー・ｱｲ",
        "김민준 똠방각하 ㅋㅋ",
        "Αλέξανδρος Ярослав Ґалина Әлия",
        "小明★♪♡",
    ],
)
def test_names_in_other_scripts_have_glyphs(name):
    assert missing(name, NAMES) == ""


@pytest.mark.parametrize(("encoding", "count"), [("big5", 13_000), ("gb2312", 6_700), ("shift_jis", 6_300)])
def test_every_han_character_of_the_everyday_encodings_has_a_glyph(encoding, count):
    han = [c for c in map(chr, range(0x4E00, 0xA000)) if c.encode(encoding, "ignore")]
    assert len(han) > count
    assert missing(han, NAMES) == ""


def test_every_hangul_syllable_has_a_glyph():
    assert missing(map(chr, range(0xAC00, 0xAC00 + 11_172)), NAMES) == ""


def test_every_face_and_vehicle_has_a_colour_picture():
    emoji = [chr(c) for c in (*range(0x1F600, 0x1F650), *range(0x1F680, 0x1F6C6), *range(0x1F950, 0x1FA00))]
    cmap, painted = font(EMOJI).getBestCmap(), font(EMOJI)["COLR"].table.BaseGlyphList.BaseGlyphPaintRecord
    coloured = {record.BaseGlyph for record in painted}
    assert [unicodedata.name(c) for c in emoji if cmap.get(ord(c)) not in coloured] == []


@pytest.mark.parametrize("sequence", ["👍🏽", "🇹🇼", "👩‍👩‍👧", "🧑🏿‍🚀", "🏳‍🌈"])
def test_an_emoji_sequence_joins_into_one_picture(sequence):
    first, *rest = (font(EMOJI).getBestCmap()[ord(c)] for c in sequence)
    tables = [table for lookup in font(EMOJI)["GSUB"].table.LookupList.Lookup for table in lookup.SubTable]
    ligatures = [found for table in tables for found in getattr(table, "ligatures", {}).get(first, [])]
    assert rest in [ligature.Component for ligature in ligatures]
