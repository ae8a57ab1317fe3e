import json

import pytest

from loveletter.engine import Malformed
from loveletter.formats import json_value
from loveletter.formats.documents import MEGABYTE, documents

GOOD = '{"deck": ["a]", "\\"{"], "moves": [{"n": 1}]}'
VALUE = json.loads(GOOD)


def read(data, limit=16 * MEGABYTE):
    """Each value, or the cause and place of its error."""
    data = data.encode() if isinstance(data, str) else data
    return [
        (value.cause, value.place["line"]) if isinstance(value, Malformed) else value
        for _, value, *_ in documents(data, limit)
    ]


def only_error(text):
    (error,) = [value for _, value, *_ in documents(text.encode(), MEGABYTE) if isinstance(value, Malformed)]
    return error.cause, error.place["line"], error.details


def test_each_value_comes_with_the_line_on_which_it_begins():
    found = documents(b'\r\n{"a":\r1}\n\n[2] {}', 100)
    assert [(one.line, one.value) for one in found] == [(2, {"a": 1}), (5, [2]), (5, {})]


def test_an_empty_file_holds_nothing():
    assert read("") == read("\ufeff \r\n") == []


def test_odd_spaces_are_read_as_plain_ones():
    assert read('{"name":\u3000"王\u3000小明",\xa0"n": 1}') == [{"name": "王 小明", "n": 1}]


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("hello", "not_json"),
        ("42", "not_json"),
        ("}", "not_json"),
        ("{'a': 1}", "not_json"),
        ('{"a": 1,}', "not_json"),
        ('{"a": [1}', "not_json"),
        ("{", "cut_short"),
        ("[", "cut_short"),
        ('{"deck": [', "cut_short"),
        ('{"deck": ["gua', "cut_short"),
        ('{"a": 1', "cut_short"),
        ('{"a":', "cut_short"),
        ('{"a": ' + "9" * 5000 + "}", "huge_number"),
        ("[" * 100_000, "too_deep"),
        ('{"a":' * 100_000, "too_deep"),
    ],
    ids=lambda value: value[:16],
)
def test_a_broken_line_is_named_and_costs_no_other(broken, cause):
    assert read(f"{GOOD}\n{broken}\n{GOOD}\n  {GOOD}\n") == [VALUE, (cause, 2), VALUE, VALUE]
    assert read(f"{broken}\n\n  {GOOD}") == [(cause, 1), VALUE]
    assert read(f"{GOOD}\n{broken}") == [VALUE, (cause, 2)]


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("oops", 1, 1),
        ("\n oops", 2, 2),
        ('\n {"a": oops}', 2, 8),
        ("{\n{},", 2, 1),
        ("[oops" + "[" * 40, 1, 2),
        ("{}\n  oops", 2, 3),
        ('{}\n  {"a": oops}', 2, 9),
        ('{"a": oops}', 1, 7),
        ('\n\n {\n  "a": 1,\n  oops\n}', 5, 3),
        ('{"a": oops\n{}', 1, 7),
    ],
)
def test_a_syntax_error_gives_its_line_and_column(text, line, column):
    assert only_error(text) == ("not_json", line, {"column": column})


@pytest.mark.parametrize("value", [VALUE, [VALUE, VALUE]])
def test_a_broken_pretty_printed_block_is_one_error(value):
    block = json.dumps(value, indent=2)
    broken = block.replace('"deck"', "deck")
    line = broken[: broken.index("deck")].count("\n") + 1
    assert read(f"{broken}\n{block}") == [("not_json", line), *read(block)]
    assert read(broken) == [("not_json", line)]
    assert read(block[:-8]) == [("cut_short", 1)]


def test_a_value_that_goes_wrong_on_its_second_line_is_not_cut_short():
    assert read('{"a": 1,\n oops')[0] == ("not_json", 2)


def test_a_file_cut_short_at_the_deepest_level_is_not_too_deep():
    assert only_error("[" * 32)[0] == "cut_short"


def test_a_broken_array_with_a_value_on_each_line_is_one_error():
    assert read('[\n{"a": oops}\n]') == read('[\n{"a": oops},\n{}\n]') == [("not_json", 2)]


