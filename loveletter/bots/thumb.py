"""The numbers in the rules of thumb. `python -m tools.tune_bots` finds them and prints `TUNED`."""

from typing import NamedTuple


class Thumb(NamedTuple):
    """The defaults are the round guesses that tuning starts from."""

    showdown: float = 0.75
    """With each card in the pile, the cards now in hand are this much less likely to decide the round."""
    caution: float = 0.15
    """The chance that staying in is enough, because the others put themselves out."""
    protection: float = 0.3
    exposure: float = 0.4
    """How much of the danger comes true, when an opponent knows one's card."""
    knowledge: float = 0.3
    """How often a card that one has seen is still there to be hit, a turn later."""
    fresh_card: float = 0.0
    """The worth of making an opponent give up the card that they have."""

    # What a card in hand is worth in mid-round, for being high and for what it does.
    high: float = 0.4
    guessing: float = 0.4
    fatal: float = -0.1
    protecting: float = 0.0
    comparing: float = 0.2
    trading: float = 0.0
    discarding: float = 0.0

    # And in an opponent's hand.
    their_high: float = 0.0
    their_fatal: float = -0.2


TUNED = Thumb()
