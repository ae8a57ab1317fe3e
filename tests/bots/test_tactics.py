"""Positions with a plainly right move, and the levels that should find it."""

from random import Random

import pytest

from loveletter.bots import advise
from loveletter.engine import Redraw
from tests.bots.positions import cards_of, having_seen, moves_of, view_of
from tests.engine.arrange import (
    ASSASSIN,
    BARON,
    BARONESS,
    BISHOP,
    CHANCELLOR,
    COUNT,
    COUNTESS,
    DOWAGER_QUEEN,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    SPY,
    after,
    arranged,
    play,
)

every_bot = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
those_who_remember = pytest.mark.parametrize("level", ["normal", "hard"])


def test_random_plays_every_legal_move():
    round_ = arranged([[PRINCE, PRINCESS], [GUARD]])
    assert moves_of("random", round_, seeds=40) == set(round_.legal_moves)


@every_bot
def test_the_princess_is_never_thrown_away(level):
    assert moves_of(level, arranged([[PRINCE, PRINCESS], [GUARD]])) == {play(PRINCE, 1)}


@every_bot
def test_a_baron_is_played_with_the_princess_behind_it(level):
    assert cards_of(level, arranged([[BARON, PRINCESS], [GUARD], [GUARD]])) == {BARON}


@every_bot
def test_a_baron_is_not_played_with_a_guard_behind_it(level):
    assert cards_of(level, arranged([[BARON, GUARD], [PRIEST]])) == {GUARD}


@every_bot
def test_the_dowager_queen_is_not_played_with_a_high_card_behind_her(level):
    assert cards_of(level, arranged([[DOWAGER_QUEEN, COUNTESS], [GUARD]])) == {COUNTESS}


@every_bot
def test_the_higher_card_is_kept_for_the_showdown(level):
    assert cards_of(level, arranged([[HANDMAID, COUNTESS], [GUARD]], pile=[])) == {HANDMAID}


def test_easy_forgets_what_it_has_seen():
    assert len(moves_of("easy", having_seen(KING, [GUARD, GUARD]), seeds=20)) > 2


@those_who_remember
def test_a_card_that_was_seen_is_named(level):
    assert moves_of(level, having_seen(KING, [GUARD, HANDMAID])) == {play(GUARD, 1, guess=KING)}


@those_who_remember
def test_a_prince_is_played_on_a_known_princess(level):
    assert moves_of(level, having_seen(PRINCESS, [PRINCE, HANDMAID])) == {play(PRINCE, 1)}


@those_who_remember
def test_a_baron_is_played_only_on_a_card_known_to_be_lower(level):
    assert cards_of(level, having_seen(HANDMAID, [BARON, PRINCE])) == {BARON}
    assert cards_of(level, having_seen(COUNTESS, [BARON, PRINCE])) == {PRINCE}


@those_who_remember
def test_the_card_given_in_a_trade_is_remembered(level):
    round_ = arranged([[KING, BARON], [GUARD]], draws=[HANDMAID, PRIEST, GUARD, GUARD])
    round_ = after(round_, play(KING, 1), play(HANDMAID), play(PRIEST), play(GUARD, 0, guess=PRINCE))
    assert moves_of(level, round_) == {play(GUARD, 1, guess=BARON)}


@those_who_remember
def test_the_winner_of_a_baron_is_known_to_hold_more_than_the_loser(level):
    round_ = arranged([[BARON, PRINCESS], [COUNTESS], [GUARD]], draws=[GUARD])
    assert moves_of(level, round_.after(play(BARON, 1))) == {play(GUARD, 0, guess=PRINCESS)}


@those_who_remember
def test_a_card_that_an_opponent_has_seen_is_got_rid_of(level):
    round_ = arranged([[PRIEST, GUARD], [COUNTESS]], draws=[PRIEST]).after(play(PRIEST, 1))
    assert cards_of(level, round_) == {COUNTESS}


@those_who_remember
def test_a_guard_is_not_sent_to_a_known_assassin(level):
    hands = [[BARONESS, GUARD], [ASSASSIN], [COUNT], [COUNT], [GUARD]]
    round_ = arranged(hands, draws=[GUARD] * 5).after(play(BARONESS, 1))
    for _ in range(4):
        round_ = round_.after(play(GUARD, 0, guess=9))
    assert all(move.targets != (1,) for move in moves_of(level, round_))


@those_who_remember
def test_a_spy_is_played_for_its_token(level):
    assert cards_of(level, arranged([[SPY, COUNTESS], [GUARD]])) == {SPY}


@every_bot
def test_the_chancellor_does_not_keep_the_lowest_card_near_the_end(level):
    round_ = arranged([[CHANCELLOR, SPY], [GUARD]], pile=[PRINCESS]).after(play(CHANCELLOR))
    assert {move.keep for move in moves_of(level, round_)} == {PRINCESS}


@every_bot
def test_the_princess_is_kept_after_a_bishops_hit(level):
    round_ = arranged([[BISHOP, GUARD], [PRINCESS]]).after(play(BISHOP, 1, guess=8))
    assert moves_of(level, round_) == {Redraw(False)}


@those_who_remember
def test_another_card_is_changed_after_a_bishops_hit(level):
    round_ = arranged([[BISHOP, GUARD], [PRIEST]]).after(play(BISHOP, 1, guess=2))
    assert moves_of(level, round_) == {Redraw(True)}


def test_only_hard_reads_a_high_card_into_a_baron():
    round_ = arranged([[BARON, COUNTESS], [GUARD], [GUARD]], draws=[GUARD]).after(play(BARON, 1))
    holds = advise(view_of(round_), Random(0)).holds[0]
    high = sum(chance for card, chance in holds.items() if round_.deal.edition.values[card] >= 5)
    assert high > 0.7  # By counting alone it is a half.
    assert {move.guess for move in moves_of("normal", round_, seeds=20)} <= {2, 4, 5}
