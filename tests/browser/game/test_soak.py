"""A monkey at the controls. LOVELETTER_SOAK=1 gives it 5,000 actions in all."""

import json

import pytest

from loveletter.engine import CARDS
from loveletter.table.storage.saves import BOTS
from loveletter.text.words import words_for
from tests.browser.game.monkey import Monkey
from tests.browser.game.phone import reload
from tests.browser.game.points import before_the_last_move, dealt, moves, stage, stored_match
from tests.soak import SOAK
from tests.staging import NAMES, staged

RUNS, ACTIONS = (4, 1250) if SOAK else (1, 45)
TABLES = (
    ("classic", 4, ()),
    ("2019", 6, (2,)),
    ("premium", 8, (1, 5)),
    ("classic", 2, ()),
    ("2019", 3, (1, 2)),
    ("premium", 5, ()),
    ("original", 3, ()),
)
SPELL = 40 if SOAK else 15
"""Actions at one table."""


def sit_at(player, edition, players, bots, moves_made, flat=False, goal=2):
    """With no `moves_made`, at a round's last move: the seats, the review and the standings come next."""
    player.go_home()
    player.rest()  # the monkey's last touch may still be on its way
    if player.stored(BOTS.match):  # or Continue might lead to that
        player.store_unnoticed(BOTS.holding(None))
        reload(player)
    player.say = words_for(player.page.evaluate("document.documentElement.lang"))
    if (settings := json.loads(player.stored("settings"))).get("flat", False) != flat:
        player.store_unnoticed({"settings": json.dumps(settings | {"flat": flat})})
        reload(player)
    if flat:
        player.resize(1024, 768)
    table = (NAMES[:players], edition, bots)
    if moves_made is None:
        return stage(player, before_the_last_move(staged(lambda s: s.match.round.over, *table, goal=goal)))
    saved = staged(lambda s: len(moves(s)) == moves_made and not s.match.round.over, *table, goal=goal)
    return stage(player, saved)


@pytest.mark.parametrize("seed", range(RUNS))
def test_a_monkey_meets_no_error_blank_screen_dead_end_or_uncovered_hand(phone, player, seed):
    phone.spoil()
    monkey = Monkey(player, phone.url, seed)
    try:
        # How far an action gets depends on the machine's pace, so it may need more of them to play enough.
        for action in range(3 * ACTIONS):
            if action >= ACTIONS and monkey.points.total() > ACTIONS / 15:
                break
            if action % SPELL == 0:
                spell = seed + action // SPELL
                moves_made = None if spell % 5 in (0, 3) else monkey.rng.randrange(4)
                table, goal = TABLES[spell % len(TABLES)], 1 if spell % 5 == 3 else 2
                sit_at(player, *table, moves_made, flat=spell % 4 == 1, goal=goal)
                player.page.emulate_media(reduced_motion="reduce" if spell % 2 else "no-preference")
            monkey.act()
            phone.browser.check()
    except Exception as error:
        error.add_note("\n".join([f"After {len(monkey.done)} actions, the last being:", *monkey.done[-15:]]))
        raise
    assert monkey.points.keys() >= {"classic", "2019", "premium"}
    assert monkey.points.total() > ACTIONS / 15, "it hardly played"

    before = sit_at(player, *TABLES[0], 1)
    while moves(stored_match(player)) == moves(before):
        assert player.step() in ("cover", "result", "turn", "stage", "question")


@pytest.mark.parametrize("move", ["slow_double_tap", "resting_thumb", "spanning_touch"])
def test_each_of_the_monkeys_clumsy_moves_plays_one_card_and_opens_no_hand(phone, player, move):
    """A short run may never draw them at a moment when they apply."""
    phone.spoil()  # a monkey goes on answering every file chooser
    stage(player, dealt("handmaid", "king", "guard", "princess", "baron", players=3))
    player.open_letter()
    player.choose_move(CARDS["handmaid"])
    player.wait(player.main_button)
    Monkey(player, phone.url, 0).do(move)
    after = stored_match(player)
    assert (len(moves(after)), after.seal_broken) == (1, False)
