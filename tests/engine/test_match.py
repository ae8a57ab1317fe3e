from itertools import pairwise
from random import Random

import pytest

from loveletter.engine import Deal, LoveLetterError, Malformed, Match, Redraw, Round
from tests.engine.arrange import (
    BARON,
    BISHOP,
    CLASSIC,
    CONSTABLE,
    EDITION_2019,
    GUARD,
    KING,
    PREMIUM,
    PRIEST,
    SPY,
    TABLES,
    arranged,
    play,
)


def quick_win(seat=0):
    """A deal for two in which `seat` starts, and wins with `winning_move(seat)`."""
    hands = [[GUARD, PRIEST], [KING]]
    return arranged(hands[::-1] if seat else hands).deal


def winning_move(seat=0):
    return play(GUARD, 1 - seat, guess=KING)


def tied(winners, starter, edition=CLASSIC, goal=4):
    round_ = Round.dealt(Deal(edition, 4, edition.deck, starter))
    tokens = tuple(int(seat in winners) for seat in range(4))
    return Match(goal, (round_._replace(turn=None, winners=winners, tokens=tokens),))


def cause_of(action, *arguments):
    with pytest.raises(LoveLetterError) as error:
        action(*arguments)
    return error.value.cause


@pytest.mark.parametrize(("edition", "players"), TABLES, ids=str)
def test_a_match_goes_to_the_editions_goal_and_stops_there(edition, players):
    rng = Random(players)
    match = Match.begin(Deal.shuffled(edition, players, rng))
    while not match.winners:
        assert max(match.tokens) < edition.goals[players] or match.play_off
        match = (
            match.next_round(rng) if match.round.over else match.after(rng.choice(match.round.legal_moves))
        )
    assert match.edition is edition
    assert all(match.tokens[seat] >= edition.goals[players] for seat in match.winners)
    for earlier, later in pairwise(match.rounds):
        assert later.deal.starter in earlier.winners or later.deal.absent


@pytest.mark.parametrize("goal", [1, 9])
def test_the_goal_is_a_house_rule(goal):
    match = Match.begin(quick_win(), goal).after(winning_move())
    for _ in range(goal - 1):
        assert match.winners == ()
        match = match.with_round(quick_win()).after(winning_move())
    assert (match.winners, match.tokens, len(match.rounds)) == ((0,), (goal, 0), goal)


@pytest.mark.parametrize("goal", [0, 10])
def test_the_goal_is_from_one_to_nine(goal):
    with pytest.raises(Malformed) as error:
        Match.begin(quick_win(), goal)
    assert (error.value.cause, error.value.details) == ("wrong_goal", {"goal": goal, "least": 1, "most": 9})


def test_several_who_get_there_in_one_round_share_the_win():
    assert tied((1, 3), starter=0, goal=1).winners == (1, 3)


def test_a_spys_token_shares_the_win_with_the_rounds_winner():
    match = Match(1, (arranged([[SPY, GUARD], [KING], [PRIEST]], pile=[]),))
    assert match.after(play(SPY)).winners == (0, 1)


def test_tokens_beyond_the_goal_still_win():
    match = Match(1, (arranged([[SPY, KING], [GUARD]], pile=[]),)).after(play(SPY))
    assert (match.tokens, match.winners) == ((2, 0), (0,))


@pytest.mark.parametrize(
    ("winners", "starter", "next_"),
    [
        ((2,), 0, 2),
        ((0, 2), 1, 2),
        ((0, 2), 2, 2),
        ((1, 2), 3, 1),
        ((0, 3), 1, 3),
        ((0, 1, 2), 3, 0),
        ((0, 3), 0, 0),
    ],
)
def test_the_first_winner_clockwise_from_the_starter_starts(winners, starter, next_):
    assert tied(winners, starter).next_starters == (next_,)
    assert tied(winners, starter).next_round(Random(0)).round.turn == next_


def test_clockwise_goes_round_a_table_of_three():
    round_ = Round.dealt(Deal(CLASSIC, 3, CLASSIC.deck, starter=2))._replace(turn=None, winners=(0, 1))
    assert Match(5, (round_,)).next_starters == (0,)
    assert Match(5, (round_._replace(winners=(1, 2)),)).next_starters == (2,)


def test_clockwise_goes_round_a_table_of_five():
    round_ = Round.dealt(Deal(PREMIUM, 5, PREMIUM.deck))._replace(turn=None, winners=(1, 2))
    assert Match(4, (round_,)).next_starters == (1,)


def test_in_2019_one_of_the_winners_starts_at_random():
    match = tied((1, 3), starter=0, edition=EDITION_2019)
    assert {match.next_round(Random(seed)).round.turn for seed in range(20)} == {1, 3}


def test_the_two_player_set_up_lasts_through_the_match():
    deal = arranged([[GUARD, PRIEST], [KING]], face_up=[BARON]).deal
    assert len(Match.begin(deal).after(winning_move()).next_round(Random(0)).round.deal.shown) == 3


def test_a_bishops_token_ends_the_match_before_the_target_is_asked():
    match = Match.begin(arranged([[BISHOP, GUARD], [KING]]).deal, goal=1).after(play(BISHOP, 1, guess=6))
    assert (match.winners, match.round.over) == ((0,), False)
    assert cause_of(match.after, Redraw(False)) == "match_over"


def test_a_constables_token_ends_the_match_before_the_last_one_in_takes_theirs():
    round_ = arranged([[GUARD, PRIEST], [KING], [], [], []], discards=[[], [CONSTABLE]])
    move = play(GUARD, 1, guess=6)
    assert Match(1, (round_,)).after(move).winners == (1,)
    assert Match(1, (round_,)).after(move).tokens == (0, 1, 0, 0, 0)
    assert Match(2, (round_,)).after(move).tokens == (1, 1, 0, 0, 0)
    assert Match(1, (round_,)).after(move).cut_short
    assert not Match(2, (round_,)).after(move).cut_short


def test_a_cards_token_adds_to_those_of_earlier_rounds():
    round_ = arranged([[GUARD, PRIEST], [KING], [], [], []], discards=[[], [CONSTABLE]])
    round_ = round_.after(play(GUARD, 1, guess=6))
    assert Match(2, (round_, round_)).tokens == (1, 2, 0, 0, 0)


def test_nothing_follows_the_end_of_the_match():
    match = Match.begin(quick_win(), goal=1).after(winning_move())
    assert cause_of(match.next_round, Random(0)) == cause_of(match.with_round, quick_win()) == "match_over"


def test_a_round_must_end_before_the_next_begins():
    match = Match.begin(quick_win())
    assert match.next_starters == ()
    assert (
        cause_of(match.next_round, Random(0)) == cause_of(match.with_round, quick_win()) == "round_not_over"
    )


@pytest.mark.parametrize("change", [{"face_up": True}, {"edition": EDITION_2019}])
def test_every_round_is_of_the_same_game(change):
    match = Match.begin(quick_win()).after(winning_move())
    assert cause_of(match.with_round, quick_win()._replace(**change)) == "rounds_differ"


def test_a_loser_cannot_start():
    assert (
        cause_of(Match.begin(quick_win()).after(winning_move()).with_round, quick_win(1))
        == "winner_must_start"
    )
