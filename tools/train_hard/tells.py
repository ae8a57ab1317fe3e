"""A price on first guesses that give a high card away, which rises until they no longer do."""

from loveletter.bots.features import KINDS
from loveletter.bots.network import USES

from .arrays import Array, np
from .rounds import KING, SEATS, Rounds, Turn

MOST_HIGH = 0.4
"""Among the hands that make any one first guess, this share at most may be a King or higher."""
_PACE = 0.004
_FEW = 8
"""A guess that is made fewer times than this in a step moves its price by less."""
_KINDS_OF_GUESS = (SEATS + 1) * 2 * KINDS
_NO_GUESS = _KINDS_OF_GUESS


class Tells:
    """Each price is a Lagrange multiplier."""

    def __init__(self) -> None:
        self._prices = np.zeros(_KINDS_OF_GUESS + 1, np.float32)

    def charge(self, kinds: Array, high: Array) -> Array:
        """What each of these moves pays. The prices then follow what the moves have shown."""
        excess = (high - MOST_HIGH) * (kinds != _NO_GUESS)
        totals, counts = (np.bincount(kinds, part, len(self._prices)) for part in (excess, None))
        self._prices = (self._prices + _PACE * totals / np.maximum(counts, _FEW)).clip(0, 1)
        return self._prices[kinds] * excess


def first_guesses(rounds: Rounds, turn: Turn, actions: Array) -> tuple[Array, Array]:
    """Each move's kind (the table, whether it opens the round, the card named), and if its hand is high."""
    at, me, named = turn.rounds, turn.seats[:, 0], actions % USES - KINDS
    kinds = (rounds.still_in[at].sum(1) * 2 + (me == 0)) * KINDS + named
    is_first = (named >= 0) & (rounds.totals[at, me] == 0)
    return np.where(is_first, kinds, _NO_GUESS), np.maximum(
        rounds.hands[at, me], rounds.decks[at, rounds.top[at]]
    ) >= KING
