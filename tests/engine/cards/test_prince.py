from loveletter.engine.events import Discarded, Drew
from tests.engine.arrange import BARON, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS, arranged, play
from tests.engine.asks import choices, witnesses_of


def test_the_chosen_player_discards_in_public_and_draws_in_secret():
    round_ = arranged([[PRINCE, GUARD], [PRIEST], [BARON]], draws=[KING]).after(play(PRINCE, 2))
    assert (round_.discards[2], round_.hands[2]) == ((BARON,), (KING,))
    assert witnesses_of(Discarded(2, BARON), round_) == [0, 1, 2, "table"]
    assert witnesses_of(Drew(2, "effect", KING), round_) == [2]


def test_its_player_may_choose_themselves():
    round_ = arranged([[PRINCE, GUARD], [PRIEST]], draws=[KING]).after(play(PRINCE, 0))
    assert (round_.discards[0], round_.hands[0]) == ((PRINCE, GUARD), (KING,))


def test_with_every_opponent_protected_it_falls_on_its_player_princess_or_not():
    round_ = arranged([[PRINCE, PRINCESS], [PRIEST]], protected=[1])
    assert choices(round_, PRINCE) == [(0,)]
    assert round_.after(play(PRINCE, 0)).winners == (1,)


def test_on_an_empty_pile_it_gives_the_first_set_aside_card():
    before = arranged([[PRINCE, GUARD], [PRIEST]], pile=[], aside=[KING, BARON, HANDMAID])
    round_ = before.after(play(PRINCE, 1))
    assert round_.hands[1] == (KING,)
    assert round_.aside == before.aside[1:]


def test_its_draw_can_empty_the_pile_and_end_the_round():
    round_ = arranged([[PRINCE, GUARD], [PRIEST]], pile=[KING]).after(play(PRINCE, 1))
    assert (round_.over, round_.winners) == (True, (1,))
