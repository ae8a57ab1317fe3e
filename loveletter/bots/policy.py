"""The rollout policy: imagined players follow their habits, and act only on what they would know."""

from collections.abc import Sequence
from math import factorial

from .bitsets import seats_in
from .determinisation import Determinisation
from .habits import KNOWN, ONESELF, STRANGER, TWO_STRANGERS, Marked, habit, stage_of
from .rollout import Rollout

_SHOWDOWN_RANK = 0.7
"""At the very end, a card that beats this share of the deck is kept although everybody knows it."""
_HIGH_GUESS_BIAS = 1 / 32
"""For each point of value: enough that a player who only counts cards names the higher of two."""
_FINE_ROLL = factorial(7)
"""A roll's low digits pick the target. This is divisible by any number of opponents."""


def take_turn(rollout: Rollout, me: int, deal: Determinisation) -> None:
    """Play the next player's whole turn. Opponents sometimes err, and I always take the best option."""
    new = rollout.begin_turn()
    rules, hands, seen_by, seat = rollout.rules, rollout.hands, rollout.seen_by, rollout.mover
    if rules.falls[hands[seat]][new]:
        rollout.fall(new)
        return
    bit, pile = 1 << seat, len(rollout.pile)
    opponents = rollout.still_in & ~bit
    exposed = opponents & ~rollout.protected
    marked: Marked = "nobody"
    if rollout.mark == seat:
        marked = "oneself"
    elif rollout.mark is not None:
        marked, exposed = "opponent", exposed & 1 << rollout.mark

    known, strangers = None, exposed  # of the hands that this player knows, only the highest is considered
    for other in seats_in(exposed):
        if seen_by[other] & bit:
            strangers &= ~(1 << other)
            if known is None or hands[other] > hands[known]:
                known = other

    best, second_best, chance = habit(
        rules,
        stage_of(rollout.still_in.bit_count(), pile),
        hands[seat],
        new,
        seen_by[seat] & opponents != 0,
        None if known is None else hands[known],
        min(strangers.bit_count(), 2),
        marked,
    )
    roll = deal.rolls[pile]
    card, kept, whom = best if seat == me or roll < chance else second_best
    takes_guess = rules.takes_guess[card]

    targets: Sequence[int] = ()
    guess = None
    if whom == STRANGER:
        choices = seats_in((takes_guess and strangers & rollout.suspects) or strangers)
        targets = (choices[int(roll * _FINE_ROLL) % len(choices)],)
    elif whom == KNOWN and known is not None:
        targets = (known,)
        if takes_guess and rules.values[hands[known]] in rules.edition.guesses:
            guess = rules.values[hands[known]]
    elif whom == ONESELF:
        targets = (seat,)
    elif whom == TWO_STRANGERS:
        choices = seats_in(strangers)
        first = int(roll * _FINE_ROLL) % len(choices)
        targets = (choices[first], choices[first - 1])
    if takes_guess and targets and guess is None:
        guess = _likeliest_value(rollout, card, kept, targets[0], reads=seat == me or deal.opponents_read)
    rollout.play(card, kept, targets, guess)
    follow_up(rollout)


def follow_up(rollout: Rollout) -> None:
    """Make the further decision that the last card asks for, if there is one."""
    if rollout.to_keep_from:
        highest, *others = sorted(rollout.to_keep_from, reverse=True)
        rollout.keep(highest, others)
    elif (seat := rollout.asked) is not None:
        rules, card = rollout.rules, rollout.hands[seat]
        wins_showdown = len(rollout.pile) <= 1 and rules.ranks[card] >= _SHOWDOWN_RANK
        rollout.answer(seat, redraw=not (rules.fatal[card] or wins_showdown))


def _likeliest_value(rollout: Rollout, card: int, kept: int, target: int, *, reads: bool) -> int:
    rules, hidden, likelihoods = rollout.rules, rollout.hidden, rollout.likelihoods[target]
    lowest = 0 if rollout.pile else rules.values[kept]  # at the very end, a lower card is no danger
    highest = rules.edition.guesses[-1]
    by_value = [0.0] * (highest + 1)
    for theirs, value in rules.guessable:
        if likelihoods[theirs] and value >= lowest:
            count = hidden[theirs] - (theirs == kept) - (theirs == card)
            by_value[value] += count * (likelihoods[theirs] if reads else 1 + value * _HIGH_GUESS_BIAS)
    best = max(by_value)
    return by_value.index(best) if best else highest
