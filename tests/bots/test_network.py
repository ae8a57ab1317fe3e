"""Hard's network in Classic."""

from random import Random

import pytest

from loveletter.bots import choose
from loveletter.bots.features import features
from loveletter.bots.hard import study_of
from loveletter.bots.memory import Memory
from loveletter.bots.network import ACTIONS, action_of, layers
from loveletter.engine import EDITIONS
from tests.bots.positions import decisions, played_out, view_of
from tests.engine.arrange import CLASSIC, COUNTESS, KING, PRINCE, PRINCESS

each_table = pytest.mark.parametrize("players", CLASSIC.goals)


@each_table
def test_the_weights_fit_the_features_and_each_move_has_an_output_of_its_own(players):
    for view in map(view_of, decisions(CLASSIC, players, 10)):
        assert len(features(Memory(view))) == len(layers()[0][0].weights)
        actions = {action_of(view, move) for move in view.legal_moves}
        assert len(actions) == len(view.legal_moves)
        assert actions <= {*range(ACTIONS)}


@each_table
def test_a_reading_never_rules_a_card_out(players):
    for view in map(view_of, decisions(CLASSIC, players, 20)):
        counted, read = Memory(view).odds(), study_of(view).memory.odds()
        for seat in counted:
            assert [*map(bool, read[seat])] == [*map(bool, counted[seat])]


def test_the_reading_gives_the_real_card_better_odds_than_counting_does():
    counted = read = 0
    for number in range(80):
        for round_ in played_out(CLASSIC, ["normal", "normal"], number)[:-1]:
            view, other = view_of(round_), 1 - round_.turn
            card = CLASSIC.cards.index(round_.hands[other][0])
            counted += Memory(view).odds()[other][card]
            read += study_of(view).memory.odds()[other][card]
    assert read > 1.1 * counted


@pytest.mark.parametrize("edition", [one for one in EDITIONS.values() if COUNTESS in one.cards], ids=str)
def test_hard_sometimes_plays_the_countess_by_choice_and_sometimes_keeps_her(edition):
    views = [
        view_of(round_)
        for round_ in decisions(edition, min(edition.goals), 100)
        if COUNTESS in (hand := round_.hands[round_.turn])
        and not {KING, PRINCE, PRINCESS} & {*hand}
        and not round_.pending
    ]
    rng = Random(0)
    played = sum(choose("hard", view, rng).card is COUNTESS for view in views[:25])
    assert 2 <= played <= 15
