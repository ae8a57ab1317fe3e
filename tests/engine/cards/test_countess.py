import pytest

from loveletter.engine.events import Drew, Played
from tests.engine.arrange import (
    CHANCELLOR,
    CONSTABLE,
    COUNT,
    COUNTESS,
    GUARD,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    arranged,
    play,
)
from tests.engine.asks import told


@pytest.mark.parametrize("hand", [[COUNTESS, KING], [KING, COUNTESS], [COUNTESS, PRINCE], [PRINCE, COUNTESS]])
def test_held_with_the_king_or_a_prince_she_is_the_only_play(hand):
    assert arranged([hand, [GUARD]]).legal_moves == (play(COUNTESS),)


@pytest.mark.parametrize("other", [GUARD, PRINCESS, CHANCELLOR, COUNT, CONSTABLE])
def test_with_any_other_card_either_may_be_played(other):
    assert {move.card for move in arranged([[COUNTESS, other], [GUARD]]).legal_moves} == {COUNTESS, other}


def test_nothing_public_tells_a_forced_countess_from_a_chosen_one():
    forced = arranged([[COUNTESS, KING], [GUARD]]).after(play(COUNTESS))
    chosen = arranged([[PRIEST, COUNTESS], [GUARD]]).after(play(COUNTESS))
    assert repr(forced.table_view()) == repr(chosen.table_view())
    assert told(forced.table_view()) == [repr(Played(0, play(COUNTESS))), repr(Drew(1, "turn"))]
