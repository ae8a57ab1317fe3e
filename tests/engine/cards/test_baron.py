from loveletter.engine.events import Compared, WentOut
from tests.engine.arrange import BARON, COUNT, GUARD, KING, PRIEST, PRINCE, arranged, play
from tests.engine.asks import told, witnesses_of


def test_the_lower_hand_is_out():
    assert arranged([[BARON, KING], [PRINCE], [GUARD]]).after(play(BARON, 1)).still_in == (0, 2)


def test_it_can_put_its_own_player_out():
    round_ = arranged([[BARON, PRINCE], [KING], [GUARD]]).after(play(BARON, 1))
    assert round_.still_in == (1, 2)
    assert round_.discards[0] == (BARON, PRINCE)


def test_the_two_see_both_hands_and_the_table_only_the_losers():
    round_ = arranged([[BARON, KING], [PRIEST], [GUARD]]).after(play(BARON, 1))
    assert witnesses_of(Compared(0, 1, 1, False, (KING, PRIEST)), round_) == [0, 1]
    assert told(round_.table_view())[1:3] == [repr(Compared(0, 1, 1, False)), repr(WentOut(1, PRIEST))]


def test_a_tie_does_nothing_and_shows_the_table_neither_card():
    round_ = arranged([[BARON, PRINCE], [PRINCE], [GUARD]]).after(play(BARON, 1))
    assert round_.still_in == (0, 1, 2)
    assert witnesses_of(Compared(0, 1, None, False), round_) == [2, "table"]
    assert "PRINCE" not in repr(round_.table_view())


def test_of_two_barons_the_one_kept_is_compared():
    assert arranged([[BARON, BARON], [PRIEST]]).after(play(BARON, 1)).winners == (0,)


def test_different_cards_of_one_value_tie():
    assert len(arranged([[BARON, PRINCE], [COUNT]]).after(play(BARON, 1)).still_in) == 5


def test_with_every_opponent_protected_nothing_is_compared():
    assert arranged([[BARON, GUARD], [KING]], protected=[1]).after(play(BARON)).still_in == (0, 1)
