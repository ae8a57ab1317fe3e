from tests.engine.arrange import GUARD, HANDMAID, PRIEST, PRINCE, after, arranged, play
from tests.engine.asks import choices


def test_nobody_else_can_choose_her_player_through_all_their_turns():
    round_ = arranged([[HANDMAID, GUARD], [PRIEST], [PRIEST]]).after(play(HANDMAID))
    assert choices(round_, PRIEST) == [(2,)]
    assert choices(round_.after(play(PRIEST, 2)), PRIEST) == [(1,)]


def test_protection_ends_as_her_players_next_turn_begins():
    round_ = after(arranged([[HANDMAID, GUARD], [PRIEST]]), play(HANDMAID), play(PRIEST))
    assert (round_.turn, round_.protected) == (0, ())


def test_one_players_protection_ends_without_anothers():
    round_ = after(arranged([[HANDMAID, GUARD], [HANDMAID]]), play(HANDMAID), play(HANDMAID))
    assert round_.protected == (1,)


def test_discarded_to_a_prince_she_protects_nobody():
    assert arranged([[PRINCE, GUARD], [PRIEST], [HANDMAID]]).after(play(PRINCE, 2)).protected == ()
