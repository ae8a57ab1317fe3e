"""Rollouts follow the engine's rules, and start from deals that could be the real one."""

from collections import Counter
from copy import copy
from itertools import islice
from random import Random

import pytest

from loveletter.bots import memory, policy
from loveletter.bots.determinisation import determinisations
from loveletter.bots.memory import Memory
from loveletter.bots.outcome import play_out
from loveletter.bots.rollout import Rollout
from loveletter.bots.rules import rules_of
from loveletter.engine import EDITIONS, Play, Round
from tests.bots.positions import decisions, view_of
from tests.bots.shadow import Shadowed, check_rollouts
from tests.engine.arrange import CLASSIC, EDITION_2019, PREMIUM, TABLES

ROUNDS = 8
"""For each number of players."""

each_edition = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)


@each_edition
def test_every_imagined_move_is_legal_and_has_the_engines_result(edition):
    made = [pair for players in edition.goals for pair in check_rollouts(edition, players, ROUNDS)]
    assert {move.card for _, move in made if isinstance(move, Play)} == set(edition.cards)
    assert {round_.pending for round_, _ in made} - {None} == {
        card for card in edition.cards if card.follow_up
    }


def test_every_field_of_a_round_is_compared():
    rollout = Shadowed(decisions(CLASSIC, 2, 1)[0], Random(0))
    history = {"deal", "moves", "events"}
    assert set(Round._fields) == {*rollout.real_state(), *history, "legal_moves"}


@each_edition
def test_a_finished_rollouts_reward_is_the_engines_share_and_lead_in_tokens(edition):
    rng, players, endings = Random(0), min(edition.goals), 0
    for round_ in decisions(edition, players, 12):
        me, rollout = round_.turn, Shadowed(round_, rng)
        rollout.make(rng.choice(round_.legal_moves))
        outcome, real = play_out(rollout, me, rollout.deal), rollout.real
        if real.over:
            endings += 1
            won = me in real.winners
            earned = [real.tokens[s] - round_.tokens[s] - (s in real.winners) for s in range(players)]
            assert outcome.win_chance == won
            assert outcome.reward == pytest.approx(
                (won / len(real.winners) if real.winners else 1 / players)
                + earned[me]
                - sum(earned) / players
            )
    assert endings > 20


def assert_caught(edition, complaint):
    with pytest.raises(AssertionError, match=complaint):
        for players in edition.goals:
            check_rollouts(edition, players, ROUNDS)


@pytest.mark.parametrize("ignored", ["oneself", "opponent"])
def test_a_planted_disregard_of_the_mark_is_caught(ignored, monkeypatch):
    honest = policy.habit

    def careless(*arguments):
        *others, marked = arguments
        return honest(*others, "nobody" if marked == ignored else marked)

    monkeypatch.setattr(policy, "habit", careless)
    assert_caught(PREMIUM, "illegal")


def test_a_planted_guess_of_a_guard_is_caught(monkeypatch):
    monkeypatch.setattr(policy, "_likeliest_value", lambda *arguments, reads: 1)
    assert_caught(CLASSIC, "illegal")


def test_a_planted_mistake_in_the_order_under_the_pile_is_caught(monkeypatch):
    honest = Rollout.keep
    monkeypatch.setattr(Rollout, "keep", lambda rollout, kept, bottom: honest(rollout, kept, bottom[::-1]))
    assert_caught(EDITION_2019, "pile")


@pytest.mark.parametrize(
    ("table", "blank", "complaint"),
    [("yields_to", None, "winners"), ("token_when_out", False, "discards"), ("swaps", False, "hands")],
)
def test_a_planted_gap_in_the_bots_tables_is_caught(table, blank, complaint, monkeypatch):
    blanked = copy(rules_of(PREMIUM))  # a copy, since habits are cached by their rules
    setattr(blanked, table, [blank] * len(PREMIUM.cards))
    monkeypatch.setattr(memory, "rules_of", lambda edition: blanked)
    assert_caught(PREMIUM, complaint)


@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_a_determinisation_fits_all_that_the_seat_knows(edition, players):
    for round_ in decisions(edition, players, 4):
        known = Memory(view_of(round_))
        odds, index = known.odds(), known.rules.index
        hidden = [*round_.pile, *round_.aside, *(round_.hands[seat][0] for seat in odds)]
        for deal in islice(determinisations(known, Random(0)), 5):
            dealt = [*deal.pile, deal.aside, *(deal.hands[seat] for seat in odds)]
            assert len(deal.pile) == len(round_.pile)
            assert Counter(dealt) <= Counter(index[card] for card in hidden)
            assert all(odds[seat][deal.hands[seat]] for seat in odds)
            for placed, card in zip(known.pile, reversed(deal.pile), strict=True):
                assert placed is None or index[placed] == card
