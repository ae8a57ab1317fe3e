import pytest
from fontTools.ttLib import TTFont
from loveletter.ui.widgets.seating import edge_of

from loveletter.engine import CARDS, EDITIONS
from loveletter.resources import ASSETS
from loveletter.text.phrase import Phrase
from loveletter.text.words import words_for
from loveletter.ui import glyphs
from loveletter.ui.layout import Layout

PHONE = Layout(360, 640)


@pytest.mark.parametrize(
    ("size", "form"),
    [
        ((320, 568), "phone"),
        ((430, 932), "phone"),
        ((360, 300), "phone"),  # a keyboard is up
        ((568, 320), "sideways"),
        ((932, 430), "sideways"),
        ((768, 1024), "tablet"),
        ((1024, 768), "tablet"),
    ],
)
def test_forms(size, form):
    assert Layout.of(*size, 1).form == form


@pytest.mark.parametrize("file", ["vollkorn.ttf", "vollkorn-bold.ttf"])
def test_the_estimate_of_a_text_is_never_short_and_never_far_out(file):
    font, say = TTFont(ASSETS / "fonts" / file), words_for("en")
    texts = [say.card(card) for card in CARDS.values()] + [
        say.rule(card, EDITIONS["classic"]) for card in CARDS.values()
    ]
    texts += ["WWWWWWWWWWWWWWWW", "Wilhelmina Woods", "Bartholomew Khan", "Player 8", "NOOR"]
    names, em = font.getBestCmap(), font["head"].unitsPerEm
    ratios = {t: PHONE.span(t, 1) / sum(font["hmtx"][names[ord(c)]][0] / em for c in t) for t in texts}
    assert {text: ratio for text, ratio in ratios.items() if not 0.98 <= ratio <= 1.25} == {}


def test_lines_break_between_words_and_between_chinese_characters():
    assert PHONE.lines("情書情書情書", 10, 30) == 2
    assert PHONE.lines("情書情。", 10, 30) == 2
    assert PHONE.lines("one two\nthree", 10, 200) == 2
    assert PHONE.lines("banana banana", 10, 50) == 2
    assert PHONE._replace(text_scale=2).lines("情書情書情書", 10, 30) == 6


def test_a_cards_name_goes_whole_to_the_next_line():
    sentence = Phrase([("打出", None), ("侍女", CARDS["handmaid"]), ("保護", None)])
    assert PHONE.lines(str(sentence), 10, 30) == 2
    assert PHONE.lines(sentence, 10, 30) == 3


@pytest.mark.parametrize("word", ["Handmaid", "Handmaid "])
def test_a_word_that_is_a_hair_too_long_is_not_taken_to_fit(word):
    across = PHONE.span("Handmaid", 12)
    assert PHONE.lines(word, 12, across + 0.1) == 1
    assert PHONE.lines(word, 12, across - 1) == 2


def test_fit_shrinks_to_the_floor_and_no_further():
    assert PHONE.fit("情書", 17, 100) == 17
    assert PHONE.fit("情書情書", 17, 60) == 15
    assert PHONE.fit("情書" * 20, 17, 60) == 12


def test_seats_go_clockwise_round_a_flat_tablet():
    assert [edge_of(seat, 2) for seat in range(2)] == [0, 2]
    assert [edge_of(seat, 4) for seat in range(4)] == [0, 1, 2, 3]
    assert [edge_of(seat, 8) for seat in range(8)] == [0, 0, 1, 2, 2, 2, 3, 0]


def test_the_glyph_font_has_every_emblem_crest_and_icon():
    art = ASSETS / "art"
    names = [
        p.relative_to(art).with_suffix("").as_posix()
        for d in ("emblems", "crests", "icons")
        for p in (art / d).iterdir()
    ]
    wanted = {*map(glyphs.glyph, names), glyphs.TOKEN, glyphs.NO_TOKEN}
    assert set(map(chr, TTFont(art / glyphs.FILE).getBestCmap())) == wanted, (
        "run: python -m tools.make_glyphs"
    )


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_card_says_its_rule_in_two_lines_on_the_smallest_phone(language):
    """A third line on one card would shrink the portraits of its whole edition."""
    say = words_for(language)
    briefs = {say.rule(card, edition, "brief") for edition in EDITIONS.values() for card in edition.cards}
    assert [brief for brief in briefs if PHONE.lines(brief, 12, 134) > 2] == []
