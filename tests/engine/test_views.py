"""What a view works out for the screens, so that they need know no rules."""

from loveletter.engine.events import Cancelled
from tests.engine.arrange import (
    BARON,
    CHANCELLOR,
    CONSTABLE,
    COUNT,
    COUNTESS,
    GUARD,
    HANDMAID,
    JESTER,
    KING,
    PRIEST,
    PRINCE,
    SPY,
    arranged,
    events_of,
    play,
)


def test_the_bonus_is_what_the_showdown_will_add():
    hands = [[HANDMAID, PRIEST], [BARON], [COUNT], [], []]
    round_ = arranged(hands, discards=[[COUNT, GUARD], [GUARD]], pile=[])
    table = round_.table_view()
    assert [table.bonus(seat) for seat in range(3)] == [1, 0, 0]
    assert [table.bonus_cards(seat) for seat in range(3)] == [(COUNT,), (), ()]
    assert round_.after(play(HANDMAID)).table_view().ending.strengths[:3] == (2 + 1, 3, 5)


def test_two_counts_are_both_shown_and_both_count():
    table = arranged([[HANDMAID, PRIEST]], discards=[[COUNT, GUARD, COUNT]]).table_view()
    assert (table.bonus(0), table.bonus_cards(0)) == (2, (COUNT, COUNT))


def test_two_spies_are_one_claim_and_a_spy_in_hand_is_none():
    assert arranged([[GUARD, PRIEST]], discards=[[SPY, GUARD, SPY]]).table_view().claims(0) == (SPY,)
    assert arranged([[SPY, PRIEST]]).table_view().claims(0) == ()


def test_a_constable_is_a_claim_but_a_jester_is_a_bet():
    table = arranged([[GUARD, PRIEST]], discards=[[JESTER, CONSTABLE], [COUNT]]).table_view()
    assert (table.claims(0), table.claims(1)) == ((CONSTABLE,), ())


def test_a_seat_that_is_out_has_no_claim_and_no_bonus():
    assert arranged([[GUARD, PRIEST], [], [KING]], discards=[[], [SPY]]).table_view().claims(1) == ()
    table = arranged([[GUARD, PRIEST], []], discards=[[], [COUNT, CONSTABLE]]).table_view()
    assert (table.claims(1), table.bonus(1), table.bonus_cards(1)) == ((), 0, ())


def test_the_forced_card_is_named_only_to_the_seat_that_must_play_it():
    for hand in ([COUNTESS, KING], [PRINCE, COUNTESS]):
        round_ = arranged([hand, [GUARD]])
        assert [round_.seat_view(seat).forced for seat in (0, 1)] == [COUNTESS, None]
    assert arranged([[COUNTESS, BARON], [GUARD]]).seat_view(0).forced is None


def test_no_card_is_forced_while_a_chancellor_decides():
    round_ = arranged([[CHANCELLOR, COUNTESS], [GUARD]], draws=[KING, PRINCE]).after(play(CHANCELLOR))
    assert round_.seat_view(0).hand == (COUNTESS, KING, PRINCE)
    assert round_.seat_view(0).forced is None


def test_the_table_is_told_when_spies_cancel():
    def cancelled(hands, discards):
        round_ = arranged(hands, discards=discards, pile=[]).after(play(HANDMAID))
        return events_of(Cancelled, round_.table_view())

    assert cancelled([[HANDMAID, KING], [BARON], [GUARD]], [[SPY], [], [SPY]]) == [Cancelled(SPY, (0, 2))]
    assert cancelled([[HANDMAID, KING], [BARON], []], [[SPY], [], [SPY]]) == []
    assert cancelled([[HANDMAID, KING], [BARON]], [[], []]) == []


def test_the_ending_gives_totals_only_for_those_whose_tie_they_broke():
    def ending(hands, discards):
        return arranged(hands, discards=discards, pile=[]).after(play(HANDMAID)).table_view().ending

    tied = ending([[HANDMAID, BARON], [BARON], [GUARD]], [[GUARD], [KING], [COUNTESS]])
    assert (tied.reason, tied.winners, tied.totals) == ("discards", (1,), (1 + 4, 6, None))
    level = ending([[HANDMAID, BARON], [BARON]], [[], [HANDMAID]])
    assert (level.reason, level.totals) == ("tie", (4, 4))
    assert ending([[HANDMAID, KING], [BARON]], [[GUARD], [PRINCE]]).totals == (None, None)
    in_2019 = ending([[HANDMAID, BARON], [BARON]], [[SPY], [KING]])
    assert (in_2019.reason, in_2019.totals) == ("tie", (None, None))
