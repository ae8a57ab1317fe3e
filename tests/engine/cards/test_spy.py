from loveletter.engine.events import Earned
from tests.engine.arrange import EDITION_2019, GUARD, HANDMAID, KING, PRINCE, SPY, arranged, events_of, play


def last_turn(hands, discards=()):
    return arranged(hands, discards=discards, pile=[], edition=EDITION_2019)


def test_the_only_player_still_in_who_played_one_takes_a_token_without_winning():
    round_ = last_turn([[SPY, GUARD], [KING]]).after(play(SPY))
    assert (round_.winners, round_.tokens) == ((1,), (1, 1))
    assert events_of(Earned, round_.table_view()) == [Earned(0, SPY)]


def test_a_winner_takes_it_as_well():
    assert last_turn([[SPY, KING], [GUARD]]).after(play(SPY)).tokens == (2, 0)


def test_both_spies_pay_once():
    assert last_turn([[SPY, GUARD], [KING]], discards=[[SPY]]).after(play(SPY)).tokens == (1, 1)


def test_spies_of_two_players_pay_nobody():
    assert last_turn([[SPY, GUARD], [KING]], discards=[[], [SPY]]).after(play(SPY)).tokens == (0, 1)


def test_the_spy_of_a_player_who_is_out_neither_pays_nor_spoils():
    round_ = last_turn([[SPY, GUARD], [KING], []], discards=[[], [], [SPY]])
    assert round_.after(play(SPY)).tokens == (1, 1, 0)


def test_one_discarded_to_a_prince_counts():
    round_ = arranged([[PRINCE, KING], [SPY]], pile=[GUARD])
    assert round_.after(play(PRINCE, 1)).tokens == (1, 1)


def test_one_still_in_hand_counts_for_nothing():
    assert last_turn([[HANDMAID, SPY], [KING]]).after(play(HANDMAID)).tokens == (0, 1)


def test_it_pays_nothing_before_the_round_ends():
    assert arranged([[SPY, GUARD], [KING]]).after(play(SPY)).tokens == (0, 0)
