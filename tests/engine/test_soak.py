"""Random rounds with every check at once. LOVELETTER_SOAK=1 plays 100,000 in each edition."""

import json
import os
from random import Random

import pytest

from loveletter.engine import EDITIONS, to_record
from tests.engine.arrange import random_round
from tests.engine.eyes import check_secrecy, redealt
from tests.engine.invariants import check_notes, check_round

ROUNDS = 100_000 if os.environ.get("LOVELETTER_SOAK") == "1" else 300


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_random_rounds_keep_their_invariants_and_their_secrets(edition):
    hidden_differences = 0
    for seed in range(ROUNDS):
        rng = Random(seed)
        players = rng.choice(list(edition.goals))
        rounds = random_round(edition, players, rng)
        try:
            check_round(rounds)
            seat, twins = rng.randrange(players), redealt(rounds, rng)
            for watcher in (seat, None):
                pair = check_secrecy(watcher, rounds, twins)
                hidden_differences += bool(pair and pair[0].hands != pair[1].hands)
            check_notes(rounds[: rng.randint(1, len(rounds))], seat)
        except AssertionError as error:
            error.add_note(f"seed {seed}: {json.dumps(to_record(rounds[-1]))}")
            raise
    assert hidden_differences > ROUNDS / 4
