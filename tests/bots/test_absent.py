"""A seat that sits a round out changes nothing for the bots but the numbers of the others."""

from random import Random

import pytest

from loveletter.bots import choose
from loveletter.bots.appraisal import appraise
from loveletter.bots.rivals import RIVALS, rival_move
from loveletter.engine import Deal, Play, Round
from loveletter.engine.views import Score
from tests.bots.positions import view_of
from tests.bots.shadow import check_rollout
from tests.engine.arrange import CLASSIC, EDITION_2019, PREMIUM, random_round

GOAL = 4
each_table = pytest.mark.parametrize(
    ("edition", "seats"),
    [(CLASSIC, (1, 3)), (CLASSIC, (0, 2, 5, 7)), (EDITION_2019, (1, 2, 6)), (PREMIUM, (0, 2, 3, 5, 6))],
)


def moved(move, seats):
    if not isinstance(move, Play):
        return move
    look = None if move.look is None else seats[move.look]
    return move._replace(targets=tuple(seats[target] for target in move.targets), look=look)


def pairs(edition, seats, count):
    """Each view of random rounds, and the same at a table of eight. The absent are at match point."""
    rng, absent = Random(0), tuple(seat for seat in range(8) if seat not in seats)
    tokens = tuple(place % GOAL for place in range(len(seats)))
    spread = tuple(GOAL - 1 if seat in absent else tokens[seats.index(seat)] for seat in range(8))
    for _ in range(count):
        *rounds, last = random_round(edition, len(seats), rng)
        wide = Round.dealt(last.deal._replace(players=8, starter=seats[last.deal.starter], absent=absent))
        for round_, move in zip(rounds, last.moves, strict=True):
            yield (
                view_of(round_)._replace(score=Score(GOAL, tokens)),
                view_of(wide)._replace(score=Score(GOAL, spread)),
            )
            wide = wide.after(moved(move, seats))


@each_table
def test_the_moves_are_those_of_a_table_without_the_empty_seats(edition, seats):
    for number, (narrow, wide) in enumerate(pairs(edition, seats, 3)):
        rival = RIVALS[number % len(RIVALS)]
        assert rival_move(rival, wide, Random(0)) == moved(rival_move(rival, narrow, Random(0)), seats)
        assert choose("normal", wide, Random(0)) == moved(choose("normal", narrow, Random(0)), seats)


@each_table
def test_the_appraisals_are_too(edition, seats):
    for narrow, wide in list(pairs(edition, seats, 1))[::-3]:
        one, other = (appraise(view, view.legal_moves[-1], Random(0)) for view in (narrow, wide))
        assert (other.best.move, other.verdict) == (moved(one.best.move, seats), one.verdict)
        assert (other.best.chance, other.played.chance) == pytest.approx((one.best.chance, one.played.chance))


@pytest.mark.parametrize("absent", [(0, 2, 3, 5), (1, 4, 5), (0, 3)])
def test_a_premium_play_off_is_imagined_by_the_rules_and_played_to_its_end(absent):
    """It has fewer players than any other round of that edition."""
    rng = Random(0)
    round_ = Round.dealt(Deal.shuffled(PREMIUM, 6, rng, min({*range(6)} - {*absent}), absent=absent))
    while not round_.over:
        assert check_rollout(round_, rng)
        view = view_of(round_)._replace(score=Score(GOAL + 1, (GOAL,) * 6))
        round_ = round_.after(choose("hard" if len(round_.moves) % 3 == 0 else "normal", view, rng))
