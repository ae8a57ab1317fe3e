from loveletter.engine.events import Saw
from tests.engine.arrange import BARON, GUARD, KING, PRIEST, arranged, events_of, play
from tests.engine.asks import choices, witnesses_of


def test_the_player_sees_the_opponents_hand_and_nobody_else_does():
    round_ = arranged([[PRIEST, GUARD], [BARON], [KING]]).after(play(PRIEST, 2))
    assert witnesses_of(Saw(0, 2, KING), round_) == [0, 2]
    assert witnesses_of(Saw(0, 2), round_) == [1, "table"]
    assert round_.hands[2] == (KING,)


def test_it_chooses_an_opponent():
    assert choices(arranged([[PRIEST, GUARD], [BARON], [KING]]), PRIEST) == [(1,), (2,)]


def test_with_every_opponent_protected_nothing_is_seen():
    assert events_of(Saw, arranged([[PRIEST, GUARD], [KING]], protected=[1]).after(play(PRIEST))) == []
