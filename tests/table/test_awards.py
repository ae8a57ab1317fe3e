"""Awards are true of their match, and a match's length is about right."""

from collections import Counter
from random import Random

import pytest

from loveletter.engine import CARDS, EDITIONS, Play, Round
from loveletter.table import lengths
from loveletter.table.awards import KINDS, awards
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from tests.staging import NAMES, saved_matches, staged
from tests.table.tabletop import seats, setup_of


def ended(seed, bots=()):
    *_, last = saved_matches(setup_of(bots=bots, goal=4), seed)
    return last


def recount(match):
    """From the cards of a Classic match, without its events."""
    counts, tries = ({kind: Counter() for kind in KINDS} for _ in range(2))
    score = Counter()
    for whole in match.rounds:
        round_, moved = Round.dealt(whole.deal), set()
        for move in whole.moves:
            seat, after = round_.turn, round_.after(move)
            moved.add(seat)
            out = set(round_.still_in) - set(after.still_in)
            counts["unluckiest"].update(out - moved)
            counts["most_wanted"].update(set(move.targets) - {seat})
            counts["untouchable"][seat] += move == Play(CARDS["handmaid"])
            if move.targets and move.card.name == "guard":
                tries["sharpest_guess"][seat] += 1
                counts["sharpest_guess"][seat] += len(out)
            if move.targets and move.card.name == "baron":
                tries["duellist"].update([seat, *move.targets])
                counts["duellist"].update({seat, *move.targets} - out if out else ())
            round_ = after
        counts["survivor"].update(round_.still_in)
        tries["survivor"].update(range(whole.deal.players))
        score.update(round_.winners)
        for winner in match.winners:
            counts["comeback"][winner] = max(counts["comeback"][winner], max(score.values()) - score[winner])
    return counts, tries


def test_every_award_is_true_and_is_one_seats_alone():
    given = set()
    for seed in range(40):
        saved = ended(seed)
        counts, tries = recount(saved.match)
        found = awards(saved)
        assert len({award.kind for award in found}) == len(found) <= 3
        for kind, seat, count, of in found:
            assert (counts[kind].pop(seat), tries[kind][seat]) == (count, of)
            assert count > max([1, *counts[kind].values()])
            given.add(kind)
    assert given == set(KINDS)


def test_what_a_minding_bot_did_earns_the_person_nothing():
    for seed in range(5):
        saved = ended(seed)
        seat = awards(saved)[0].seat
        minded = saved._replace(stand_ins=tuple((number, seat) for number in range(len(saved.match.rounds))))
        assert seat not in [award.seat for award in awards(minded)]


def test_of_two_players_neither_is_the_most_wanted():
    for goal in range(2, 8):
        given = awards(staged(lambda saved: saved.match.winners, NAMES[:2], goal=goal))
        assert "most_wanted" not in [award.kind for award in given]


def test_people_come_before_bots():
    orders = [[award.seat != 0 for award in awards(ended(seed, bots=[1, 2]))] for seed in range(10)]
    assert all(order == sorted(order) for order in orders) and any(len(set(order)) == 2 for order in orders)


@pytest.mark.parametrize(("players", "goal"), [(2, 1), (2, 7), (4, 4), (8, 9)])
def test_the_length_of_a_race_agrees_with_trying_it(players, goal):
    rng, total = Random(0), 0
    for _ in range(1000):
        tokens = [0] * players
        while max(tokens) < goal:
            tokens[rng.randrange(players)] += 1
        total += sum(tokens)
    assert lengths._tokens_given(players, goal) == pytest.approx(total / 1000, rel=0.03)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=str)
def test_a_quick_match_is_shorter_and_so_is_one_against_bots(edition):
    for players in edition.goals:
        setup = Setup(seats(players), edition)
        quick, standard = lengths.quick_goal(setup), lengths.standard_goal(setup)
        assert 0 < lengths.minutes(setup, quick) < lengths.minutes(setup, standard) <= 60
        alone = setup._replace(seats=(Seat(), *[Seat(bot="easy")] * (players - 1)))
        assert lengths.minutes(alone, standard) < lengths.minutes(setup, standard)
