from loveletter.engine.events import Saw, Traded
from tests.engine.arrange import BARON, CARDINAL, GUARD, KING, PRIEST, arranged, play
from tests.engine.asks import choices, witnesses_of


def test_two_players_trade_and_its_player_then_sees_one_of_them():
    round_ = arranged([[CARDINAL, GUARD], [PRIEST], [KING], [BARON]]).after(play(CARDINAL, 2, 3, look=3))
    assert round_.hands[2:4] == ((BARON,), (KING,))
    assert witnesses_of(Traded(2, 3, (KING, BARON)), round_) == [2, 3]
    assert witnesses_of(Saw(0, 3, KING), round_) == [0, 3]
    assert witnesses_of(Saw(0, 3), round_) == [1, 2, 4, "table"]


def test_its_player_may_be_one_of_the_two_and_look_at_either():
    round_ = arranged([[CARDINAL, GUARD], [KING], [], [], []])
    assert [move for move in round_.legal_moves if move.card is CARDINAL] == [
        play(CARDINAL, 0, 1, look=0),
        play(CARDINAL, 0, 1, look=1),
    ]
    assert round_.after(play(CARDINAL, 0, 1, look=0)).hands[0] == (KING,)


def test_with_fewer_than_two_to_choose_it_has_no_effect():
    round_ = arranged([[CARDINAL, GUARD], [KING], [], [], []], protected=[1])
    assert choices(round_, CARDINAL) == [()]
    assert round_.after(play(CARDINAL)).hands[0] == (GUARD,)
