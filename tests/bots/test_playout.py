"""The imagined rounds follow the engine's rules, and start from deals that could be the real one."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from loveletter.bots.memory import Memory
from loveletter.bots.playout import Playout
from loveletter.bots.worlds import World, start_of, worlds
from loveletter.engine import Play
from tests.bots.positions import decisions, view_of
from tests.engine.arrange import TABLES


def true_world(round_, index):
    hands = [index[hand[0]] if hand else 0 for hand in round_.hands]
    pile = [index[card] for card in reversed(round_.pile)]
    return World(hands, pile, index[round_.aside[0]], luck=[], readers=False, weight=1)


@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_an_imagined_play_has_the_engines_result(edition, players):
    rng, endings = Random(0), 0
    for round_ in decisions(edition, players, 25):
        seat, move = round_.turn, rng.choice(round_.legal_moves)
        if type(move) is not Play or (real := round_.after(move)).pending:
            continue
        memory = Memory(view_of(round_))
        rules, index = memory.rules, memory.rules.index
        playout = Playout(rules, start_of(memory), true_world(round_, index))
        card, targets, guess = rules.action(move, seat)
        old, new = (index[held] for held in round_.hands[seat])
        playout.play(seat, card, new if card == old else old, targets, guess)

        assert playout.still_in == sum(1 << other for other in real.still_in)
        assert all(playout.hands[other] == index[real.hands[other][0]] for other in real.still_in)
        assert playout.mark == (-1 if real.mark is None else real.mark)
        if real.over:
            endings += 1
            assert playout.finish(seat) == real.winners.count(seat) / len(real.winners)
            extra = [real.tokens[s] - round_.tokens[s] - (s in real.winners) for s in range(players)]
            assert playout.extra == pytest.approx(extra[seat] - sum(extra) / players)
    assert endings > 10


@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_an_imagined_deal_fits_all_that_the_seat_knows(edition, players):
    for round_ in decisions(edition, players, 4):
        memory = Memory(view_of(round_))
        odds, index = memory.odds(), memory.rules.index
        hidden = [*round_.pile, *round_.aside, *(round_.hands[seat][0] for seat in odds)]
        for world in islice(worlds(memory, Random(0)), 5):
            dealt = [*world.pile, world.aside, *(world.hands[seat] for seat in odds)]
            assert len(world.pile) == len(round_.pile)
            assert Counter(dealt) <= Counter(index[card] for card in hidden)
            assert all(odds[seat][world.hands[seat]] for seat in odds)
            for known, card in zip(memory.pile, reversed(world.pile), strict=True):
                assert known is None or index[known] == card
