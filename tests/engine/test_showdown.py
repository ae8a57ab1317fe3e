from loveletter.engine.events import Ended
from tests.engine.arrange import (
    ASSASSIN,
    BARON,
    COUNT,
    COUNTESS,
    EDITION_2019,
    GUARD,
    HANDMAID,
    JESTER,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    arranged,
    play,
)


def ended(hands, **position):
    return arranged(hands, pile=[], **position).after(play(HANDMAID))


def test_the_last_one_in_wins_at_once_and_shows_their_hand():
    round_ = arranged([[GUARD, PRIEST], [KING]]).after(play(GUARD, 1, guess=KING))
    assert round_.table_view().ending == Ended(
        "last_one_in", (0,), (PRIEST, None), (None, None), (None, None)
    )
    assert (round_.turn, round_.legal_moves, round_.tokens) == (None, (), (1, 0))


def test_the_highest_card_wins_whatever_the_discards():
    round_ = ended([[HANDMAID, PRIEST], [BARON], []], discards=[[KING], [], [PRINCESS]])
    assert round_.table_view().ending == Ended(
        "highest_card", (1,), (PRIEST, BARON, None), (2, 3, None), (None,) * 3
    )


def test_among_tied_players_the_higher_total_of_discards_wins():
    round_ = ended(
        [[HANDMAID, PRINCE], [PRINCE], [GUARD]], discards=[[GUARD, GUARD], [COUNTESS], [KING, BARON]]
    )
    assert (round_.table_view().ending.reason, round_.winners) == ("discards", (1,))


def test_if_the_discards_tie_too_all_of_them_win():
    round_ = ended([[HANDMAID, PRINCE], [PRINCE], [GUARD]], discards=[[], [GUARD, BARON]])
    assert (round_.table_view().ending.reason, round_.tokens) == ("tie", (1, 1, 0))


def test_in_2019_discards_do_not_count():
    round_ = ended([[HANDMAID, PRINCE], [PRINCE]], edition=EDITION_2019)
    assert (round_.table_view().ending.reason, round_.winners) == ("tie", (0, 1))


def test_in_premium_a_tie_goes_by_the_printed_values_of_discards():
    round_ = ended([[HANDMAID, KING], [PRINCE], [], [], []], discards=[[PRIEST], [COUNT]])
    assert (round_.table_view().ending.reason, round_.winners) == ("discards", (0,))


def test_a_value_of_zero_can_win():
    assert ended([[HANDMAID, JESTER], [ASSASSIN], [], [], []]).winners == (0,)


def test_a_round_that_goes_on_has_no_ending():
    assert arranged([[GUARD, PRIEST], [KING]]).table_view().ending is None
