import json
from random import Random

import pytest

from loveletter.engine import (
    EDITIONS,
    IllegalMove,
    Keep,
    LoveLetterError,
    Malformed,
    Redraw,
    replay,
    to_record,
)
from loveletter.formats.documents import MEGABYTE
from loveletter.formats.record import read_move, records_in, write_move
from tests.engine.arrange import (
    BARON,
    BARONESS,
    BISHOP,
    CARDINAL,
    CLASSIC,
    DOWAGER_QUEEN,
    EDITION_2019,
    GUARD,
    HANDMAID,
    KING,
    PREMIUM,
    PRIEST,
    PRINCE,
    SPY,
    arranged,
    play,
    random_round,
)
from tests.engine.forms import FORMS

RECORD = to_record(arranged([[GUARD, PRIEST], [KING], [BARON]]))


def error_of(record):
    with pytest.raises(LoveLetterError) as error:
        replay(record)
    return type(error.value), error.value.cause, error.value.place


@pytest.mark.parametrize(
    ("edition", "move", "written"),
    [
        (CLASSIC, play(HANDMAID), {"card": "handmaid"}),
        (CLASSIC, play(GUARD), {"card": "guard"}),
        (CLASSIC, play(PRINCE, 0), {"card": "prince", "target": 0}),
        (CLASSIC, play(GUARD, 2, guess=6), {"card": "guard", "target": 2, "guess": "king"}),
        (EDITION_2019, play(GUARD, 2, guess=7), {"card": "guard", "target": 2, "guess": "king"}),
        (EDITION_2019, play(GUARD, 2, guess=0), {"card": "guard", "target": 2, "guess": "spy"}),
        (EDITION_2019, Keep(KING, (SPY, GUARD)), {"keep": "king", "bottom": ["spy", "guard"]}),
        (PREMIUM, play(BISHOP, 2, guess=0), {"card": "bishop", "target": 2, "guess": 0}),
        (PREMIUM, Redraw(False), {"redraw": False}),
        (PREMIUM, play(BARONESS, 3), {"card": "baroness", "targets": [3]}),
        (PREMIUM, play(CARDINAL, 0, 3, look=0), {"card": "cardinal", "targets": [0, 3], "look": 0}),
        (PREMIUM, play(DOWAGER_QUEEN, 1), {"card": "dowager_queen", "target": 1}),
    ],
)
def test_a_move_is_written_and_read(edition, move, written):
    assert write_move(move, edition) == written
    assert read_move(written, edition) == move


@pytest.mark.parametrize(
    "written", [{"targets": [3, 1]}, {"targets": ["1", 3.0], "target": None, "why": "?"}]
)
def test_the_order_of_targets_and_unknown_fields_mean_nothing(written):
    assert read_move({"card": "baroness", **written}, PREMIUM) == play(BARONESS, 1, 3)


@pytest.mark.parametrize("written", [{"target": 1}, {"targets": [1]}, {"target": 1, "targets": [1]}])
def test_one_target_may_be_written_either_way(written):
    assert read_move({"card": "baroness", **written}, PREMIUM) == play(BARONESS, 1)


def test_the_starter_and_the_set_up_are_optional():
    full = to_record(arranged([[GUARD, PRIEST], [KING]]))
    assert list(full) == ["edition", "players", "starter", "face_up", "deck", "moves"]
    assert replay({key: full[key] for key in ("edition", "players", "deck", "moves")}) == replay(full)


def test_the_2019_edition_may_be_written_as_a_number():
    round_ = arranged([[SPY, GUARD]])
    assert replay(to_record(round_) | {"edition": 2019}) == [round_]


def test_cards_may_have_other_names():
    written = {"card": "衛兵", "target": 1, "guess": " 國王"}
    assert read_move(written, CLASSIC, {"衛兵": GUARD, "國王": KING}) == play(GUARD, 1, guess=KING)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"edition": "deluxe"}, "unknown_edition"),
        ({"edition": None}, "field_missing"),
        ({"players": 5}, "wrong_players"),
        ({"players": "three"}, "not_a_number"),
        ({"starter": 3}, "wrong_starter"),
        ({"face_up": True}, "face_up_needs_two"),
        ({"deck": "guard"}, "not_a_list"),
        ({"deck": ["guard"] * 15}, "wrong_deck_size"),
        ({"deck": ["guard"] * 17}, "wrong_deck_size"),
        ({"deck": ["guard"] * 16}, "wrong_deck"),
        ({"deck": ["gaurd"] * 16}, "unknown_card"),
        ({"deck": [1] * 16}, "unknown_card"),
        ({"moves": None}, "field_missing"),
    ],
)
def test_a_malformed_deal_is_refused(change, cause):
    assert error_of(RECORD | change) == (Malformed, cause, {})


@pytest.mark.parametrize(
    ("move", "kind", "cause"),
    [
        ("guard", Malformed, "not_an_object"),
        ({}, Malformed, "not_a_move"),
        ({"card": "king", "redraw": True}, Malformed, "not_a_move"),
        ({"card": "joker"}, Malformed, "unknown_card"),
        ({"keep": "king"}, Malformed, "field_missing"),
        ({"card": "king", "target": True}, Malformed, "not_a_number"),
        ({"card": "king", "target": 0, "targets": [2]}, Malformed, "field_twice"),
        ({"card": "guard", "target": 0, "guess": 3}, IllegalMove, "guess_a_card"),
        ({"card": "guard", "target": 0, "guess": "spy"}, IllegalMove, "not_in_edition"),
        ({"card": "spy"}, IllegalMove, "not_in_hand"),
    ],
)
def test_a_bad_move_is_refused_with_its_index(move, kind, cause):
    assert error_of(RECORD | {"moves": [{"card": "priest", "target": 1}, move]}) == (kind, cause, {"move": 1})


def test_in_premium_a_guess_is_a_number():
    assert read_move({"card": "guard", "target": 1, "guess": "6"}, PREMIUM).guess == 6
    with pytest.raises(IllegalMove, match="guess a number"):
        read_move({"card": "guard", "target": 1, "guess": "king"}, PREMIUM)


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_read_as_people_save_it(form):
    rounds = [random_round(edition, min(edition.goals), Random(3)) for edition in EDITIONS.values()]
    data = FORMS[form]([to_record(states[-1]) for states in rounds])
    assert [replay(record) for _, record in records_in(data, MEGABYTE)] == rounds


def test_a_record_with_a_field_called_rounds_is_still_a_record():
    record = RECORD | {"rounds": [{}, {}]}
    assert list(records_in(json.dumps(record).encode(), MEGABYTE)) == [(1, record)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [(b"[]", "not_an_object"), (b"[1, 2]", "not_an_object"), (b"{}", "field_missing"), (b"?", "not_json")],
)
def test_a_line_that_is_no_record_is_one_error(line, cause):
    assert [error_of(record)[1] for _, record in records_in(line, MEGABYTE)] == [cause]
