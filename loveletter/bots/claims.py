"""What advice may say. Each claim is a fact that its player could check, and the screens word it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..engine import Card

# fmt: off
Kind = Literal[
    # About the whole position.
    "only", "certain", "lost", "draws",
    # Why the other card is not played.
    "other_fatal", "other_falls", "other_loses", "other_wasted", "other_gives_away",
    # What the played card does.
    "duel", "forces_out", "forces_high", "protects", "sheds", "looks", "looks_to_guess", "tries", "trades_up",
    "redraws_low", "earns", "bonus", "picks", "marks", "bluffs", "harmless",
    # What the kept card is good for.
    "keeps_higher", "keeps_high", "keeps_unguessable", "keeps_shield", "keeps_ambush", "keeps_guess",
    "keeps_earner",
    # The answer to a Bishop.
    "discard_fatal", "exposed",
    # Why this guess, or this player.
    "known", "likeliest", "feared", "forced_clue", "kept_clue", "no_guess", "leader",
    # What is wrong with a move.
    "puts_out", "impossible", "risky_duel", "thin_guess", "known_look",
]
# fmt: on


@dataclass(frozen=True)
class Share:
    """So many out of some hidden cards."""

    count: int
    of: int
    only: Card | None = None
    """Which card they are, if they are all alike."""

    @property
    def is_most(self) -> bool:
        return 2 * self.count > self.of


class Claim(NamedTuple):
    kind: Kind
    card: Card | None = None
    """The one that is played or given up."""
    kept: Card | None = None
    seat: int | None = None
    guess: int | None = None
    share: Share | None = None
    other: Card | None = None
    """A card that is in neither of the player's hands."""
    number: int | None = None


Reason = tuple[Claim, ...]
"""Why this card, and then why this guess or player. It is empty if no simple fact decides."""
