"""Seeded contests that catch a broken bot. `loveletter arena` measures the finer differences."""

import pytest

from tests.bots.positions import share_won
from tests.engine.arrange import CLASSIC, EDITION_2019, ORIGINAL, PREMIUM


@pytest.mark.parametrize(
    ("edition", "levels", "rounds", "least"),
    [
        (CLASSIC, ["easy", "random"], 400, 0.6),
        (CLASSIC, ["normal", "random"], 600, 0.69),
        (CLASSIC, ["normal", "random", "random", "random"], 400, 0.42),
        (CLASSIC, ["normal", "easy"], 600, 0.53),
        (CLASSIC, ["hard", "normal"], 400, 0.52),
        (EDITION_2019, ["hard", "random"], 30, 0.6),
        (EDITION_2019, ["normal", "random"], 300, 0.68),
        (ORIGINAL, ["normal", "easy"], 600, 0.51),
        (ORIGINAL, ["hard", "random"], 40, 0.58),
        (PREMIUM, ["normal", "random", "random", "random", "random"], 120, 0.33),
    ],
    ids=lambda value: ",".join(value) if isinstance(value, list) else None,
)
def test_the_better_bot_wins_more(edition, levels, rounds, least):
    assert share_won(edition, levels, rounds) > least
