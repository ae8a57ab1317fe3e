"""Export and import: files as people really save them, and whatever else they may pick."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loveletter.app.transfer.files import LIMIT
from loveletter.engine import CARDS, EDITIONS, LoveLetterError
from loveletter.table.review import Review
from loveletter.table.scenes import PrivateScene, Result, scene_of
from loveletter.table.seat import Seat
from loveletter.table.storage import document
from loveletter.text.errors import describe
from loveletter.text.words import LANGUAGES, words_for
from tests.engine.forms import FORMS, respelled
from tests.staging import saved_matches, staged
from tests.table.tabletop import READER, begun, each_edition, matches_in, narrator_of, recap, setup_of


@cache
def sample():
    return staged(lambda one: len(one.match.rounds) == 2 and one.unread is not None, bots=[3])


def written(saved=None):
    return json.loads(document.write(saved or sample()))


def read(value):
    (saved,) = matches_in(json.dumps(value).encode())
    return saved


def complaint(data):
    with pytest.raises(LoveLetterError) as caught:
        matches_in(data if isinstance(data, bytes) else json.dumps(data).encode())
    return describe(caught.value, words_for("en"))


@each_edition
def test_every_point_of_a_match_is_read_as_it_was_written(edition):
    for saved in saved_matches(setup_of(edition, bots=[1], first_look=True), 0):
        assert READER.saved(document.write(saved)) == saved


@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"an exported match", "full-width letters"}))
def test_a_match_is_read_however_it_was_saved(form):
    (saved,) = matches_in(FORMS[form]([written()]))
    names = [seat.name.title() for seat in saved.seats]
    assert names == [seat.name for seat in sample().seats] and saved.people == sample().people
    assert saved._replace(seats=sample().seats) == sample()


@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"an exported match"}))
def test_bare_rounds_make_one_match_with_default_names(form):
    (saved,) = matches_in(FORMS[form](written()["rounds"]))
    assert (saved.match, saved.seats, saved.covers) == (sample().match, (Seat(),) * 4, True)


def test_cards_may_have_their_chinese_names():
    chinese = {name: words_for("zh-TW").card(card) for name, card in CARDS.items()}
    assert read(respelled(written(), lambda word: chinese.get(word, word))) == sample()


def test_the_first_hand_of_bare_rounds_is_not_always_laid_in_one_order():
    hands = [scene_of(read(written(begun(seed=seed))["rounds"]), 0, None).hand for seed in range(30)]
    value = EDITIONS["classic"].values
    assert {value[left] < value[right] for left, right in hands if left is not right} == {False, True}


def test_a_file_cannot_switch_off_the_covers_between_people():
    assert read(written() | {"hand_over": {"covers": False}}).covers


def test_an_identity_that_could_not_be_stored_is_replaced():
    saved = read(written() | {"id": "\ud800"})
    assert READER.saved(document.write(saved)) == saved


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format": "chess"}, '"format" cannot be "chess"'),
        ({"version": 4, "rounds": "anything"}, "newer version"),
        ({"version": 0}, '"version" cannot be 0'),
        ({"goal": 10}, "1 to 9, not 10"),
        ({"goal": 1}, "round 2: The match is already over"),
        ({"date": "14/02/2026"}, '"date" must be written YYYY-MM-DD, not "14/02/2026"'),
        ({"rounds": []}, "no rounds"),
        ({"seats": [{}]}, "4 players, but the list of seats has 1"),
        ({"seats": [{"bot": "hard"}] * 4}, "a person"),
        ({"seats": [{"bot": "random"}] * 4}, '"bot" cannot be "random"'),
        ({"seats": [{"name": "Mei"}] * 4}, "“Mei”"),
        ({"hand_over": {"unread": (sample().unread + 1) % 3}}, '"unread" cannot be'),
        ({"hand_over": {"to_look": [1]}}, '"to_look" cannot be'),
        ({"hand_over": {"shown": "bishop"}}, '"shown" cannot be'),
        ({"hand_over": {"looks": [{"moves": 0, "seat": 4}]}}, '"looks" cannot be'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(changes, words):
    said = complaint(written() | changes)
    assert said.startswith("At line 1") and words in said


def test_a_refusal_names_the_line_the_round_and_the_move():
    match = written()
    match["rounds"][1]["moves"][0] = {"card": "wizard"}
    data = f"\n\n{json.dumps(match)}".encode()
    assert complaint(data) == 'At line 3, round 2, move 1: "wizard" is not a card.'
    pretty = json.dumps(match, indent=1).replace('"goal"', "goal").encode()
    line = pretty[: pretty.index(b"goal")].count(b"\n") + 1
    assert complaint(pretty).startswith(f"At line {line}: This is not JSON from column 2")


def test_the_limits_of_size_and_nesting():
    text = document.write(sample()).encode()
    assert matches_in(text.ljust(LIMIT)) == [sample()]
    assert "limit of 8 MB" in complaint(text.ljust(LIMIT + 1))

    def nested(depth):
        return text[:-1] + b',"extra":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"

    assert matches_in(nested(32)) == [sample()]
    assert "limit of 32" in complaint(nested(33))


def put_to_use(data):
    """A file is refused in words, or all of it can be shown, worded, saved and played on. Says which."""
    try:
        found = matches_in(data)
    except LoveLetterError as error:
        assert all(describe(error, words_for(language)).encode() for language in LANGUAGES)
        return False
    for saved in found:
        assert READER.saved(document.write(saved).encode().decode()) == saved
        for holder in (None, *saved.people):
            scene = scene_of(saved, holder, None)
            narrator = narrator_of(scene.public)
            if isinstance(scene, PrivateScene):
                recap(scene)
            if isinstance(scene, Result):
                assert any(entry.secret for entry in narrator.log(scene.view.events, reader=holder)[-1:])
        Review(saved)
        if saved.addressee is None:
            assert not saved.next_round(Random(0)).seal_broken
        else:
            saved.put_away().after(saved.match.round.legal_moves[0], Random(0))
    return True


def places(value):
    """Every container in `value`, with each of its keys. A deck counts once, or it would get every change."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key != "deck":
            yield from places(value[key])


