from loveletter.engine.events import Earned
from tests.engine.arrange import CONSTABLE, GUARD, KING, PRIEST, PRINCESS, after, arranged, events_of, play


def test_going_out_with_it_among_the_discards_earns_a_token():
    round_ = after(arranged([[CONSTABLE, PRIEST], [GUARD]]), play(CONSTABLE), play(GUARD, 0, guess=2))
    assert (round_.over, round_.tokens) == (False, (1, 0, 0, 0, 0))
    assert events_of(Earned, round_.table_view()) == [Earned(0, CONSTABLE)]


def test_it_pays_for_going_out_by_ones_own_hand_too():
    round_ = arranged([[PRINCESS, GUARD]], discards=[[CONSTABLE]])
    assert round_.after(play(PRINCESS)).tokens[0] == 1


def test_the_hand_turned_up_on_going_out_does_not_count():
    assert arranged([[GUARD, PRIEST], [CONSTABLE]]).after(play(GUARD, 1, guess=6)).tokens[1] == 0


def test_losing_the_showdown_is_not_going_out():
    round_ = arranged([[CONSTABLE, GUARD], [KING], [], [], []], pile=[])
    assert round_.after(play(CONSTABLE)).tokens == (0, 1, 0, 0, 0)
