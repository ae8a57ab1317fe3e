"""Seats that sit a round out or join, the play-off, and finishing early."""

from random import Random

import pytest

from loveletter.engine import Deal, Match, Round, replay, to_record
from loveletter.engine.notes import notes
from tests.engine.arrange import BISHOP, CLASSIC, EDITION_2019, GUARD, KING, PREMIUM, arranged, play
from tests.engine.test_match import cause_of, quick_win, tied, winning_move


def played_out(match, rng):
    while not (match.round.over or match.winners):
        match = match.after(rng.choice(match.round.legal_moves))
    return match


def premium_at(tokens, winners, goal=4):
    round_ = Round.dealt(Deal(PREMIUM, len(tokens), PREMIUM.deck))
    return Match(goal, (round_._replace(turn=None, winners=winners, tokens=tokens),))


@pytest.mark.parametrize(
    ("edition", "players", "absent"),
    [(CLASSIC, 4, (0, 2)), (CLASSIC, 6, (1, 5)), (EDITION_2019, 3, (1,)), (PREMIUM, 8, (0, 3, 4))],
    ids=str,
)
def test_a_round_with_absent_seats_is_the_round_of_those_present(edition, players, absent):
    for seed in range(20):
        rng = Random(seed)
        small = Round.dealt(Deal.shuffled(edition, players - len(absent), rng))
        seats = [seat for seat in range(players) if seat not in absent]
        large = Round.dealt(Deal(edition, players, small.deal.deck, seats[0], absent=absent))
        while not small.over:
            assert (large.turn, len(large.legal_moves)) == (seats[small.turn], len(small.legal_moves))
            known, expected = notes(large.seat_view(large.turn)), notes(small.seat_view(small.turn))
            assert known.pile == expected.pile
            assert [note.possible for note in known.opponents] == [n.possible for n in expected.opponents]
            index = rng.randrange(len(small.legal_moves))
            small, large = small.after(small.legal_moves[index]), large.after(large.legal_moves[index])
        assert large.winners == tuple(seats[seat] for seat in small.winners)
        assert not any(large.hands[seat] or large.discards[seat] or large.tokens[seat] for seat in absent)
        assert (large.table_view().absent, large.deal.shown) == (absent, small.deal.shown)
        assert replay(to_record(large))[-1] == large


@pytest.mark.parametrize(
    ("edition", "players", "absent", "cause"),
    [
        (CLASSIC, 3, (1, 2), "wrong_players"),
        (CLASSIC, 6, (1,), "wrong_players"),
        (PREMIUM, 5, (1, 2, 3, 4), "wrong_players"),
        (PREMIUM, 9, (1,), "wrong_value"),
        (CLASSIC, 4, (4,), "no_such_seat"),
        (CLASSIC, 4, (1, 1), "wrong_value"),
        (CLASSIC, 4, (0,), "wrong_value"),
    ],
    ids=str,
)
def test_a_deal_is_refused_for_who_is_absent(edition, players, absent, cause):
    assert cause_of(Round.dealt, Deal(edition, players, edition.deck, absent=absent)) == cause


def test_a_seat_joins_with_no_tokens_and_no_seat_is_ever_taken_away():
    match = Match.begin(quick_win()).after(winning_move()).next_round(Random(0), players=3)
    assert (match.tokens, match.round.still_in) == ((1, 0, 0), (0, 1, 2))
    assert cause_of(played_out(match, Random(0)).next_round, Random(0), (), 2) == "rounds_differ"


def test_the_start_passes_clockwise_from_a_winner_who_sits_out_and_they_stay_out():
    assert tied((3,), starter=1).next_round(Random(0), [3, 0]).round.turn == 1
    assert tied((1, 3), starter=0).next_round(Random(0), [1]).round.turn == 3
    match = played_out(tied((1,), starter=0).next_round(Random(0), [1]), Random(0))
    assert match.next_round(Random(0)).round.deal.absent == (1,)


def test_the_face_up_rule_applies_whenever_two_are_present():
    rng = Random(0)
    match = played_out(Match.begin(Deal.shuffled(CLASSIC, 2, rng, face_up=True)), rng)
    match = played_out(match.next_round(rng, players=3), rng)
    assert match.round.deal.shown == () and len(match.next_round(rng, [0]).round.deal.shown) == 3


def test_only_a_play_off_has_fewer_than_the_edition_takes():
    assert cause_of(premium_at((1, 0, 0, 0, 0), (0,)).next_round, Random(0), [4]) == "wrong_players"
    assert cause_of(Match.begin, Deal(PREMIUM, 5, PREMIUM.deck, absent=(4,))) == "wrong_players"


def test_in_premium_the_most_tokens_win():
    match = premium_at((4, 5, 0, 0, 0), (1,))
    assert (match.winners, match.play_off, match._replace(shared=True).winners) == ((1,), (), (0, 1))


def test_those_level_at_the_top_play_on_alone_until_one_is_ahead():
    lengths = set()
    for seed in range(60):
        rng, match = Random(seed), premium_at((3, 4, 0, 4, 4), (0,))
        assert (match.winners, match.next_starters) == ((), (1,))
        while level := match.play_off:
            match = match.next_round(rng)
            assert match.round.still_in == match.play_off == level and len(match.round.aside) == 1
            assert match.seat_view(level[0]).score.goal == max(match.tokens) + 1
            match = played_out(match, rng)
        (winner,) = match.winners
        assert sorted(match.tokens)[-2] < match.tokens[winner] and match.tokens[0] == 3
        lengths.add(len(match.rounds))
    assert len(lengths) > 1


def test_nobody_else_is_dealt_into_a_play_off():
    match = premium_at((4, 4, 0, 0, 0), (0,))
    assert cause_of(match.with_round, Deal(PREMIUM, 5, PREMIUM.deck)) == "wrong_value"


def test_a_cards_token_ends_a_play_off_at_once():
    match = premium_at((4, 4, 0, 0, 0), (0,))
    round_ = arranged([[BISHOP, GUARD], [KING], [], [], []]).after(play(BISHOP, 1, guess=6))
    assert match._replace(rounds=(*match.rounds, round_)).winners == (0,)


def test_finishing_now_gives_it_to_the_leaders():
    match = Match.begin(quick_win())
    assert cause_of(match.finished) == "round_not_over"
    match = match.after(winning_move()).with_round(quick_win()).finished()
    assert match.winners == (0,) and cause_of(match.after, winning_move()) == "match_over"
    assert tied((1, 3), starter=0).finished().winners == (1, 3)
    assert premium_at((4, 4, 0, 0, 0), (0,)).finished().winners == (0, 1)


def test_the_last_round_is_this_one_or_between_rounds_the_next():
    match = Match.begin(quick_win())
    assert match.with_last_round().winners == ()
    assert match.with_last_round().after(winning_move()).winners == (0,)
    match = match.after(winning_move()).with_last_round()
    assert match.winners == match.with_round(quick_win()).winners == ()
    assert match.with_round(quick_win()).after(winning_move()).winners == (0,)
