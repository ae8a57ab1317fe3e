from loveletter.engine.events import Discarded, Drew, WentOut
from tests.engine.arrange import GUARD, KING, PRIEST, PRINCE, PRINCESS, arranged, play
from tests.engine.asks import told


def test_whoever_plays_her_is_out_and_shows_their_other_card():
    round_ = arranged([[PRINCESS, KING], [GUARD], [PRIEST]]).after(play(PRINCESS))
    assert round_.still_in == (1, 2)
    assert round_.discards[0] == (PRINCESS, KING)


def test_whoever_discards_her_is_out_with_no_draw():
    before = arranged([[PRINCE, KING], [GUARD], [PRINCESS]])
    round_ = before.after(play(PRINCE, 2))
    assert round_.still_in == (0, 1)
    assert told(round_)[1:] == [
        repr(Discarded(2, PRINCESS)),
        repr(WentOut(2, None)),
        repr(Drew(1, "turn", before.pile[0])),
    ]
