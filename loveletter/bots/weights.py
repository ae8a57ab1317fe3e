"""The evaluator's weights. `python -m tools.tune_bots` finds them and prints `TUNED`."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are the round guesses that tuning starts from."""

    showdown: float = 0.7
    """With each card in the pile, the cards now in hand are this much less likely to decide the round."""
    caution: float = 0.25
    """The chance that staying in is enough, because the others put themselves out."""
    protection: float = 0.35
    exposure: float = 0.4
    """How much of the danger comes true, when an opponent knows one's card."""
    knowledge: float = 0.35
    """How often a card that one has seen is still there to be hit, a turn later."""
    fresh_card: float = 0.0
    """The worth of making an opponent give up the card that they have."""

    # What a card in hand is worth in mid-round, for being high and for what it does.
    high: float = 0.5
    guessing: float = 0.35
    fatal: float = 0.0
    protecting: float = -0.1
    comparing: float = 0.1
    trading: float = 0.0
    discarding: float = -0.1

    # And in an opponent's hand.
    their_high: float = 0.1
    their_fatal: float = -0.3


TUNED = Weights(
    showdown=0.72,
    caution=0.3,
    protection=0.46,
    exposure=0.41,
    knowledge=0.45,
    fresh_card=-0.08,
    high=0.54,
    guessing=0.44,
    fatal=0.03,
    protecting=-0.17,
    comparing=0.19,
    trading=0.12,
    discarding=-0.11,
    their_high=0.13,
    their_fatal=-0.37,
)
