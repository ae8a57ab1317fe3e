"""The eight cards, as the loading screen teaches them during a slow first visit."""

from collections.abc import Collection

from loveletter.engine.editions import CLASSIC
from loveletter.text.words import words_for
from loveletter.ui.pictures import bitmap

_PIXELS = 300


def lesson(languages: Collection[str]) -> list[dict[str, object]]:
    return [
        {
            "value": value,
            "picture": bitmap(f"portraits/{card.name}", _PIXELS),
            "words": {
                say.language: {
                    "name": say.card(card),
                    "copies": str(say("help.copies", count=copies)),
                    "rule": str(say.rule(card, CLASSIC)),
                }
                for say in map(words_for, languages)
            },
        }
        for card, value, copies in CLASSIC.printings
    ]
