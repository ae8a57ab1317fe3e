"""A guess or a duel as it is asked. It is made from the play alone, and so cannot tell the answer."""

from loveletter.engine import Play
from loveletter.table.question import Asks
from loveletter.text.log import Narrator
from loveletter.text.phrase import Phrase

from .beats import ABOVE, Picture, StageCard


def question(seat: int, play: Play, asks: Asks, narrator: Narrator) -> Picture:
    say, (target,) = narrator.words, play.targets
    names = {"player": narrator.names[seat], "target": narrator.names[target]}
    if asks == "guess":
        assert play.guess is not None
        headline = say("stage.guess", **names, guess=narrator.guess(play.guess))
        return Picture.aimed(play.card, seat, target).saying(headline, Phrase())
    rule = say("stage.duel.higher" if asks == "higher_loses" else "stage.duel.lower")
    return Picture.between(play.card, seat, seat, target).saying(say("stage.duel", **names), rule)


def enlarged(picture: Picture, seat: int, play: Play, narrator: Narrator) -> Picture:
    """The played card makes way for what was guessed, or for the two that duel. The asked card is last."""
    guessed = () if play.guess is None else narrator.edition.valued(play.guess)
    places: tuple[int, ...]
    if guessed:
        places, owners = (ABOVE, len(guessed)), (*(None for _ in guessed), *play.targets)
    else:
        places, owners = (0, ABOVE, 1), (seat, *play.targets)
    cards = (
        *(card._replace(place=place) for card, place in zip(picture.cards, places, strict=True)),
        *(StageCard(card, place, seat) for place, card in enumerate(guessed)),
    )
    lead = narrator.words("stage.played", player=narrator.names[seat], card=play.card)
    return picture._replace(cards=cards, owners=owners, pointing=False, lead=lead)
