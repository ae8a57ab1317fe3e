"""The library's values survive pickle and copy, although cards and editions compare by identity."""

import copy
import pickle
import subprocess
import sys
from random import Random

import pytest

from loveletter.engine import CARDS, EDITIONS, Card, Edition, IllegalMove, Malformed, Match, Round
from tests.engine.arrange import CLASSIC, GUARD, HANDMAID, KING, PRIEST, SPY, arranged, play, random_round

each_way = pytest.mark.parametrize(
    "again",
    [lambda value: pickle.loads(pickle.dumps(value)), copy.copy, copy.deepcopy],
    ids=["pickle", "copy", "deepcopy"],
)
LONE_SPY = arranged([[HANDMAID, PRIEST], [KING]], discards=[[SPY]], pile=[])


@each_way
def test_cards_and_editions_come_back_as_themselves(again):
    assert [value for value in [*CARDS.values(), *EDITIONS.values()] if again(value) is not value] == []


@each_way
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_rounds_matches_views_and_moves_come_back_equal(edition, again):
    rng = Random(0)
    for _ in range(5):
        rounds = random_round(edition, max(edition.goals), rng)
        for round_ in rounds:
            values = [round_, Match(3, (round_,)), round_.table_view(), round_.seat_view(0), *round_.moves]
            assert list(map(again, values)) == values


@each_way
def test_an_error_keeps_its_cause_details_and_place(again):
    for error in (IllegalMove("forced", card=KING), Malformed("wrong_players", edition=CLASSIC)):
        error.place["move"] = 3
        twin = again(error)
        assert (type(twin), vars(twin), str(twin)) == (type(error), vars(error), str(error))


def test_another_process_plays_on_and_pays_the_spy():
    script = """
import pickle, sys
round_, move = pickle.load(sys.stdin.buffer)
pickle.dump(round_.after(move), sys.stdout.buffer)
"""
    sent = pickle.dumps((LONE_SPY, play(HANDMAID)))
    ended = pickle.loads(subprocess.check_output([sys.executable, "-c", script], input=sent))
    assert ended.tokens == (1, 1)
    assert ended == LONE_SPY.after(play(HANDMAID))


@pytest.mark.parametrize("own", [Card("guard"), Edition("classic", CLASSIC.printings, {2: 1})], ids=repr)
def test_a_programs_own_card_or_edition_is_refused_rather_than_taken_for_its_namesake(own):
    assert copy.copy(own) is copy.deepcopy(own) is own
    with pytest.raises(pickle.PicklingError, match="not one of the library's"):
        pickle.dumps(own)


def test_a_deck_given_as_a_list_is_not_shared_with_the_round():
    deal = arranged([[GUARD, PRIEST]]).deal
    deck = list(deal.deck)
    round_ = Round.dealt(deal._replace(deck=deck))
    deck.reverse()
    assert round_ == Round.dealt(deal)
