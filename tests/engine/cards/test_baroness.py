from loveletter.engine.events import Saw
from tests.engine.arrange import BARON, BARONESS, GUARD, KING, PRIEST, arranged, play
from tests.engine.asks import choices, witnesses_of


def test_she_chooses_one_or_two_opponents():
    round_ = arranged([[BARONESS, GUARD], [KING], [PRIEST], [BARON], []], protected=[3])
    assert choices(round_, BARONESS) == [(1,), (2,), (1, 2)]


def test_her_player_sees_both_hands_and_neither_opponent_sees_the_others():
    round_ = arranged([[BARONESS, GUARD], [KING], [PRIEST]]).after(play(BARONESS, 1, 2))
    assert witnesses_of(Saw(0, 1, KING), round_) == [0, 1]
    assert witnesses_of(Saw(0, 2, PRIEST), round_) == [0, 2]