def test_bytes_of_another_encoding_spoil_only_their_own_value():
    big5 = '{\n"card": "衛兵"}'.encode("big5")
    assert read(b"{}\n" + big5.replace(b"\n", b"")) == [{}, ("not_text", 2)]
    assert read(b"\n".join([GOOD.encode(), big5, GOOD.encode()])) == [VALUE, ("not_text", 3), VALUE]


@pytest.mark.parametrize(("data", "line"), [(b"{}\n\n\x89PNG\0\0", 3), ("{}\n{}".encode("utf-16")[:-1], 2)])
def test_a_file_that_is_not_text_is_refused_whole(data, line):
    with pytest.raises(Malformed) as error:
        read(data)
    assert (error.value.cause, error.value.place) == ("not_text", {"line": line})


def test_a_file_beyond_the_size_limit_is_refused_before_any_of_it_is_read():
    data = b"{}".ljust(2 * 1024 * 1024)
    assert read(data, 2 * MEGABYTE) == [{}]
    with pytest.raises(Malformed) as error:
        next(documents(data + b" ", 2 * MEGABYTE))
    assert (error.value.cause, error.value.details) == ("too_large", {"megabytes": 2})


def test_nesting_is_limited_to_thirty_two_levels():
    deepest = "[" * 32 + "]" * 32
    assert read(deepest) == [json.loads(deepest)]
    assert only_error(f"[{deepest}]") == ("too_deep", 1, {"depth": 32})


@pytest.fixture
def parsed(monkeypatch):
    """The length of each text that the parser is given."""
    lengths, raw_decode = [], json.JSONDecoder.raw_decode

    def counted(decoder, text, *more):
        lengths.append(len(text))
        return raw_decode(decoder, text, *more)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", counted)
    return lengths


@pytest.mark.parametrize("line", ['{"a": "b', '{"a": 1}]', '{"a": 1', "[\n{}", '{"a":\n{}'])
def test_a_broken_line_does_not_give_the_parser_the_rest_of_the_file(line, parsed):
    assert len(read(f"{line}\n" * 2000)) >= 2000
    assert max(parsed) <= 4096


def test_nothing_is_parsed_before_it_is_asked_for(parsed):
    assert next(documents(b"{}\n" * 100_000, MEGABYTE)).value == {} and len(parsed) == 1


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_the_parser_in_c_is_never_given_enough_brackets_to_overflow_pyodides_stack(opening, monkeypatch):
    monkeypatch.setattr(json_value._IN_C, "scan_once", None)
    assert read(opening * 2000) == [("too_deep", 1)]


@pytest.mark.parametrize("length", range(4070, 4100))
def test_a_value_is_read_whole_wherever_the_parsers_first_slice_ends(length):
    value = {"a": "x" * length, "b": [None, False, -1.5e-7, "\u00e9"]}
    assert read(f"{json.dumps(value)}\n{GOOD}") == [value, VALUE]


def test_a_text_cut_at_any_byte_is_cut_short():
    data = '{"a": [null, true, false, -1, "小明", "\\u5c0f\\""], "b": {}}'.encode()
    assert {tuple(read(data[:end])) for end in range(1, len(data))} == {(("cut_short", 1),)}


ROUND = {"edition": "classic", "players": 2, "deck": ["x" * 5000], "moves": []}


@pytest.mark.parametrize("indent", [None, 1])
def test_an_array_too_long_to_parse_at_once_is_read_an_item_at_a_time(indent):
    text = json.dumps([ROUND] * 300, indent=indent)
    assert read(f"{text}\n{GOOD}") == [*[ROUND] * 300, VALUE]
    *whole, (cause, _) = read(text[:-100])
    assert (whole, cause) == ([ROUND] * 299, "cut_short")
    shares = [one.done for one in documents(text.encode(), 2 * MEGABYTE)]
    assert shares == sorted(shares) and shares[149] == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("item", [{}, 0, []])
def test_a_long_array_that_is_not_ours_gives_only_its_first_item(item):
    assert read(f"{json.dumps([item] * 400_000)}\n{GOOD}") == [item, VALUE]


def test_a_value_beyond_the_limit_costs_no_other():
    assert read(f"{json.dumps({'a': 'x' * MEGABYTE})}\n{GOOD}") == [("value_too_large", 1), VALUE]
