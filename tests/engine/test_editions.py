import copy

import pytest

from loveletter.engine import EDITIONS
from tests.engine.arrange import (
    ASSASSIN,
    CLASSIC,
    COUNT,
    EDITION_2019,
    GUARD,
    JESTER,
    KING,
    PREMIUM,
    PRIEST,
    PRINCE,
    arranged,
)


def table_of(edition):
    return {card.name: (edition.values[card], edition.deck.count(card)) for card in edition.cards}


def test_classic_has_sixteen_cards():
    assert table_of(CLASSIC) == {
        "guard": (1, 5),
        "priest": (2, 2),
        "baron": (3, 2),
        "handmaid": (4, 2),
        "prince": (5, 2),
        "king": (6, 1),
        "countess": (7, 1),
        "princess": (8, 1),
    }


def test_2019_adds_a_guard_the_spy_and_the_chancellor():
    changed = {
        "spy": (0, 2),
        "guard": (1, 6),
        "chancellor": (6, 2),
        "king": (7, 1),
        "countess": (8, 1),
        "princess": (9, 1),
    }
    assert table_of(EDITION_2019) == table_of(CLASSIC) | changed


def test_premium_adds_three_guards_and_nine_kinds():
    added = {
        "assassin": (0, 1),
        "jester": (0, 1),
        "guard": (1, 8),
        "cardinal": (2, 2),
        "baroness": (3, 2),
        "sycophant": (4, 2),
        "count": (5, 2),
        "constable": (6, 1),
        "dowager_queen": (7, 1),
        "bishop": (9, 1),
    }
    assert table_of(PREMIUM) == table_of(CLASSIC) | added


def test_the_tokens_to_win_depend_on_the_players():
    assert CLASSIC.goals == {2: 7, 3: 5, 4: 4}
    assert EDITION_2019.goals == {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}
    assert PREMIUM.goals == {5: 4, 6: 4, 7: 4, 8: 4}


def test_only_classic_has_the_face_up_house_rule():
    assert [name for name, edition in EDITIONS.items() if edition.face_up_house_rule] == ["classic"]


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_cards_are_listed_lowest_first(edition):
    assert list(edition.cards) == sorted(edition.cards, key=edition.values.get)


def test_a_number_may_stand_for_several_cards():
    assert PREMIUM.valued(0) == (ASSASSIN, JESTER)
    assert PREMIUM.valued(5) == (PRINCE, COUNT)


def test_two_classic_players_set_three_cards_aside_face_down_unless_they_choose_otherwise():
    assert CLASSIC.aside(2) == (3, 0)
    assert CLASSIC.aside(2, face_up=True) == (1, 3)


def test_cards_and_editions_cannot_change_and_survive_copying():
    round_ = arranged([[GUARD, KING], [PRIEST]])
    assert copy.deepcopy(round_) == round_
    for constant in (GUARD, CLASSIC):
        with pytest.raises(AttributeError):
            constant.name = "other"
