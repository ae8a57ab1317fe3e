"""Text that remembers which stretches are cards and players' names, so that a screen can set them off."""

from collections.abc import Iterable
from typing import Self

from loveletter.engine import Card, Edition


class Name(str):
    """A player's name. It is only ever put into a sentence, never read as one."""


class You(Name):
    """In place of the name of the one person at a table of bots. Sentences bend their grammar to it."""


Part = tuple[str, Card | Name | None]


class Phrase(str):
    parts: tuple[Part, ...]
    language: str
    """The tag of the language that it is in, or empty."""
    edition: Edition | None
    """The edition whose names its cards have."""

    def __new__(cls, parts: Iterable[Part] = (), language: str = "", edition: Edition | None = None) -> Self:
        kept = tuple(part for part in parts if part[0])
        phrase = super().__new__(cls, "".join(text for text, _ in kept))
        phrase.parts, phrase.language, phrase.edition = kept, language, edition
        return phrase

    @classmethod
    def joined(cls, phrases: Iterable["Phrase"], separator: str) -> Self:
        parts: list[Part] = []
        language, edition = "", None
        for phrase in filter(None, phrases):
            language, edition = language or phrase.language, edition or phrase.edition
            parts += [(separator if parts else "", None), *phrase.parts]
        return cls(parts, language, edition)
