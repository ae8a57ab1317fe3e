"""A bot's move follows from its seat's view and its random source, and from nothing else."""

import os
import subprocess
import sys
from random import Random

import pytest

from loveletter.bots import LEVELS, choose
from loveletter.engine import EDITIONS, Keep, Play, Redraw
from tests.bots.positions import decisions, view_of
from tests.engine.arrange import CLASSIC, EDITION_2019, PREMIUM, TABLES, random_round
from tests.engine.eyes import redealt, seen_by_eye


def look_alikes(edition, count):
    """Pairs of rounds with different hidden hands, which the player to move cannot tell apart."""
    rng, pairs = Random(0), []
    while len(pairs) < count:
        rounds = random_round(edition, rng.choice(list(edition.goals)), rng)
        if rounds[0].over:
            continue
        rounds = rounds[: rng.randint(1, len(rounds) - 1)]
        twins, seat = redealt(rounds, rng), rounds[-1].turn
        alike = list(seen_by_eye(seat, rounds)) == list(seen_by_eye(seat, twins))
        if alike and rounds[-1].hands != twins[-1].hands:
            pairs.append((rounds[-1], twins[-1]))
    return pairs


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_redealing_hidden_cards_never_changes_a_move(edition, level):
    for seed, (round_, twin) in enumerate(look_alikes(edition, 15 if level == "hard" else 40)):
        assert choose(level, view_of(round_), Random(seed)) == choose(level, view_of(twin), Random(seed))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_every_move_is_legal(edition, players, level):
    for round_ in decisions(edition, players, 3)[:: 6 if level == "hard" else 1]:
        move = choose(level, view_of(round_), Random(0))
        assert move in round_.legal_moves
        assert type(move) is type(round_.legal_moves[0])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("edition", "players", "kind"), [(EDITION_2019, 3, Keep), (PREMIUM, 5, Redraw)])
def test_a_further_decision_is_legal_too(edition, players, kind, level):
    asked = [round_ for round_ in decisions(edition, players, 100) if type(round_.legal_moves[0]) is not Play]
    assert len(asked) >= 3
    for round_ in asked[:4]:
        move = choose(level, view_of(round_), Random(0))
        assert type(move) is kind
        assert move in round_.legal_moves


def test_a_move_depends_neither_on_the_process_nor_on_earlier_moves():
    script = """
import sys
from loveletter.engine import EDITIONS
from tests.bots.positions import played_out
games = [("classic", ["hard", "normal", "easy"]), ("premium", ["hard", "normal", "easy", "random", "hard"])]
jobs = [(name, levels, number) for name, levels in games for number in range(2)][:: int(sys.argv[1])]
print(sorted(repr(played_out(EDITIONS[name], levels, number)[-1].moves) for name, levels, number in jobs))
"""
    forwards, backwards = (
        subprocess.check_output(
            [sys.executable, "-c", script, order], env=os.environ | {"PYTHONHASHSEED": salt}
        )
        for order, salt in [("1", "1"), ("-1", "2")]
    )
    assert b"Play(" in forwards
    assert forwards == backwards


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="unknown level 'expert'"):
        choose("expert", view_of(decisions(CLASSIC, 2, 1)[0]), Random(0))


def test_a_seat_with_nothing_to_decide_is_refused():
    round_ = decisions(CLASSIC, 2, 1)[0]
    with pytest.raises(ValueError, match="nothing to decide"):
        choose("normal", round_.seat_view(1 - round_.turn), Random(0))
