"""Finds where a line of Chinese or Japanese must not end, so that the app needs no dictionary."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

import budoux

_LETTERS = re.compile("[々\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff]+")
_PARSERS = {
    "ja": budoux.load_default_japanese_parser,
    "zh-CN": budoux.load_default_simplified_chinese_parser,
    "zh": budoux.load_default_traditional_chinese_parser,
}
_LONGEST_LABEL = 3


def joined_pairs(language: str, sentences: Mapping[str, str], known: str) -> str:
    """Each two characters that stand within one word in these sentences, at least as often as in two.

    `known` are words that the translator vouches for.
    """
    load = _PARSERS.get(language) or _PARSERS.get(language.split("-")[0])
    if not load:
        return ""
    parser, certain = load(), set(_pairs(known))
    within, across = Counter[str](), Counter[str]()
    for key, sentence in sentences.items():
        if len(sentence) <= _LONGEST_LABEL or re.fullmatch(r"card\.\w+", key):
            certain.update(_pairs(sentence))
        words = parser.parse(re.sub(r"\{\w+\}", "Ada", sentence))
        within.update(pair for word in words for pair in _pairs(word))
        across.update(first[-1] + second[0] for first, second in pairwise(words))
    # Hiragana are mostly endings, which must never be cut off.
    certain.update(pair for pair in within if within[pair] >= across[pair] or "\u3041" <= pair[1] <= "\u309f")
    if language != "ja":
        certain |= _inseparable(" ".join(sentences.values()))
    return " ".join(sorted(certain))


def _inseparable(text: str) -> set[str]:
    """Words that BudouX does not know, such as 牌庫, whose characters seldom come without each other."""
    singles, found = Counter(text), set()
    for pair, count in Counter(_pairs(text)).items():
        rarer, commoner = sorted(singles[character] for character in pair)
        if count > 2 and 3 * count >= rarer and 12 * count >= commoner:
            found.add(pair)
    return found


def _pairs(text: str) -> list[str]:
    return [first + second for run in _LETTERS.findall(text) for first, second in pairwise(run)]
