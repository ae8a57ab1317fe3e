"""The numbers in the rules of thumb. `python -m tools.tune_bots` finds them and prints `TUNED`."""

from typing import NamedTuple


class Thumb(NamedTuple):
    """The defaults are the round guesses that tuning starts from."""

    showdown: float = 0.7
    """With each card in the pile, the cards now in hand are this much less likely to decide the round."""
    caution: float = 0.1
    """What staying in is worth beyond an even share: a careful player outlasts careless ones."""
    protection: float = 0.3
    exposure: float = 0.7
    """How much of the danger comes true, when an opponent knows one's card."""
    knowledge: float = 0.4
    """How often a card that one has seen is still there to be hit, a turn later."""
    fresh_card: float = 0.0
    """The worth of making an opponent give up the card that they have."""

    # What a card in hand is worth in mid-round, for being high and for what it does.
    high: float = 0.3
    guessing: float = 0.2
    fatal: float = -0.1
    protecting: float = 0.1
    comparing: float = 0.0
    trading: float = 0.0
    discarding: float = 0.0


TUNED = Thumb(
    showdown=0.84,
    caution=0.13,
    protection=0.45,
    exposure=0.32,
    knowledge=0.31,
    fresh_card=-0.32,
    high=0.57,
    guessing=0.78,
    fatal=-0.18,
    protecting=-0.77,
    comparing=0.42,
    trading=0.65,
    discarding=0.1,
)
