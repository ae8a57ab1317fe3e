"""Protection, a mark and a bet are events, so that nobody has to infer them from the table."""

import pytest

from loveletter.engine.cards.classic import GUARD, HANDMAID, KING, PRIEST
from loveletter.engine.cards.premium import JESTER, SYCOPHANT
from loveletter.engine.events import Backed, Drew, Marked, Played, Protected, by_move
from tests.engine.arrange import arranged, play


@pytest.mark.parametrize(
    ("move", "event"),
    [(play(HANDMAID), Protected(0)), (play(SYCOPHANT, 2), Marked(0, 2)), (play(JESTER, 1), Backed(0, 1))],
)
def test_the_table_witnesses_each_after_the_play(move, event):
    round_ = arranged([[move.card, GUARD], [KING], [PRIEST], [], []]).after(move)
    assert by_move(round_.table_view().events)[-1] == (Played(0, move), event, Drew(1, "turn"))
