"""A card that no bot has heard of is played by what it does."""

import pytest

from loveletter.engine import Card, Edition, Play
from loveletter.engine.card import Chooses
from loveletter.engine.edition import Printing
from tests.bots.positions import moves_of, played_out
from tests.engine.arrange import CLASSIC, GUARD, HANDMAID, PRIEST, arranged


def _hunt(draft, seat, play):
    (target,) = play.targets
    if draft.edition.values[draft.hands[target][0]] < 8:
        draft.put_out(target)


HUNTER = Card("hunter", Chooses(), _hunt)
TRAITOR = Card("traitor", effect=lambda draft, seat, play: draft.put_out(seat))
HOUSE = Edition(
    "house", (Printing(TRAITOR, 0, 1), *CLASSIC.printings, Printing(HUNTER, 9, 1)), goals={2: 3, 3: 3}
)

every_bot = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


@every_bot
def test_a_new_card_that_wins_is_played_although_it_is_high(level):
    assert moves_of(level, arranged([[HUNTER, HANDMAID], [GUARD]], edition=HOUSE)) == {Play(HUNTER, (1,))}


@every_bot
def test_a_new_card_that_loses_is_kept_although_it_is_low(level):
    assert moves_of(level, arranged([[TRAITOR, PRIEST], [GUARD]], edition=HOUSE)) == {Play(PRIEST, (1,))}


def test_rounds_with_new_cards_are_played_to_the_end():
    assert all(played_out(HOUSE, ["hard", "normal", "easy"], number)[-1].winners for number in range(10))
