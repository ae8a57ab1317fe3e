"""What holds of any round, in every edition and at every size of table."""

import json
from random import Random

import pytest

from loveletter.engine import CARDS, Keep, Play, Redraw, replay, to_record
from loveletter.engine.refusals import warning
from tests.engine.arrange import BARON, DOWAGER_QUEEN, GUARD, TABLES, random_round
from tests.engine.asks import refused
from tests.engine.invariants import check_round

pytestmark = pytest.mark.parametrize(("edition", "players"), TABLES, ids=str)


def test_no_card_appears_or_vanishes_there_is_always_a_move_and_the_round_ends(edition, players):
    rng = Random(players)
    for _ in range(150):
        check_round(random_round(edition, players, rng))


def test_every_legal_move_can_be_made_and_is_warned_of_if_it_surely_puts_you_out(edition, players):
    rng = Random(players)
    for _ in range(10):
        for round_ in random_round(edition, players, rng)[:-1]:
            view = round_.seat_view(round_.turn)
            for move in round_.legal_moves:
                out = round_.turn not in round_.after(move).still_in
                gamble = type(move) is Play and move.card in (BARON, DOWAGER_QUEEN, GUARD)
                assert (warning(view, move) == "puts_you_out") == (out and not gamble)


def any_move(round_, rng):
    """Mostly near misses: a legal move with one part changed."""
    cards = [*round_.hands[round_.mover] * 10, *CARDS.values()]
    seats = range(-1, round_.deal.players + 1)
    wild = Play(
        rng.choice(cards),
        tuple(sorted(rng.choices(seats, k=rng.randrange(4)))),
        rng.choice([None, *range(-1, 11)]),
        rng.choice([None, *seats]),
    )
    if rng.random() < 0.2:
        return rng.choice([wild, Redraw(True), Keep(cards[0], tuple(rng.choices(cards, k=rng.randrange(4))))])
    near = rng.choice(round_.legal_moves or [wild])
    field = rng.choice(Play._fields)
    return near._replace(**{field: getattr(wild, field)}) if type(near) is Play else wild


def test_every_other_move_is_refused(edition, players):
    rng, causes = Random(players), set()
    for _ in range(10):
        for round_ in random_round(edition, players, rng):
            for move in (any_move(round_, rng) for _ in range(15)):
                if move not in round_.legal_moves:
                    causes.add(refused(round_, move))
    assert len(causes) >= 10


def test_a_record_replays_to_the_same_rounds(edition, players):
    rng = Random(players)
    for _ in range(30):
        rounds = random_round(edition, players, rng)
        played = rounds[: rng.randint(1, len(rounds))]
        assert replay(json.loads(json.dumps(to_record(played[-1])))) == played
