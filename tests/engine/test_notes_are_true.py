from collections import Counter
from random import Random

import pytest

from loveletter.engine import EDITIONS
from tests.engine.arrange import CHANCELLOR, random_round
from tests.engine.invariants import check_notes


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_note_is_ever_false(edition):
    rng, said = Random(0), Counter()
    for _ in range(1000):
        players = rng.choice(list(edition.goals))
        rounds = random_round(edition, players, rng)
        for _ in range(3):
            played = rounds[: rng.randint(1, len(rounds))]
            noted = check_notes(played, rng.randrange(players))
            if not played[-1].over:
                said["certain"] += any(len(note.possible) == 1 for note in noted.opponents)
                said["ruled out"] += any(note.ruled_out for note in noted.opponents)
                said["seen"] += bool(noted.seen_by)
                said["pile"] += any(noted.pile)
    # Notes that say nothing would be true as well.
    assert min(said["certain"], said["ruled out"], said["seen"]) > 100
    assert said["pile"] > 100 or CHANCELLOR not in edition.cards
