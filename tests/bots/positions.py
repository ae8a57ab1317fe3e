"""Positions for the bots' tests."""

from random import Random

from loveletter.bots import choose
from loveletter.engine import Deal, Round
from tests.engine.arrange import GUARD, PRIEST, after, arranged, play, random_round


def decisions(edition, players, count):
    """Every position with a move to make, in `count` rounds played at random."""
    rng = Random(players)
    return [round_ for _ in range(count) for round_ in random_round(edition, players, rng)[:-1]]


def having_seen(theirs, hand):
    """Seat 0 has looked at the other's card with a Priest, and now holds `hand`."""
    round_ = arranged([[PRIEST, hand[0]], [theirs]], draws=[GUARD, hand[1]])
    return after(round_, play(PRIEST, 1), play(GUARD, 0, guess=PRIEST))


def view_of(round_):
    return round_.seat_view(round_.turn)


def moves_of(level, round_, seeds=5):
    """What the bot plays here, with one seed or another."""
    return {choose(level, view_of(round_), Random(seed)) for seed in range(seeds)}


def cards_of(level, round_):
    return {move.card for move in moves_of(level, round_)}


def played_out(edition, levels, number):
    """A round among bots: before the first move, and after each."""
    rng = Random(number)
    rounds = [Round.dealt(Deal.shuffled(edition, len(levels), rng, number % len(levels)))]
    while not rounds[-1].over:
        rounds.append(rounds[-1].after(choose(levels[rounds[-1].turn], view_of(rounds[-1]), rng)))
    return rounds


def share_won(edition, levels, count):
    """By seat 0."""
    results = [played_out(edition, levels, number)[-1].winners for number in range(count)]
    return sum(winners.count(0) / len(winners) for winners in results if winners) / count
