"""Looks sentences up in one language and fills them in."""

from collections.abc import Iterable, Sequence
from functools import cache
from string import Formatter

from loveletter.engine import Card, Edition
from loveletter.engine.editions import CLASSIC, ORIGINAL

from .catalogue import LANGUAGES, device_tags, template
from .phrase import Name, Part, Phrase, You

__all__ = [
    "LANGUAGES",
    "Words",
    "best_language",
    "default_names",
    "default_names_today",
    "home_edition",
    "voice_for",
    "words_for",
]

_COUNTS = range(101)  # enough to meet every plural form of any language
_STOPS = tuple(".!?…。！？")
_DEVICE_TAGS = {tag.lower(): language for tag, language in device_tags(LANGUAGES).items()}


class Words:
    def __init__(self, language: str, edition: Edition | None = None) -> None:
        self.language, self.edition = language, edition

    def of(self, edition: Edition | None) -> "Words":
        """In an edition, a key that ends with its name takes the place of the plain key."""
        return _words(self.language, edition)

    def __contains__(self, key: str) -> bool:
        return template(self.language, key) is not None

    def __call__(self, key: str, /, **facts: object) -> Phrase:
        """The sentence under `key`. A fact named `count` picks the plural form.

        A blank such as `{player:#’s|your}` has one wording for a name, which is at the #, and one for "you".
        """
        count = facts.get("count")
        form = self._form(key, count if isinstance(count, int) else 1)
        parts: list[Part] = []
        for literal, field, wordings, _ in Formatter().parse(form):
            before = next((words for words, _ in reversed(parts) if words), "")
            # A sentence that fills a blank may bring a stop of its own.
            parts.append(
                (
                    literal[1:] if before.endswith(_STOPS) and literal.startswith((".", "。")) else literal,
                    None,
                )
            )
            if field is not None:
                filling = self._parts(facts[field])
                parts += _cased(_worded(filling, wordings) if wordings else filling, parts)
        return Phrase(parts, self.language, self.edition)

    def blanks(self, key: str) -> set[str]:
        """The facts that the sentence under `key` needs."""
        forms = {self._form(key, count) for count in _COUNTS}
        return {field for form in forms for _, field, _, _ in Formatter().parse(form) if field}

    def first(self, *keys: str, **facts: object) -> Phrase:
        """The most particular wording that the language has."""
        return self(next(key for key in keys if key in self), **facts)

    def card(self, card: Card) -> str:
        return self(f"card.{card.name}")

    def spellings(self, card: Card) -> list[str]:
        """Its name, and whatever else this language's files may call it."""
        also = f"card.{card.name}.also"
        return [self.card(card), *(self._form(also).split(",") if also in self else [])]

    def rule(self, card: Card, edition: Edition, length: str = "rule") -> Phrase:
        """`brief` fits on the card; `rule` is the whole of it."""
        return self.of(edition)(f"card.{card.name}.{length}")

    def name(self, typed: str, seat: int) -> Name:
        return Name(typed or self("name.default", number=seat + 1))

    def names(self, typed: Iterable[str]) -> tuple[Name, ...]:
        return tuple(self.name(name, seat) for seat, name in enumerate(typed))

    def listed(self, items: Iterable[object], last: str = "list.and") -> Phrase:
        *most, final = (Phrase(self._parts(item), self.language, self.edition) for item in items)
        return self(last, most=Phrase.joined(most, self("list.comma")), last=final) if most else final

    def paragraph(self, sentences: Iterable[Phrase]) -> Phrase:
        return Phrase.joined(sentences, self("list.sentences", first="", second=""))

    def _form(self, key: str, count: int = 1) -> str:
        own = self.edition and template(self.language, f"{key}.{self.edition.name}", count)
        if (form := own or template(self.language, key, count)) is None:
            raise KeyError(key)
        return form

    def _parts(self, fact: object) -> Sequence[Part]:
        if isinstance(fact, Phrase):
            return fact.parts
        if isinstance(fact, Card):
            return [(self._form(f"card.{fact.name}"), fact)]
        if isinstance(fact, Edition):
            return self(f"edition.{fact.name}").parts
        return [(str(fact), fact if isinstance(fact, Name) else None)]


def _worded(who: Sequence[Part], wordings: str) -> Sequence[Part]:
    for_a_name, for_you = wordings.split("|")
    if len(who) == 1 and isinstance(who[0][1], You):
        return [(for_you, You(for_you) if for_you.islower() and "#" in for_a_name else None)]
    before, mark, after = for_a_name.partition("#")
    return [(before, None), *(who if mark else ()), (after, None)]


def _cased(filling: Sequence[Part], before: Sequence[Part]) -> list[Part]:
    """ "You" has a capital only where it begins a sentence."""
    parts, so_far = list[Part](), "".join(words for words, _ in before)
    for words, meaning in filling:
        if isinstance(meaning, You):
            words = words.capitalize() if f".{so_far}".rstrip().endswith(_STOPS) else words.lower()
        parts.append((words, meaning))
        so_far += words
    return parts


_words = cache(Words)


def words_for(language: str) -> Words:
    return _words(language, None)


def best_language(wanted: Iterable[str]) -> str:
    """The first of a device's languages that we speak. page/loading.js chooses in the same way."""
    for tag in wanted:
        base, *subtags = tag.lower().replace("_", "-").split("-")
        for key in (*(f"{base}-{subtag}" for subtag in subtags), base):
            if key in _DEVICE_TAGS:
                return _DEVICE_TAGS[key]
    return "en"


def voice_for(language: str, voices: Iterable[str]) -> str:
    """The tag of a voice that can read this language, or nothing. The language's own tag comes first."""
    base = language.partition("-")[0]
    able = [tag for tag in voices if tag.lower().replace("_", "-").partition("-")[0] == base]
    return min(able, key=lambda tag: (tag != language, best_language([tag]) != language), default="")


def home_edition(language: str) -> Edition:
    """The one that those who speak it know best."""
    return ORIGINAL if language == "ja" else CLASSIC


def default_names(seat: int) -> list[str]:
    """An unnamed seat's, for checking a file. A new language must not make a stored one wrong."""
    return [words_for(language).name("", seat) for language in ("en", "zh-TW")]


def default_names_today(seat: int) -> list[str]:
    return [words_for(language).name("", seat) for language in LANGUAGES]
