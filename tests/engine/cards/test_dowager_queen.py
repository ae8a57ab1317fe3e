from loveletter.engine.events import Compared
from tests.engine.arrange import BISHOP, CONSTABLE, DOWAGER_QUEEN, KING, PRINCE, PRINCESS, arranged, play
from tests.engine.asks import witnesses_of


def test_the_higher_hand_is_out():
    round_ = arranged([[DOWAGER_QUEEN, PRINCE], [KING]]).after(play(DOWAGER_QUEEN, 1))
    assert round_.still_in == (0, 2, 3, 4)
    assert witnesses_of(Compared(0, 1, 1, True, (PRINCE, KING)), round_) == [0, 1]


def test_she_can_put_her_own_player_out_and_the_bishop_is_a_nine():
    round_ = arranged([[DOWAGER_QUEEN, BISHOP], [PRINCESS]])
    assert round_.after(play(DOWAGER_QUEEN, 1)).still_in == (1, 2, 3, 4)


def test_a_tie_does_nothing():
    assert len(arranged([[DOWAGER_QUEEN, KING], [CONSTABLE]]).after(play(DOWAGER_QUEEN, 1)).still_in) == 5
