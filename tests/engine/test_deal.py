from collections import Counter
from random import Random

import pytest

from loveletter.engine import Deal, Malformed, Round
from loveletter.engine.events import Drew
from tests.engine.arrange import CLASSIC, EDITION_2019, GUARD, KING, PREMIUM, PRIEST, PRINCESS, SPY, arranged


@pytest.mark.parametrize(
    ("edition", "players", "house_rule", "down", "up"),
    [
        (CLASSIC, 2, False, 3, 0),
        (CLASSIC, 2, True, 1, 3),
        (CLASSIC, 3, False, 1, 0),
        (CLASSIC, 4, False, 1, 0),
        (EDITION_2019, 2, False, 1, 3),
        (EDITION_2019, 6, False, 1, 0),
        (PREMIUM, 8, False, 1, 0),
    ],
)
def test_the_deck_goes_aside_then_to_each_seat_then_to_the_pile(edition, players, house_rule, down, up):
    deal = Deal.shuffled(edition, players, Random(1), starter=1, face_up=house_rule)
    round_, top = Round.dealt(deal), down + up + players
    assert round_.aside == deal.deck[:down]
    assert round_.table_view().face_up == deal.deck[down : down + up]
    assert tuple(hand[0] for hand in round_.hands) == deal.deck[down + up : top]
    assert (round_.turn, round_.mover, round_.hands[1][1]) == (1, 1, deal.deck[top])
    assert round_.pile == deal.deck[top + 1 :]


def test_by_default_seat_zero_starts_and_no_card_is_face_up():
    for deal in (Deal(CLASSIC, 2, CLASSIC.deck), Deal.shuffled(CLASSIC, 2, Random(1))):
        assert (deal.starter, deal.shown) == (0, ())


def test_each_seat_sees_only_its_own_cards_dealt():
    round_ = arranged([[KING], [GUARD, PRIEST]])
    assert round_.seat_view(1).events == (Drew(0, "deal"), Drew(1, "deal", GUARD), Drew(1, "turn", PRIEST))


def test_a_seed_decides_the_shuffle():
    first, again, other = (Deal.shuffled(CLASSIC, 4, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_card_is_as_likely_to_be_anywhere():
    rng = Random(0)
    places = Counter(Deal.shuffled(CLASSIC, 4, rng).deck.index(PRINCESS) for _ in range(8000))
    assert sum((places[place] - 500) ** 2 / 500 for place in range(16)) < 37.7  # chi-squared, p = 0.001


DEAL = Deal(CLASSIC, 3, CLASSIC.deck)


@pytest.mark.parametrize(
    ("change", "cause", "details"),
    [
        ({"players": 1}, "wrong_players", {"edition": CLASSIC, "players": 1, "least": 2, "most": 4}),
        ({"players": 5}, "wrong_players", {"edition": CLASSIC, "players": 5, "least": 2, "most": 4}),
        ({"starter": -1}, "wrong_starter", {"seat": -1, "last": 2}),
        ({"starter": 3}, "wrong_starter", {"seat": 3, "last": 2}),
        ({"starter": 5, "players": 4}, "wrong_starter", {"seat": 5, "last": 3}),
        ({"face_up": True}, "face_up_needs_two", {}),
        ({"deck": CLASSIC.deck[1:]}, "wrong_deck", {"card": GUARD, "found": 4, "wanted": 5}),
        ({"deck": CLASSIC.deck[:-1]}, "wrong_deck", {"card": PRINCESS, "found": 0, "wanted": 1}),
        ({"deck": (*CLASSIC.deck[:-1], SPY)}, "wrong_deck", {"card": SPY, "found": 1, "wanted": 0}),
    ],
)
def test_an_impossible_deal_is_refused(change, cause, details):
    with pytest.raises(Malformed) as error:
        Round.dealt(DEAL._replace(**change))
    assert (error.value.cause, error.value.details) == (cause, details)
