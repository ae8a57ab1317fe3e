"""The catalogues agree with each other, and with the code that asks for their sentences."""

import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter
from typing import get_args

import polib
import pytest

import loveletter
from loveletter.app import modes
from loveletter.app.actions import NeedsName, Topic
from loveletter.app.notices.view import Notice
from loveletter.engine import CARDS, EDITIONS
from loveletter.engine.refusals import Obstacle
from loveletter.formats.fields import plain
from loveletter.puzzles.daily import FIRST_DAY
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.seat import BOT_LEVELS
from loveletter.text.card_names import card_names
from loveletter.text.catalogue import template
from loveletter.text.words import LANGUAGES, best_language, words_for
from tests.text.devices import DEVICES

PACKAGE = Path(loveletter.__file__).parent
CATALOGUES = {path.stem: polib.pofile(str(path)) for path in (PACKAGE / "text/locales").glob("*.po")}
ENGLISH = words_for("en")
each_language = pytest.mark.parametrize("language", LANGUAGES)
RELEASED = {
    "guard": "衛兵 卫兵",
    "priest": "神父",
    "baron": "男爵",
    "handmaid": "侍女",
    "prince": "王子",
    "king": "國王 国王",
    "countess": "伯爵夫人",
    "princess": "公主",
    "spy": "間諜 间谍",
    "chancellor": "大臣",
    "assassin": "刺客",
    "jester": "弄臣",
    "cardinal": "紅衣主教 红衣主教",
    "baroness": "男爵夫人",
    "sycophant": "諂媚者 谄媚者",
    "count": "伯爵",
    "constable": "治安官",
    "dowager_queen": "太后",
    "bishop": "主教",
}


