from random import Random

import pytest

from loveletter.bots.memory import Memory
from loveletter.engine import Deal, IllegalMove, Malformed, Match, Round, replay, to_record
from loveletter.engine.events import Fell
from loveletter.engine.notes import notes
from loveletter.text.card_names import card_names
from loveletter.text.errors import describe
from loveletter.text.words import words_for
from tests.engine.arrange import (
    BARON,
    CHANCELLOR,
    GUARD,
    HANDMAID,
    KING,
    MINISTER,
    ORIGINAL,
    PRIEST,
    PRINCE,
    PRINCESS,
    arranged,
    events_of,
    play,
)
from tests.engine.recorded import recorded


def about_to_draw(held, drawn, players=3):
    return arranged([[HANDMAID, GUARD], [held], [GUARD]][:players], draws=[drawn, PRIEST], edition=ORIGINAL)


@pytest.mark.parametrize("other", [PRINCE, KING, PRINCESS])
@pytest.mark.parametrize("order", [1, -1])
def test_a_hand_of_twelve_or_more_is_out_as_it_is_drawn_and_the_record_has_no_move_for_it(other, order):
    round_ = about_to_draw(*[MINISTER, other][::order]).after(play(HANDMAID))
    assert (round_.still_in, round_.turn, round_.discards[1]) == ((0, 2), 2, (MINISTER, other))
    assert list(events_of(Fell, round_)) == [Fell(1, MINISTER, other)]
    assert round_.moves == (play(HANDMAID),) and replay(to_record(round_))[-1] == round_


@pytest.mark.parametrize("other", [GUARD, PRIEST, BARON, HANDMAID])
def test_with_a_lower_card_either_may_be_played(other):
    round_ = about_to_draw(MINISTER, other).after(play(HANDMAID))
    assert {move.card for move in round_.legal_moves} == {MINISTER, other}


def test_a_step_waits_before_the_fall_and_tells_nobody_else_of_it():
    falling, safe = (about_to_draw(MINISTER, drawn).step(play(HANDMAID)) for drawn in (KING, BARON))
    assert falling.falling and not safe.falling
    assert all(falling.seat_view(seat) == safe.seat_view(seat) for seat in (0, 2))
    with pytest.raises(IllegalMove):
        falling.step(play(KING, 2))
    fallen = falling.step(play(MINISTER))
    assert fallen == about_to_draw(MINISTER, KING).after(play(HANDMAID))
    assert fallen.steps == (play(HANDMAID), play(MINISTER)) and fallen.before_the_fall() == falling


def test_whoever_plays_a_high_card_is_known_not_to_hold_him_and_the_other_way_round():
    after_a_wizard = arranged([[PRINCE, GUARD], [GUARD], [GUARD]], edition=ORIGINAL).after(play(PRINCE, 2))
    after_the_minister = arranged([[MINISTER, GUARD], [GUARD], [GUARD]]).after(play(MINISTER))
    for round_, ruled_out in ((after_a_wizard, {MINISTER}), (after_the_minister, {PRINCE, KING, PRINCESS})):
        view = round_.seat_view(1)
        assert set(notes(view).opponents[0].ruled_out) == ruled_out
        assert not any(Memory(view).odds()[0][ORIGINAL.cards.index(card)] for card in ruled_out)


def drawn_round():
    return replay(next(case for case in recorded("original") if case["name"] == "a tied showdown is a draw"))[
        -1
    ]


def test_after_a_drawn_round_the_next_seat_starts():
    match = Match(3, (drawn_round(),))
    assert (match.tokens, match.next_round(Random(0)).round.deal.starter) == ((0, 0), 1)


def test_a_last_round_that_leaves_nobody_a_token_is_followed_by_another():
    match = Match(3, (drawn_round(),), last_round=1)
    assert not match.winners and match.next_round(Random(0)).last_round == 2


def test_a_file_names_its_cards_as_its_edition_does():
    names = dict(
        zip(ORIGINAL.cards, ["兵士", "道化", "騎士", "僧侶", "魔術師", "将軍", "大臣", "姫"], strict=True)
    )
    record = {
        "edition": "original",
        "players": 3,
        "deck": [names[card] for card in ORIGINAL.deck],
        "moves": [],
    }
    assert replay(record, card_names)[0] == Round.dealt(Deal(ORIGINAL, 3, ORIGINAL.deck))
    assert card_names(arranged([[CHANCELLOR, GUARD], [GUARD]]).deal.edition)["大臣"] is CHANCELLOR
    with pytest.raises(Malformed) as refused:
        replay(record | {"deck": ["Knight", *record["deck"][1:]]}, card_names)
    assert "3 of the Knight" in describe(refused.value, words_for("en"))
