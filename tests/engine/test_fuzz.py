"""Whatever the readers are given, they answer with rounds or with a LoveLetterError."""

import copy
import json
from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from loveletter.engine import CARDS, EDITIONS, LoveLetterError, Malformed, replay, to_record
from loveletter.formats.documents import MEGABYTE
from loveletter.formats.record import records_in
from tests.engine.arrange import TABLES, random_round
from tests.engine.forms import FORMS

RECORDS = [to_record(random_round(edition, players, Random(0))[-1]) for edition, players in TABLES]
SPLINTERS = [
    b"",
    *(bytes([byte]) for byte in b'{}[]",:\\ 0-e\t\x7f\xff\xc3'),
    b"null",
    b"1e999",
    b"\\ud800",
    b"[" * 40 + b"]" * 40,
]
WORDS = [
    *CARDS,
    *EDITIONS,
    "card",
    "target",
    "targets",
    "guess",
    "look",
    "keep",
    "bottom",
    "redraw",
    "rounds",
]
ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 10)
    | st.integers()
    | st.floats()
    | st.sampled_from(WORDS)
    | st.text("aZ_ ９\0\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3),
    max_leaves=5,
)


def outcomes(data):
    """For each record, its line and its last round or its error's cause."""
    found = []
    try:
        for line, record in records_in(data, MEGABYTE):
            try:
                found.append((line, replay(record)[-1]))
            except LoveLetterError as error:
                found.append((line, error.cause))
    except Malformed as error:
        found.append((0, error.cause))
    return found


def damaged(data, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.choice([rng.randint(0, 3), rng.randint(0, len(data))])
        data = data[:start] + rng.choice(SPLINTERS) + data[start + rng.choice([0, 1, 1, 9, len(data)]) :]
    return data


def test_one_broken_line_never_costs_the_other_rounds():
    rng = Random(0)
    for _ in range(400):
        lines = [json.dumps(record).encode() for record in rng.choices(RECORDS[:5], k=3)]
        whole, index = outcomes(b"\n".join(lines)), rng.randrange(3)
        lines[index] = damaged(lines[index], rng)
        del whole[index]
        assert [found for found in outcomes(b"\n".join(lines)) if found[0] != index + 1] == whole, lines[
            index
        ]


def test_a_damaged_file_of_any_form_gives_rounds_or_errors():
    rng, causes = Random(0), Counter()
    for _ in range(1000):
        data = damaged(rng.choice(list(FORMS.values()))([rng.choice(RECORDS)]), rng)
        causes.update(found for _, found in outcomes(data) if isinstance(found, str))
    assert {"not_json", "cut_short", "not_text", "too_deep", "unknown_card", "field_missing"} <= set(causes)


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


@settings(max_examples=300)
@given(st.sampled_from(RECORDS), st.integers(0, 999), ANY_JSON)
def test_any_value_in_any_place_is_refused_or_gives_a_round_that_can_be_saved(record, place, value):
    record = copy.deepcopy(record)
    places = list(places_in(record))
    holder, key = places[place % len(places)]
    holder[key] = value
    ((_, found),) = outcomes(json.dumps(record).encode())
    assert isinstance(found, str) or replay(to_record(found))[-1] == found