ODD = [None, True, False, -1, 0, 1, 2, 3, 9, 1.5, 1e400, 10**30, "", " 1", "guard", "hard", "\ud800", "{x}"]
ODD += ["x" * 300, "2026-W07-6", [], [[]], {}, [{"moves": 0, "seat": 1}] * 2, {"redraw": True}]


@each_edition
def test_a_document_with_any_values_changed_is_refused_in_words_or_works(edition):
    rng, taken = Random(0), 0
    texts = [document.write(saved) for saved in saved_matches(setup_of(edition, bots=[1], goal=1), 1)]
    for _ in range(250):
        match = json.loads(rng.choice(texts))
        for _ in range(rng.randint(1, 2)):
            within = match.get("hand_over") if rng.random() < 0.4 else None
            parent, key = rng.choice(list(places(within if within and type(within) is dict else match)))
            if rng.random() < 0.2:
                del parent[key]
            else:
                parent[key] = json.loads(json.dumps(rng.choice(ODD[:9] if rng.random() < 0.5 else ODD)))
        taken += put_to_use(json.dumps(match).encode())
    assert 25 < taken < 225


@settings(max_examples=100)
@given(st.integers(0, 2000), st.integers(0, 40), st.binary(max_size=8), st.sampled_from(["utf-8", "utf-16"]))
def test_a_file_with_any_bytes_changed_is_refused_in_words_or_works(start, length, noise, encoding):
    data = document.write(sample()).encode(encoding)
    spoiled = data[:start] + noise + data[start + length :]
    assert put_to_use(spoiled) or spoiled != data


@given(st.binary(max_size=60) | st.text('[]{}":,0 \nformatrounds', max_size=60).map(str.encode))
def test_noise_is_refused_in_words(data):
    assert not put_to_use(data)
