import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import loveletter
from loveletter.engine import Malformed
from loveletter.packaging.web.archives import package_sources
from loveletter.packaging.web.files import zipped
from loveletter.table.people.names import check, clean
from loveletter.text.words import default_names


def refusal(*typed):
    try:
        check([clean(name) for name in typed], default_names)
    except Malformed as error:
        return error.cause, error.place["seat"]
    return None


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mei \u3000 Lin\n", "Mei Lin"),
        ("Zoe\u0308", "Zoë"),
        ("a \0 b", "a b"),
        ("\u202eMei\ud800", "Mei"),
        ("\u200b\u3164 \ufe0f", ""),
        ("<b>{card}</b>", "<b>{card}</b>"),
        ("👨‍👩‍👧", "👨‍👩‍👧"),
    ],
    ids=ascii,
)
def test_a_name_is_trimmed_and_keeps_what_shows(typed, kept):
    assert clean(typed) == kept


@given(st.text(st.characters() | st.sampled_from(" \0\u200b\u202e\u0301\u2000e")))
def test_a_name_is_the_same_after_saving_and_reading(typed):
    assert clean(clean(typed)) == clean(typed)


@pytest.mark.parametrize(
    "character", ["a", "美", "한", "q\u0323\u0307", "👨‍👩‍👧‍👦", "🇹🇼", "👍🏽", "कि"], ids=ascii
)
def test_sixteen_characters_are_counted_as_a_reader_counts_them(character):
    assert refusal("Mei", character * 16) is None
    assert refusal("Mei", character * 17) == ("name_too_long", 1)


def test_a_long_name_is_counted_where_packages_stay_zipped_as_on_android(tmp_path):
    (tmp_path / "packages.zip").write_bytes(zipped(package_sources(["wcwidth"])))
    script = (
        "import sys; sys.path[:0] = sys.argv[1:]; from loveletter.table.people.names import check;"
        f"check([{'a' * 15 + '👍🏽'!a}], list)"
    )
    paths = [tmp_path / "packages.zip", Path(loveletter.__file__).parent.parent]
    subprocess.run([sys.executable, "-I", "-S", "-c", script, *paths], check=True)


def test_a_tower_of_accents_is_too_long():
    assert refusal("a" + "\u0301\u0323" * 500_000) == ("name_too_long", 0)


@pytest.mark.parametrize(
    "pair",
    [
        ("Mei", "mei"),
        ("Mei", "Ｍｅｉ"),
        ("Mei", "M\u200bei"),
        ("Mei Lin", "Mei  Lin"),
        ("王小明", "王 小明"),
        ("Zoë", "Zoe\u0308"),
        ("❤", "❤\ufe0f"),
        ("Ada", "\u0410d\u0430"),
        ("Anna", "\u0391\u039d\u039d\u0391"),
        ("Player 2", ""),
        ("", default_names(0)[-1]),
    ],
    ids=ascii,
)
def test_two_names_that_read_the_same_are_refused(pair):
    assert refusal(*pair) == ("names_alike", 1)


@pytest.mark.parametrize(
    "pair",
    [("", ""), ("Paul A", "Paula"), ("Zoe", "Zoë"), ("美", "羙"), ("👍🏽", "👍"), ("Вера", "Vera")],
    ids=ascii,
)
def test_names_that_can_be_told_apart_are_taken(pair):
    assert refusal(*pair) is None
