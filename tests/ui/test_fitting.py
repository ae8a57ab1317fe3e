import pytest
from fontTools.ttLib import TTFont

from loveletter.engine import CARDS, EDITIONS
from loveletter.resources import ASSETS
from loveletter.text.phrase import Name
from loveletter.text.words import LANGUAGES, words_for
from loveletter.ui import glyphs
from loveletter.ui.breaks import marked, pieces
from loveletter.ui.fitting import fitted, lines_taken, text_width
from loveletter.ui.layout import Layout
from loveletter.ui.lettering import WIDE, written_in
from loveletter.ui.theme import Face
from loveletter.ui.widgets.effect import signs
from loveletter.ui.widgets.text import sentence, text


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
    font, words = TTFont(ASSETS / f"fonts/{file}.ttf"), "Wilhelmina Woods, Zoë & Nguyễn 8"
    units = sum(font["hmtx"][font.getBestCmap()[ord(character)]][0] for character in words)
    assert text_width(words, face, 100) == pytest.approx(100 * units / font["head"].unitsPerEm, abs=1), (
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
    unspaced = filter(WIDE.search, briefs)  # whose words are kept whole
    assert [brief for brief in unspaced if lines_taken(brief, Face.BODY, 12, 136) > 2] == []


def _lines_may_end_after(phrase):
    return [piece.replace("\u2060", "") for piece in pieces(phrase)]


@pytest.mark.parametrize(
    ("language", "kept"),
    [("zh-TW", ["猜中", "出局"]), ("zh-CN", ["猜中", "出局"]), ("ja", ["当たり！", "歐陽小梅は", "脱落"])],
)
def test_no_line_ends_within_a_word_or_a_name(language, kept):
    phrase = words_for(language)("stage.hit", target=Name("歐陽小梅"))
    found = _lines_may_end_after(phrase)
    assert "".join(found) == phrase and len(found) > 2
    assert all(any(word in piece for piece in found) for word in [*kept, "歐陽小梅"])


@pytest.mark.parametrize(("language", "word"), [("zh-TW", "對方"), ("zh-CN", "对方"), ("ja", "宣言します")])
def test_no_line_ends_within_a_word_of_a_rule(language, word):
    rule = words_for(language).rule(CARDS["guard"], EDITIONS["classic"])
    assert any(word in piece for piece in _lines_may_end_after(rule))


def test_no_line_ends_within_a_word_that_the_catalogue_lists():
    assert any("占星師" in piece for piece in _lines_may_end_after(words_for("zh-TW")("rival.vesper.habit")))


@pytest.mark.parametrize(("language", "whole"), [("zh-TW", "數字5"), ("zh-CN", "5\u00a0点")])
def test_a_number_stays_with_its_word(language, whole):
    assert _lines_may_end_after(words_for(language)("guess.number", value=5)) == [whole]


def test_a_name_of_two_words_stays_on_one_line():
    assert _lines_may_end_after(words_for("en")("log.out", player=Name("Mary Ann")))[0] == "Mary\u00a0Ann "


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_longer_than_a_line_of_a_small_phone(language):
    say = words_for(language)
    rules = (say.rule(card, edition) for edition in EDITIONS.values() for card in edition.cards)
    assert [piece for rule in rules for piece in pieces(rule) if text_width(piece, Face.BODY, 15) > 220] == []


def test_right_to_left_names_are_isolated_for_the_eye_and_not_for_a_screen_reader():
    score = text("דנה 3   יואב כהן 1")
    assert score.value == "\u2068דנה\u2069 3   \u2068יואב כהן\u2069 1"
    assert score.semantics_label == "דנה 3   יואב כהן 1"
    phrase = words_for("en")("why.total", player=Name("علي 2"), total=7)
    assert (phrase, marked(phrase)) == ("علي 2 7", "\u2068علي\u00a02\u2069 7")
    assert "".join(span.semantics_label or span.text for span in sentence(phrase).spans) == phrase


def test_a_text_has_the_shapes_of_its_own_language_whatever_surrounds_it():
    with written_in("zh-TW"):
        own, plain = text(words_for("ja").card(CARDS["baron"]), face=Face.BOLD), text("男爵")
    assert "Serif ja" in own.font_family_fallback and "Serif zh-TW" not in own.font_family_fallback
    assert "Sans zh-TW" in plain.font_family_fallback


@pytest.mark.parametrize("name", ["玩家1", "游錫堃", "Mei"])
def test_a_headline_keeps_its_face_whatever_the_name(name):
    line = sentence(words_for("zh-TW")("won.round", players=Name(name)), 30, face=Face.HEADLINE)
    (style,) = (span.style for span in line.spans if span.style)
    assert "Serif zh-TW" in line.font_family_fallback and "Sans zh-TW" in style.font_family_fallback


@pytest.mark.parametrize("name", ["Wolfeschlegelste", "Александрович", "สมศักดิ์ศรีสวัสดิ์"])
def test_a_name_shrinks_rather_than_break_in_the_middle(name):
    room = text_width(name, Face.NAME, 9.5)
    assert fitted(Name(name), Face.NAME, 17, room) == 9 and fitted(name, Face.NAME, 17, room) == 12


def test_every_card_has_a_picture_of_its_own_effect_in_glyphs_that_exist():
    drawn = TTFont(ASSETS / "art" / glyphs.FILE).getBestCmap()
    pictures = {signs(card).replace("\u200a", "") for card in CARDS.values()}
    assert len(pictures - {""}) == len(CARDS) and all(ord(one) in drawn for one in "".join(pictures))


@pytest.mark.parametrize(("language", "name"), [("en", "A tie!"), ("en", "J.R."), ("zh-TW", "平手！")])
def test_a_sentence_within_another_keeps_its_own_stop_alone(language, name):
    assert words_for(language)("and_detail", name=name, detail="X").replace(" X", "X") == f"{name}X"


def test_the_glyph_font_has_every_emblem_crest_and_icon():
    art = ASSETS / "art"
    files = (path for folder in ("emblems", "crests", "icons") for path in (art / folder).iterdir())
    wanted = {glyphs.glyph(path.relative_to(art).with_suffix("").as_posix()) for path in files}
    found = set(map(chr, TTFont(art / glyphs.FILE).getBestCmap()))
    assert found == wanted | {glyphs.TOKEN, glyphs.NO_TOKEN}, "run: python -m tools.make_glyphs"
