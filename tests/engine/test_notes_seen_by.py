"""Notes say who has seen the card that you hold."""

import pytest

from loveletter.engine import Keep
from loveletter.engine.notes import notes
from tests.engine.arrange import (
    BARON,
    CHANCELLOR,
    COUNTESS,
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


def seen(round_, seat):
    noted = notes(round_.seat_view(seat))
    return noted.seen_card, noted.seen_by


@pytest.mark.parametrize("move", [play(PRIEST, 2), play(BARON, 2), play(KING, 2)], ids=repr)
def test_you_know_who_has_seen_your_card(move):
    round_ = arranged([[move.card, PRINCE], [GUARD], [PRINCE]]).after(move)
    assert seen(round_, 2) == (PRINCE, (0,))
    assert seen(round_, 0) == ((None, ()) if move.card is PRIEST else (PRINCE, (2,)))
    assert seen(round_, 1) == (None, ())


def test_being_seen_lasts_while_you_keep_that_card():
    round_ = arranged([[PRIEST, GUARD], [HANDMAID], [KING]], draws=[COUNTESS]).after(play(PRIEST, 1))
    assert seen(round_, 1) == seen(round_.after(play(COUNTESS)), 1) == (HANDMAID, (0,))
    assert seen(round_.after(play(HANDMAID)), 1) == (None, ())


def test_being_seen_lasts_through_your_chancellor_if_you_keep_that_card():
    round_ = arranged([[PRIEST, GUARD], [KING], [GUARD]], draws=[CHANCELLOR, SPY, BARON])
    round_ = after(round_, play(PRIEST, 1), play(CHANCELLOR))
    assert seen(round_.after(Keep(KING, (SPY, BARON))), 1) == (KING, (0,))
    assert seen(round_.after(Keep(SPY, (KING, BARON))), 1) == (None, ())


def test_being_seen_goes_when_your_chancellor_may_have_returned_that_card():
    round_ = arranged([[PRIEST, GUARD], [BARON], [GUARD]], draws=[CHANCELLOR, SPY, BARON])
    assert seen(after(round_, play(PRIEST, 1), play(CHANCELLOR), Keep(BARON, (SPY, BARON))), 1) == (None, ())


def test_a_card_that_comes_in_a_trade_brings_those_who_have_seen_it():
    round_ = after(arranged([[PRIEST, GUARD], [KING], [PRINCESS]]), play(PRIEST, 2), play(KING, 2))
    assert seen(round_, 1) == (PRINCESS, (0, 2))


def test_someone_who_is_out_no_longer_counts_as_having_seen_it():
    assert seen(arranged([[BARON, KING], [GUARD], [PRIEST]]).after(play(BARON, 2)), 0) == (None, ())