@cache
def calls(*folders):
    found = []
    for path in (path for folder in folders for path in (PACKAGE / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = ast.unparse(node.func).split(".")[-1]
                if name == "partial":
                    name, node.args = ast.unparse(node.args[0]).split(".")[-1], node.args[1:]
                found.append((f"{path.name}:{node.lineno}", name, node))
    return found


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def faults(words, where, key, call):
    given = {keyword.arg for keyword in call.keywords}
    if key not in words:
        return [f"{where}: no {key}"]
    return [] if None in given else [f"{where}: {key} needs {blank}" for blank in words.blanks(key) - given]


@each_language
def test_every_language_has_the_same_keys_and_blanks(language):
    keys, english = (
        [entry.msgid for entry in CATALOGUES[name] if not entry.msgid.endswith(".also")]
        for name in (language.replace("-", "_"), "en")
    )
    assert sorted(keys) == sorted(set(english))
    words = words_for(language)
    assert [key for key in keys if words.blanks(key) != ENGLISH.blanks(key)] == []


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_sentence_is_written_with_plain_blanks_and_all_its_plural_forms(name):
    plurals = int(re.search(r"nplurals=(\d)", CATALOGUES[name].metadata["Plural-Forms"])[1])
    for entry in CATALOGUES[name]:
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert all(forms) and len(forms) in (1, plurals) and not entry.fuzzy, entry.msgid
        for _, field, spec, conversion in (part for form in forms for part in Formatter().parse(form)):
            assert field is None or (field.isidentifier() and not conversion), entry.msgid
            assert not spec or re.fullmatch(r"[^|#]*#?[^|#]*\|[^|#]*", spec), entry.msgid


@each_language
def test_every_cause_that_is_raised_has_words_and_the_facts_for_them(language):
    words, found, causes = words_for(language), [], set()
    for where, name, call in calls(""):
        if name in ("Malformed", "IllegalMove", "LoveLetterError"):
            named = literals(call.args[0])
            if ast.unparse(call.args[0]) == "f'target_{reason}'":
                named = [f"target_{reason}" for reason in get_args(Obstacle)]
            assert named, f"{where}: this test cannot tell which causes are meant"
            causes.update(named)
            found += [fault for cause in named for fault in faults(words, where, f"error.{cause}", call)]
    assert found == [] and len(causes) > 50


@each_language
def test_every_key_that_the_code_spells_out_exists_and_is_given_its_facts(language):
    words, found, asked = words_for(language), [], 0
    for where, name, call in calls("app", "ui", "text", "cli"):
        keys = []
        if name in ("say", "_say", "words", "self", "RunWithProgress") and call.args:
            keys = literals(call.args[0])
        elif name == "first":
            keys = literals(call.args[-1])
        asked += len(keys)
        found += [fault for key in keys for fault in faults(words, where, key, call)]
    assert found == [] and asked > 200


@each_language
def test_every_key_that_a_question_notice_mode_or_name_sheet_stands_for_exists(language):
    words = words_for(language)
    asked = [topic + part for topic in get_args(Topic) for part in ("", ".body", ".yes")]
    assert [key for key in asked if key not in words or words.blanks(key) - {"player", "other"}] == []
    keys = [f"notice.{notice}" for kinds in get_args(Notice) for notice in get_args(kinds)]
    solving = modes.solving(DailyLetter(FIRST_DAY, 0))
    for mode in (one for one in (*vars(modes).values(), solving) if isinstance(one, modes.Mode)):
        keys += [
            mode.title,
            mode.leave,
            mode.finish,
            *[mode.tip] * (mode.tip != "" and not callable(mode.tip)),
        ]
    keys += [kind.title for kind in NeedsName.__subclasses__()]
    assert len(keys) > 15 and [key for key in keys if key not in words or words.blanks(key)] == []


@each_language
def test_every_card_edition_and_level_has_its_words(language):
    words = words_for(language)
    for edition in EDITIONS.values():
        assert words(f"edition.{edition.name}") and words(f"edition.{edition.name}.line")
        assert len({words.of(edition).card(card) for card in edition.cards}) == len(edition.cards)
        assert all(
            words.rule(card, edition, length) for card in edition.cards for length in ("rule", "brief")
        )
    assert all(words(f"level.{level}") for level in BOT_LEVELS)


@pytest.mark.parametrize(("wanted", "spoken"), DEVICES)
def test_the_devices_best_language_is_chosen(wanted, spoken):
    assert best_language(wanted) == spoken


@pytest.mark.parametrize("edition", ["classic", "2019", "premium"])
def test_every_spelling_that_was_released_keeps_its_meaning(edition):
    meanings = {spelling: name for name, spellings in RELEASED.items() for spelling in spellings.split()}
    assert {spelling: card_names(EDITIONS[edition])[spelling].name for spelling in meanings} == meanings


@each_language
def test_every_spelling_of_a_card_is_read_as_that_card(language):
    for edition in EDITIONS.values():
        words, names = words_for(language).of(edition), card_names(edition)
        assert all({names[plain(word)] for word in words.spellings(card)} == {card} for card in edition.cards)


def test_a_language_cannot_give_one_name_to_two_cards_of_an_edition(monkeypatch):
    def careless(language, key, count=1):
        return "大臣" if (language, key) == ("ja", "card.countess") else template(language, key, count)

    monkeypatch.setattr("loveletter.text.words.template", careless)
    with pytest.raises(ValueError, match="大臣 means both chancellor and countess in 2019"):
        card_names.__wrapped__(EDITIONS["2019"])


@each_language
def test_no_sentence_of_the_original_calls_a_card_by_its_classic_name(language):
    words, original = words_for(language), words_for(language).of(EDITIONS["original"])
    gone = {words.card(card) for card in EDITIONS["classic"].cards} - {
        *map(original.card, original.edition.cards)
    }
    # These are about Classic itself, or about cards that the original does not have.
    elsewhere = ("card.", "lesson.", "puzzle.", "edition.")
    keys = [entry.msgid for entry in CATALOGUES["en"] if not entry.msgid.startswith(elsewhere)]
    keys += [f"card.{card.name}.{part}" for card in original.edition.cards for part in ("brief", "rule")]
    named = re.compile("|".join(f"{name}(?!ss|ess)" for name in gone))
    assert [key for key in keys if not key.endswith(".premium") and named.search(original._form(key))] == []


@each_language
def test_a_phrase_knows_its_language(language):
    words = words_for(language)
    made = [words("ok"), words.card(CARDS["spy"]), words.listed(["Ada"]), words.paragraph([words("ok")] * 2)]
    assert {phrase.language for phrase in made} == {language}
