from loveletter.engine import Redraw
from loveletter.engine.events import Answered
from tests.engine.arrange import (
    BARON,
    BISHOP,
    COUNT,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PREMIUM,
    PRIEST,
    PRINCESS,
    arranged,
    events_of,
    play,
)


def hit(held, **position):
    return arranged([[BISHOP, GUARD], [PRIEST], [held]], **position).after(
        play(BISHOP, 2, guess=held, edition=PREMIUM)
    )


def test_a_right_number_earns_a_token_and_the_target_is_asked():
    round_ = hit(KING)
    assert round_.tokens == (1, 0, 0, 0, 0)
    assert (round_.turn, round_.mover, round_.pending) == (2, 0, BISHOP)
    assert round_.legal_moves == (Redraw(False), Redraw(True))


def test_a_wrong_number_does_nothing():
    round_ = arranged([[BISHOP, GUARD], [PRIEST], [KING]]).after(play(BISHOP, 2, guess=5))
    assert (round_.tokens[0], round_.turn, round_.pending) == (0, 1, None)


def test_the_target_may_keep_their_card_and_play_goes_on_from_the_bishop():
    round_ = hit(KING).after(Redraw(False))
    assert (round_.hands[2], round_.turn) == ((KING,), 1)
    assert events_of(Answered, round_.table_view()) == [Answered(2, redraw=False)]


def test_the_target_may_discard_without_its_effect_and_draw():
    round_ = hit(HANDMAID, draws=[KING]).after(Redraw(True))
    assert (round_.discards[2], round_.hands[2], round_.protected) == ((HANDMAID,), (KING,), ())


def test_the_holder_of_the_princess_is_asked_too_and_is_out_if_they_discard_her():
    assert 2 in hit(PRINCESS).after(Redraw(False)).still_in
    assert hit(PRINCESS).after(Redraw(True)).hands[2] == ()


def test_on_an_empty_pile_the_target_draws_the_set_aside_card_before_the_showdown():
    assert hit(BARON, pile=[], aside=[KING]).after(Redraw(True)).winners == (2,)


def test_it_names_any_number_but_one():
    round_ = arranged([[BISHOP, COUNT], [KING], [], [], []])
    assert [move.guess for move in round_.legal_moves if move.card is BISHOP] == [0, 2, 3, 4, 5, 6, 7, 8, 9]


def test_it_is_a_nine_at_the_showdown():
    round_ = arranged(
        [[HANDMAID, BISHOP], [COUNTESS], [], [], []], discards=[[], [COUNT], [PRINCESS]], pile=[]
    )
    assert round_.after(play(HANDMAID)).winners == (0,)


def test_it_cannot_win_a_showdown_that_the_princess_is_in_whatever_the_counts():
    round_ = arranged([[COUNT, BISHOP], [PRINCESS], [], [], []], discards=[[COUNT]], pile=[])
    ending = round_.after(play(COUNT)).table_view().ending
    assert (ending.winners, ending.strengths[:2]) == ((1,), (None, 8))


def test_it_beats_the_princess_under_a_baron():
    assert 1 not in arranged([[BARON, BISHOP], [PRINCESS]]).after(play(BARON, 1)).still_in
