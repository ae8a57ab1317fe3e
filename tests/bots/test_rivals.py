"""Each rival shows its habit more often than a plain bot of its level."""

from itertools import islice
from random import Random

import pytest

from loveletter.bots import choose
from loveletter.bots.blunders import sound_moves
from loveletter.bots.memory import Memory
from loveletter.bots.rivals import RIVALS, rival_move
from loveletter.engine import EDITIONS
from loveletter.engine.views import Score
from tests.bots.positions import decisions, having_seen, view_of
from tests.engine.arrange import BARON, CLASSIC, COUNTESS, GUARD, HANDMAID, KING, play

CAST = {rival.id: rival for rival in RIVALS}
LEADER = 2
VIEWS = [view_of(round_)._replace(score=Score(4, (0, 0, 1, 0))) for round_ in decisions(CLASSIC, 4, 120)]


def plays_it(card, but_not_with=()):
    def wanted(view):
        return (
            [] if {*but_not_with} & {*view.hand} else [move for move in view.legal_moves if move.card is card]
        )

    return wanted


def names_the_highest(view):
    unseen = list(CLASSIC.deck)
    for card in [*view.hand, *sum(view.table.discards, ())]:
        unseen.remove(card)
    guesses = [move for move in view.legal_moves if move.guess == CLASSIC.values[unseen[-1]]]
    return guesses if view.hand == (GUARD, GUARD) else []


def chooses_the_last_to_choose(view):
    plays = [event for event in view.events if hasattr(event, "play") and event.seat != view.seat]
    culprits = [event.seat for event in plays if view.seat in event.play.targets]
    return [move for move in view.legal_moves if culprits and move.targets == (culprits[-1],)]


def chooses_the_leader(view):
    return [move for move in view.legal_moves if view.seat != LEADER and move.targets == (LEADER,)]


def has_a_choice(view, wanted):
    """Blunders apart, the habit may be followed or not."""
    if not wanted(view):
        return False
    sound = {*sound_moves(Memory(view))}
    return bool(sound & {*wanted(view)} and sound - {*wanted(view)})


@pytest.mark.parametrize(
    ("name", "wanted", "least", "most_without"),
    [
        ("pip", plays_it(BARON, but_not_with=[GUARD]), 0.95, 0.8),
        ("odile", names_the_highest, 1, 0.3),
        ("bruno", chooses_the_last_to_choose, 0.7, 0.5),
        ("wren", plays_it(HANDMAID), 1, 0.93),
        ("soren", chooses_the_leader, 0.8, 0.75),
        ("vesper", plays_it(COUNTESS), 0.75, 0.5),
    ],
)
def test_a_habit_shows(name, wanted, least, most_without):
    rival, rng = CAST[name], Random(0)
    chances = list(islice((view for view in VIEWS if has_a_choice(view, wanted)), 60))
    with_habit = sum(rival_move(rival, view, rng) in wanted(view) for view in chances) / len(chances)
    without = sum(choose(rival.level, view, rng) in wanted(view) for view in chances) / len(chances)
    assert with_habit >= least
    assert without <= most_without


def test_there_are_two_at_each_level_and_the_weakest_come_first():
    assert [rival.level for rival in RIVALS] == ["easy", "easy", "normal", "normal", "hard", "hard"]


@pytest.mark.parametrize("name", ["bruno", "wren", "soren", "vesper"])
@pytest.mark.parametrize("other", [HANDMAID, COUNTESS])
def test_a_habit_gives_way_to_a_certain_win(name, other):
    view = view_of(having_seen(KING, [GUARD, other]))
    assert rival_move(CAST[name], view, Random(0)) == play(GUARD, 1, guess=KING)


@pytest.mark.parametrize("rival", RIVALS, ids=CAST)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_move_is_legal_and_only_easy_blunders(edition, rival):
    players = max(edition.goals)
    for round_ in decisions(edition, players, 4)[:: 12 if rival.level == "hard" else 1]:
        view = view_of(round_)._replace(score=Score(9, tuple(range(players))))
        allowed = view.legal_moves if rival.level == "easy" else sound_moves(Memory(view))
        assert rival_move(rival, view, Random(0)) in allowed or (
            rival.level == "hard" and not view.table.pile
        )
