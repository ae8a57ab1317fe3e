"""What the stage is made of."""

from typing import Literal, NamedTuple

from loveletter.engine import Card
from loveletter.table.scenes import Glimpse
from loveletter.text.phrase import Phrase
from loveletter.text.words import Words

from ...requests import Sound

Stamp = Literal[
    "out", "miss", "hit", "tie", "seen", "discarded", "kept", "protected", "marked", "backed", "won"
]
Mood = Literal["calm", "out", "princess", "won"]
ABOVE = -1
"""The place of a played card that makes way for its question."""


class StageCard(NamedTuple):
    face: Card | None
    """None while it lies face down."""
    place: int
    """From the left, or ABOVE."""
    seat: int | None
    """Where it comes from."""
    stamp: Stamp | None = None
    leaning: bool = False
    replaced: bool = False
    """A newly drawn card lies behind it."""
    sum: str = ""
    """What it counts as in a showdown, if that is not its value."""


class Picture(NamedTuple):
    cards: tuple[StageCard, ...]
    """In the same order in every beat, so that each can be seen to move."""
    owners: tuple[int | None, ...]
    """The name under each place. A place without one holds a smaller card."""
    headline: Phrase = Phrase()
    detail: Phrase = Phrase()
    mood: Mood = "calm"
    pointing: bool = False
    """The first card is aimed at the others."""
    lead: Phrase = Phrase()
    """It stands beside the card that lies ABOVE. Such a picture takes all the room that it can."""

    @classmethod
    def aimed(cls, card: Card, seat: int, *targets: int) -> "Picture":
        backs = (StageCard(None, place, target) for place, target in enumerate(targets, 1))
        return cls((StageCard(card, 0, seat), *backs), (seat, *targets), pointing=bool(targets))

    @classmethod
    def between(cls, card: Card, seat: int, left: int, right: int) -> "Picture":
        cards = (StageCard(None, 0, left), StageCard(card, 1, seat), StageCard(None, 2, right))
        return cls(cards, (left, None, right))

    def changed(self, index: int, card: StageCard) -> "Picture":
        return self._replace(cards=(*self.cards[:index], card, *self.cards[index + 1 :]))

    def stamped(self, index: int, stamp: Stamp, face: Card | None = None) -> "Picture":
        card = self.cards[index]
        return self.changed(index, card._replace(stamp=stamp, face=face or card.face))

    def saying(self, headline: Phrase, detail: Phrase, mood: Mood = "calm") -> "Picture":
        return self._replace(headline=headline, detail=detail, mood=mood)


class Flight(NamedTuple):
    """Something that travels from the stage to a seat as a beat begins."""

    what: Card | Literal["back", "heart"]
    seat: int


class Presence(NamedTuple):
    """A rival, as the stage shows them."""

    seat: int
    rival: str
    face: Literal["", "pleased", "dismayed"] = ""
    says: str = ""
    """The occasion of their words, if they speak."""

    @property
    def portrait(self) -> str:
        return f"rivals/{self.rival}-{self.face}".removesuffix("-")

    def words(self, say: Words) -> Phrase:
        return say(f"rival.{self.rival}.says.{self.says}") if self.says else Phrase()


class Beat(NamedTuple):
    kind: Literal["question", "waiting", "answer", "settled", "showdown", "verdict"]
    picture: Picture
    glimpse: Glimpse
    """The seats as they stand during this beat."""
    seconds: float
    sound: Sound | None = None
    announcement: str = ""
    flights: tuple[Flight, ...] = ()
    rival: Presence | None = None

    @property
    def rests(self) -> bool:
        """A last picture: where a touch jumps to, and all that reduced motion shows."""
        return self.kind in ("waiting", "settled", "verdict")
