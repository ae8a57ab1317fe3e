"""Plays a rollout to its end, and scores it for the seat that is searching."""

from collections.abc import Mapping
from dataclasses import dataclass

from .bitsets import seats_in
from .determinisation import Determinisation
from .policy import follow_up, take_turn
from .rollout import Rollout
from .rules import dot

# A player's strength when a rollout stops early: round figures, near to what playing on gives.
_HIGH_CARD, _GUESS_IN_HAND, _SEEN, _PROTECTED, _BONUS = 1.4, 0.5, 0.65, 1.5, 0.15
_RANK_POWER = 4
"""Only the very highest cards are much help so far from the showdown."""
_SURVIVORS = 1.5
"""This many players last until the showdown for each one who wins it."""


@dataclass(slots=True)
class Outcome:
    reward: float
    """What the win and the cards' tokens are worth to me, by the stakes."""
    win_chance: float
    """The chance of being among the winners."""
    turns: int


def play_out(rollout: Rollout, me: int, deal: Determinisation) -> Outcome:
    """A crowded round with far to go is estimated after my next turn: the rest would be mostly luck."""
    turns = 0
    follow_up(rollout)
    while not rollout.over:
        if not rollout.still_in >> me & 1 and not rollout.bets:
            if rollout.stakes.even:
                return Outcome(_token_lead(rollout), 0.0, turns)
            return _estimate(rollout, me, turns)
        take_turn(rollout, me, deal)
        turns += 1
        if rollout.mover == me and 2 < rollout.still_in.bit_count() <= len(rollout.pile):
            return _estimate(rollout, me, turns)
    winners = rollout.end()
    return Outcome(rollout.stakes.worth(winners) + _token_lead(rollout), float(me in winners), turns)


def _token_lead(rollout: Rollout) -> float:
    return sum(map(rollout.stakes.tokens.__getitem__, rollout.earners)) if rollout.earners else 0.0


def _estimate(rollout: Rollout, me: int, turns: int) -> Outcome:
    rules, hands, still_in, stakes = rollout.rules, rollout.hands, rollout.still_in, rollout.stakes
    high = _HIGH_CARD * still_in.bit_count() / len(rollout.pile)
    strengths = {
        seat: (
            1
            + high * rules.ranks[hands[seat]] ** _RANK_POWER
            + _GUESS_IN_HAND * rules.takes_guess[hands[seat]]
        )
        * (_SEEN if rollout.seen_by[seat] & still_in & ~(1 << seat) else 1)
        * (_PROTECTED if rollout.protected >> seat & 1 else 1)
        * (1 + _BONUS * rollout.bonuses[seat])
        for seat in seats_in(still_in)
    }
    total = sum(strengths.values())
    win_chance = strengths.get(me, 0.0) / total
    reward = _token_lead(rollout)
    reward += (
        win_chance if stakes.even else sum(stakes.wins[seat] * strengths[seat] for seat in strengths) / total
    )
    if rollout.claims or rollout.insured or rollout.bets:
        reward += _lead_to_come(rollout, {seat: strength / total for seat, strength in strengths.items()})
    return Outcome(reward, win_chance, turns)


def _lead_to_come(rollout: Rollout, win_chances: Mapping[int, float]) -> float:
    """The lead that I can expect from the cards' tokens that are not settled yet."""
    tokens = [0.0] * len(rollout.hands)
    for seat in seats_in(rollout.claims & rollout.still_in):
        tokens[seat] += _SURVIVORS * win_chances[seat]
    for seat in seats_in(rollout.insured & rollout.still_in):
        tokens[seat] += 1 - _SURVIVORS * win_chances[seat]
    for seat, target in rollout.bets:
        tokens[seat] += win_chances.get(target, 0.0)
    return dot(tokens, rollout.stakes.tokens)
