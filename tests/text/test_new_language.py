"""A language that is only partly translated."""

import functools

import pytest

from loveletter.text import catalogue
from loveletter.text.words import Words

ENGLISH = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "absent"
msgstr "Absent"

msgid "empty"
msgstr "Empty"

msgid "doubtful"
msgstr "Doubtful"

msgid "cards"
msgid_plural "cards"
msgstr[0] "One card"
msgstr[1] "{count} cards"

msgid "tokens"
msgid_plural "tokens"
msgstr[0] "One token"
msgstr[1] "{count} tokens"

msgid "rounds"
msgid_plural "rounds"
msgstr[0] "One round"
msgstr[1] "{count} rounds"
"""
FRENCH = """\ufeff
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgid "empty"
msgstr ""

#, fuzzy
msgid "doubtful"
msgstr "Douteux"

msgid "cards"
msgid_plural "cards"
msgstr[0] "{count} carte"
msgstr[1] "{count} cartes à {name}"

msgid "tokens"
msgstr "Pions : {count}"
"""


@pytest.fixture
def french(tmp_path, monkeypatch):
    files = {"en": tmp_path / "en.po", "fr": tmp_path / "fr.po"}
    for file, text in zip(files.values(), (ENGLISH, FRENCH), strict=True):
        file.write_text(text, "utf-8")
    monkeypatch.setattr(catalogue, "_FILES", files)
    monkeypatch.setattr(catalogue, "_catalogue", functools.cache(catalogue._catalogue.__wrapped__))
    return Words("fr")


@pytest.mark.parametrize("key", ["absent", "empty", "doubtful"])
def test_what_is_not_translated_is_english(french, key):
    assert key in french
    assert str(french(key)) == key.capitalize()


def test_a_sentence_is_counted_by_the_rule_of_the_language_that_it_is_in(french):
    assert str(french("cards", count=0)) == "0 carte"
    assert str(french("cards", count=2, name="Zoé")) == "2 cartes à Zoé"
    assert str(french("tokens", count=2)) == "Pions : 2"
    assert str(french("rounds", count=0)) == "0 rounds"


def test_the_blanks_are_those_of_every_form(french):
    assert french.blanks("cards") == {"count", "name"}


def test_a_key_that_no_language_has_is_an_error(french):
    assert "unknown" not in french
    with pytest.raises(KeyError, match="unknown"):
        french("unknown")
