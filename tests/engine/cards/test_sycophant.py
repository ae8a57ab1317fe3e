import pytest

from tests.engine.arrange import (
    BARON,
    BARONESS,
    CARDINAL,
    COUNT,
    GUARD,
    KING,
    PRIEST,
    PRINCE,
    SYCOPHANT,
    arranged,
    play,
)
from tests.engine.asks import choices


def marked(seat, next_card):
    round_ = arranged([[SYCOPHANT, GUARD], [next_card], [PRIEST], [KING], []])
    return round_.after(play(SYCOPHANT, seat))


def test_the_next_card_must_choose_the_marked_player():
    assert marked(2, BARON).table_view().mark == 2
    assert choices(marked(2, BARON), BARON) == [(2,)]


def test_its_player_may_mark_themselves():
    assert choices(marked(0, BARON), BARON) == [(0,)]


def test_the_marked_player_must_be_among_two():
    assert choices(marked(2, CARDINAL), CARDINAL) == [(0, 2), (1, 2), (2, 3)]
    assert choices(marked(2, BARONESS), BARONESS) == [(2,), (0, 2), (2, 3)]


def test_a_marked_player_has_nobody_to_choose_with_a_card_for_opponents():
    assert choices(marked(1, BARON), BARON) == [()]


def test_a_marked_players_prince_falls_on_them():
    assert choices(marked(1, PRINCE), PRINCE) == [(1,)]


@pytest.mark.parametrize("move", [play(BARON, 3), play(COUNT)])
def test_the_mark_goes_after_the_next_card_whatever_it_is(move):
    round_ = marked(3, move.card).after(move)
    assert round_.mark is None
    assert (0,) in choices(round_, PRIEST)
