from loveletter.engine.events import Traded
from tests.engine.arrange import GUARD, KING, PRIEST, PRINCESS, arranged, play
from tests.engine.asks import witnesses_of


def test_the_two_trade_hands_and_only_they_see_the_cards():
    round_ = arranged([[KING, PRINCESS], [GUARD], [PRIEST]]).after(play(KING, 2))
    assert (round_.hands[0], round_.hands[2]) == ((PRIEST,), (PRINCESS,))
    assert witnesses_of(Traded(0, 2, (PRINCESS, PRIEST)), round_) == [0, 2]
    assert witnesses_of(Traded(0, 2), round_) == [1, "table"]


def test_handing_over_the_princess_is_not_discarding_her():
    assert arranged([[KING, PRINCESS], [GUARD]]).after(play(KING, 1)).still_in == (0, 1)


def test_with_every_opponent_protected_nothing_is_traded():
    assert arranged([[KING, GUARD], [PRIEST]], protected=[1]).after(play(KING)).hands[0] == (GUARD,)
