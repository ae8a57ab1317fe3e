"""A monkey at the controls. LOVELETTER_SOAK=1 gives it 5,000 actions in all."""

import os

import pytest

from tests.browser.game.monkey import Monkey
from tests.browser.game.points import moves, stage, stored_match
from tests.staging import NAMES, staged

RUNS, ACTIONS = (4, 1250) if os.environ.get("LOVELETTER_SOAK") == "1" else (1, 150)
TABLES = (
    ("classic", 4, ()),
    ("2019", 6, (2,)),
    ("premium", 8, (1, 5)),
    ("classic", 2, ()),
    ("2019", 3, (1, 2)),
    ("premium", 5, ()),
)
SPELL = 50
"""Actions at one table."""


def sit_at(player, edition, players, bots, moves_made):
    player.go_home()
    player.still_picture()  # the monkey's last touch may still be on its way
    saved = staged(
        lambda s: len(moves(s)) == moves_made and not s.match.round.over,
        NAMES[:players],
        edition,
        bots,
        goal=2,
    )
    return stage(player, saved._replace(id=f"{player.rng.getrandbits(32):x}"))


@pytest.mark.parametrize("seed", range(RUNS))
def test_a_monkey_meets_no_error_blank_screen_dead_end_or_uncovered_hand(phone, player, seed):
    phone.spoil()
    monkey = Monkey(player, phone.url, seed)
    try:
        for action in range(ACTIONS):
            if action % SPELL == 0:
                sit_at(player, *TABLES[(seed + action // SPELL) % len(TABLES)], monkey.rng.randrange(4))
            monkey.act()
            phone.browser.check()
    except Exception as error:
        error.add_note("\n".join([f"After {len(monkey.done)} actions, the last being:", *monkey.done[-15:]]))
        raise
    assert monkey.points.keys() == {"classic", "2019", "premium"}
    assert monkey.points.total() > ACTIONS / 15, "it hardly played"

    before = sit_at(player, *TABLES[0], 1)
    while moves(stored_match(player)) == moves(before):
        assert player.step() in ("cover", "result", "turn")
