from loveletter.engine.events import Earned
from tests.engine.arrange import GUARD, JESTER, KING, PRIEST, after, arranged, events_of, play
from tests.engine.asks import choices


def test_its_player_takes_a_token_if_the_chosen_opponent_wins():
    round_ = arranged([[JESTER, GUARD], [KING], [PRIEST], [], []], pile=[]).after(play(JESTER, 1))
    assert (round_.winners, round_.tokens) == ((1,), (1, 1, 0, 0, 0))
    assert events_of(Earned, round_.table_view()) == [Earned(0, JESTER)]


def test_it_pays_nothing_if_somebody_else_wins():
    round_ = arranged([[JESTER, GUARD], [KING], [PRIEST], [], []], pile=[]).after(play(JESTER, 2))
    assert round_.tokens == (0, 1, 0, 0, 0)


def test_it_pays_a_player_who_is_out():
    round_ = arranged([[JESTER, PRIEST], [GUARD], [], [], []])
    assert after(round_, play(JESTER, 1), play(GUARD, 0, guess=2)).tokens == (1, 1, 0, 0, 0)


def test_the_bet_is_public_and_on_an_opponent():
    round_ = arranged([[JESTER, GUARD], [KING], [PRIEST], [], []])
    assert choices(round_, JESTER) == [(1,), (2,)]
    assert round_.after(play(JESTER, 2)).table_view().bets == ((0, 2),)
