"""Adds the unseen marks that keep a word on one line, and a right-to-left name in its place.

They are for drawing only: a screen reader, a file and a terminal get the text without them.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from loveletter.text.phrase import Name, Part, Phrase

from .lettering import WIDE, joined_pairs, language_of

_JOINER, _ISOLATE, _END_ISOLATE = "\u2060", "\u2068", "\u2069"
_RTL = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_RTL_WORDS = re.compile(f"[{_RTL}](?:[ \u200c\u200d]?[{_RTL}])*")
_HIRAGANA, _KATAKANA, _HAN = "\u3041-\u309f", "\u30a1-\u30ff", "\u3400-\u9fff"
# A particle stays with its word and a number with its counter, whatever fills the blank.
_ALWAYS_JOINED = re.compile(
    f"[^{_HIRAGANA}\\s、。！？：][{_HIRAGANA}]|[0-9][{_KATAKANA}{_HAN}]|[{_KATAKANA}字][0-9]|\\w[了的著着們们]"
    f"|[一兩两這这那不][{_HAN}]"
)
_BEFORE_A_COUNTER = re.compile(f"(?<=[0-9]) (?=[{_HAN}])")
_WITHIN_A_NAME = re.compile(
    f"(?<={WIDE.pattern})(?=\\w)|(?<=\\w)(?={WIDE.pattern})|(?<=[-・·])(?=\\w)|(?<=[\u0e01-\u0eff])(?=[เ-ไເ-ໄ])"
)
_LONGEST_UNBROKEN = 12
"""A longer name may not fit a line, and is better broken at a space than anywhere."""
_CLOSING = "、。，！？：；）」』》”…"
_PIECE = re.compile(
    f"[（「『《“]*(?:{WIDE.pattern}|(?:(?!{WIDE.pattern})[^ \n{_JOINER}])+)"
    f"(?:[{_CLOSING}]|{_JOINER}(?:{WIDE.pattern}|(?:(?!{WIDE.pattern})[^ \n{_JOINER}])+))* *"
)


def marked(value: str) -> str:
    if value.isascii() and not isinstance(value, Phrase):
        return value
    if isinstance(value, Phrase):
        return "".join(shown for shown, _ in marked_parts(value))
    # A name by itself has its room to itself, and wraps only if it must.
    return _isolated(value) if isinstance(value, Name) else _marked(value, language_of(), "")


def marked_parts(phrase: Phrase) -> Iterator[tuple[str, Part]]:
    language, before = language_of(phrase), ""
    for part in phrase.parts:
        words, meaning = part
        yield (_whole(words) if isinstance(meaning, Name) else _marked(words, language, before)), part
        before = words[-1]


def pieces(value: str) -> list[str]:
    """What a line may end after."""
    return _PIECE.findall(marked(value))


@lru_cache(maxsize=2048)
def _marked(words: str, language: str, before: str) -> str:
    if WIDE.search(before + words):
        joined, pairs = joined_pairs(language), zip((before or " ") + words, words, strict=False)
        words = "".join(
            _JOINER * (first + second in joined or bool(_ALWAYS_JOINED.match(first + second))) + second
            for first, second in pairs
        )
        words = _BEFORE_A_COUNTER.sub(f"\u00a0{_JOINER}", before + words).removeprefix(before)
    return _RTL_WORDS.sub(f"{_ISOLATE}\\g<0>{_END_ISOLATE}", words)


@lru_cache(maxsize=64)
def _whole(name: str) -> str:
    spaced = name.replace(" ", "\u00a0") if len(name) <= _LONGEST_UNBROKEN else name
    return _isolated(_WITHIN_A_NAME.sub(_JOINER, spaced))


def _isolated(name: str) -> str:
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if _RTL_WORDS.search(name) else str(name)
