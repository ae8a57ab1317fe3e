import pytest
from fontTools.ttLib import TTFont

from loveletter.engine import EDITIONS
from loveletter.resources import ASSETS
from loveletter.text.words import LANGUAGES, words_for
from loveletter.ui import glyphs
from loveletter.ui.fitting import fitted, text_width
from loveletter.ui.layout import Layout
from loveletter.ui.theme import Face


@pytest.mark.parametrize(
    ("size", "form"),
    [
        ((320, 568), "phone"),
        ((430, 932), "phone"),
        ((360, 300), "phone"),  # a keyboard is up
        ((568, 320), "sideways"),
        ((932, 430), "sideways"),
        ((600, 912), "tablet"),
        ((1280, 632), "tablet"),
    ],
)
def test_forms(size, form):
    assert Layout.of(*size, 1).form == form


@pytest.mark.parametrize(
    ("face", "file"),
    [(Face.BODY, "vollkorn"), (Face.NAME, "vollkorn-bold"), (Face.HEADLINE, "vollkorn-italic")],
)
def test_widths_are_the_fonts_own(face, file):
    font, text = TTFont(ASSETS / f"fonts/{file}.ttf"), "Wilhelmina Woods, Zoë & Nguyễn 8"
    units = sum(font["hmtx"][font.getBestCmap()[ord(character)]][0] for character in text)
    assert text_width(text, face, 100) == pytest.approx(100 * units / font["head"].unitsPerEm, abs=1), (
        "run: python -m tools.cut_fonts"
    )


def test_text_shrinks_to_the_floor_and_no_further():
    assert [fitted("情書" * count, Face.NAME, 17, 60) for count in (1, 2, 20)] == [17, 15, 12]


def test_two_lines_give_more_room_but_never_break_a_word():
    room = text_width("Bartholomew", Face.NAME, 15) + 1
    assert fitted("Bartholomew K", Face.NAME, 30, room, lines=2) == 15


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_says_its_rule_in_two_lines_on_the_smallest_phone(language):
    """A third line would shrink that card's portrait, and change the light on its holder's face."""
    say = words_for(language)
    briefs = {say.rule(card, edition, "brief") for edition in EDITIONS.values() for card in edition.cards}
    assert [brief for brief in briefs if text_width(brief, Face.BODY, 12) > 2 * 136 * 0.93] == []


def test_the_glyph_font_has_every_emblem_crest_and_icon():
    art = ASSETS / "art"
    files = (path for folder in ("emblems", "crests", "icons") for path in (art / folder).iterdir())
    wanted = {glyphs.glyph(path.relative_to(art).with_suffix("").as_posix()) for path in files}
    found = set(map(chr, TTFont(art / glyphs.FILE).getBestCmap()))
    assert found == wanted | {glyphs.TOKEN, glyphs.NO_TOKEN}, "run: python -m tools.make_glyphs"
