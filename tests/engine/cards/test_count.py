from tests.engine.arrange import BARON, COUNT, HANDMAID, KING, PRINCE, arranged, play


def test_each_count_among_the_discards_adds_one_at_the_showdown():
    round_ = arranged([[COUNT, PRINCE], [KING], [], [], []], discards=[[COUNT]], pile=[])
    ending = round_.after(play(COUNT)).table_view().ending
    assert (ending.winners, ending.strengths[:2]) == ((0,), (7, 6))


def test_one_in_hand_is_just_a_five():
    round_ = arranged([[HANDMAID, COUNT], [KING], [], [], []], pile=[])
    assert round_.after(play(HANDMAID)).table_view().ending.strengths[:2] == (5, 6)


def test_it_adds_nothing_against_a_baron():
    round_ = arranged([[BARON, PRINCE], [KING]], discards=[[COUNT, COUNT]])
    assert 0 not in round_.after(play(BARON, 1)).still_in
