from loveletter.engine import Keep
from loveletter.engine.events import PutUnder
from tests.engine.arrange import (
    BARON,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    SPY,
    arranged,
    play,
)
from tests.engine.asks import witnesses_of


def choosing(held, pile):
    return arranged([[CHANCELLOR, held], [GUARD]], pile=pile).after(play(CHANCELLOR))


def test_the_player_draws_two_and_decides_again():
    round_ = choosing(PRIEST, pile=[KING, BARON, SPY])
    assert round_.hands[0] == (PRIEST, KING, BARON)
    assert (round_.turn, round_.mover, round_.pending) == (0, 0, CHANCELLOR)
    assert len(set(round_.legal_moves)) == 6


def test_one_is_kept_and_the_others_go_under_the_pile_in_the_order_chosen():
    round_ = choosing(PRIEST, pile=[KING, BARON, SPY, PRINCE]).after(Keep(KING, (BARON, PRIEST)))
    assert round_.hands == ((KING,), (GUARD, SPY))
    assert round_.pile == (PRINCE, BARON, PRIEST)
    assert witnesses_of(PutUnder(0, 2, KING, (BARON, PRIEST)), round_) == [0]
    assert witnesses_of(PutUnder(0, 2), round_) == [1, "table"]


def test_like_cards_make_one_choice():
    assert len(choosing(GUARD, pile=[GUARD, KING]).legal_moves) == 3
    assert choosing(GUARD, pile=[GUARD, GUARD]).legal_moves == (Keep(GUARD, (GUARD, GUARD)),)


def test_with_one_card_in_the_pile_one_is_drawn_and_one_returned():
    assert choosing(PRIEST, pile=[KING]).legal_moves == (Keep(KING, (PRIEST,)), Keep(PRIEST, (KING,)))


def test_with_none_nothing_happens():
    round_ = choosing(PRIEST, pile=[])
    assert (round_.over, round_.hands[0]) == (True, (PRIEST,))


def test_drawing_the_last_two_cards_does_not_end_the_round():
    round_ = choosing(PRIEST, pile=[KING, BARON]).after(Keep(KING, (BARON, PRIEST)))
    assert (round_.turn, round_.pile) == (1, (PRIEST,))


def test_the_countess_does_not_bind_the_choice_and_returning_the_princess_is_safe():
    round_ = choosing(COUNTESS, pile=[KING, PRINCESS]).after(Keep(KING, (COUNTESS, PRINCESS)))
    assert (round_.still_in, round_.hands[0]) == ((0, 1), (KING,))
