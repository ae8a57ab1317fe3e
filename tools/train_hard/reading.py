"""The exact odds of Hard's card in a two-player round, for an opponent who knows Hard's policy."""

from collections.abc import Callable

from loveletter.bots.features import KINDS
from loveletter.bots.network import USES

from .arrays import Array, normalised, np
from .rounds import GUARD, Reading, Rounds, Turn

Policy = Callable[[Turn], Array]
"""Gives the chance of each action."""

_DOUBT = 1e-3
"""Added to every chance, since the real Hard also rules out blunders and solves endings."""


def read(rounds: Rounds, at: Array, actions: Array, policy: Policy) -> Reading:
    """Before Hard makes these moves. It keeps either the card that it had or the one that it drew."""
    hard, card = rounds.mover[at], np.where(actions % USES < KINDS, actions % USES, GUARD)
    before, kinds = rounds.likelihoods[at, hard, 1 - hard], np.eye(KINDS)
    is_left = rounds.hidden[at] - kinds[card] - kinds[rounds.hands[at, 1 - hard]] > 0
    had_it = before * is_left
    drew_it = before[np.arange(len(at)), card][:, None] * is_left * (1 - kinds[card])
    weights = np.stack([had_it, drew_it], -1)
    row, kept, is_new = np.nonzero(weights)
    worlds = rounds.copies(at[row])
    worlds.hands[worlds.going, worlds.mover] = np.where(is_new, card[row], kept)
    worlds.decks[worlds.going, worlds.top] = np.where(is_new, kept, card[row])
    weights[row, kept, is_new] *= policy(worlds.turn())[worlds.going, actions[row]] + _DOUBT
    return Reading(at, normalised(np.float32(weights.sum(2))))
