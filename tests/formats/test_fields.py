import json

import pytest

from loveletter.engine import Malformed
from loveletter.formats.documents import MEGABYTE, documents
from loveletter.formats.fields import Fields, as_number, plain, quoted


def fields(text):
    (document,) = documents(text.encode(), MEGABYTE)
    return Fields(document.value)


def complaint(action, *arguments):
    with pytest.raises(Malformed) as error:
        action(*arguments)
    return error.value.cause, error.value.details


@pytest.mark.parametrize(
    ("written", "number"), [(0, 0), (3.0, 3), (" 3 ", 3), ("３", 3), ("-1", -1), (10**15 - 1, 10**15 - 1)]
)
def test_a_whole_number_may_be_written_in_several_ways(written, number):
    assert repr(as_number(written, "n")) == repr(number)


@pytest.mark.parametrize(
    "written",
    [True, 2.5, -2.5, "2.5", "", "two", [2], float("nan"), float("inf"), 10**15, -(10**15), "9" * 5000],
    ids=quoted,
)
def test_anything_else_is_not_a_number(written):
    assert complaint(as_number, written, "n") == ("not_a_number", {"field": "n", "value": quoted(written)})


@pytest.mark.parametrize(
    ("written", "flag"), [(True, True), (False, False), (" TRUE", True), ("False", False)]
)
def test_a_flag_may_be_written_as_a_word(written, flag):
    assert Fields({"a": written}).flag("a") is flag


@pytest.mark.parametrize(
    ("kind", "written", "cause"),
    [
        ("flag", 1, "not_a_flag"),
        ("flag", "yes", "not_a_flag"),
        ("text", 1, "not_a_text"),
        ("items", "ab", "not_a_list"),
    ],
)
def test_a_field_of_the_wrong_kind_is_named(kind, written, cause):
    assert complaint(getattr(Fields({"a": written}), kind), "a") == (
        cause,
        {"field": "a", "value": json.dumps(written)},
    )


def test_null_is_absent_but_zero_is_a_value():
    found = fields('{"a": null, "b": 0, "c": {"d": "e"}}')
    assert ("a" in found, "b" in found) == (False, True)
    assert (found.number("a", 7), found.number("b", 7)) == (7, 0)
    assert (found.part("a").text("d", "none"), found.part("c").text("d")) == ("none", "e")
    assert complaint(found.get, "a") == ("field_missing", {"field": "a"})


def test_a_field_written_twice_is_refused_only_if_it_disagrees_and_is_read():
    found = fields('{"a": 1, "A": 1, "b": 1, " b": 2, "B": 1, "c": 1, "c": 2, "d": NaN, "e": [1], "e": [1]}')
    assert found.items("e") == [1]
    assert found.number("a") == 1
    assert complaint(found.number, "b") == ("field_twice", {"field": "b"})
    assert complaint(found.number, "c") == ("field_twice", {"field": "c"})
    assert complaint(found.number, "d")[0] == "not_a_number"


def test_a_quoted_value_is_short_and_harmless_in_a_terminal():
    assert quoted("衛" * 38) == '"' + "衛" * 38 + '"'
    assert quoted("a" * 39) == '"' + "a" * 38 + "…"
    assert quoted("\x1b[2J\x9b\u202e\ud800") == '"\\u001b[2J???"'


def test_a_name_is_plain_whatever_its_case_width_and_spacing():
    assert plain(" Ｄowager -\u3000QUEEN ") == "dowager_queen"


def test_a_word_far_longer_than_any_name_is_not_normalised():
    assert plain("ａ" * 1000) == "ａ" * 1000
