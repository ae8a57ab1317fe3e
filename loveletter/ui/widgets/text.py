"""Text. A player's name only ever reaches the screen through here, as plain text."""

import re
from math import pow
from typing import Any

import flet as ft

from loveletter.engine import Card
from loveletter.text.phrase import Name, Phrase

from .. import glyphs
from ..context import UiContext
from ..fitting import fitted
from ..theme import BODY, FAMILIES, GOLD, HEADLINE, LARGE, NOTE, PALE_GOLD, SMALL, Face, accent

CENTRE = ft.TextAlign.CENTER
_WIDE = re.compile("[\u2e80-\ud7a3]")
_WITHIN_CHINESE = re.compile("(?<=[\u3400-\u9fff])(?=[\u3400-\u9fff])")
_LONGEST_UNBROKEN = 5


def text(
    value: str, size: float = BODY, colour: str | None = None, face: Face = Face.BODY, **more: Any
) -> ft.Text:
    weight = _weight(value) if face in (Face.NAME, Face.HEADLINE_NAME) and size > 14 else None
    return ft.Text(str(value), size=size, color=colour, theme_style=face.value, weight=weight, **more)


def fit(
    ui: UiContext, value: str, face: Face, size: float, room: float, lines: int = 1, least: float = SMALL
) -> float:
    return fitted(value, face, size, room / ui.layout.text_scale, lines, least)


def ornament(
    ui: UiContext, value: str, size: float, colour: str | None = None, face: Face = Face.BOLD, **more: Any
) -> ft.Text:
    """Words or a glyph that are part of a picture, and so keep their size when text is enlarged."""
    return text(value, size / ui.layout.text_scale, colour, face, text_align=CENTRE, no_wrap=True, **more)


def bold_for(value: str) -> Face:
    parts = value.parts if isinstance(value, Phrase) else [(value, value)]
    return Face.NAME if any(isinstance(meaning, Name) for _, meaning in parts) else Face.BOLD


def label(value: str, **more: Any) -> ft.Control:
    return text(value, NOTE, GOLD, **more)


def with_icon(name: str, value: str, size: float, colour: str, **more: Any) -> ft.Text:
    return text(f"{glyphs.icon(name)} {value}", size, colour, semantics_label=str(value), **more)


def unbroken(word: str) -> str:
    """Joined so that no line ends within it, which Chinese would allow."""
    return _WITHIN_CHINESE.sub("\u2060", word) if len(word) <= _LONGEST_UNBROKEN else word


def spans(phrase: Phrase, size: float, face: Face = Face.BODY) -> list[ft.TextSpan]:
    """With names in bold, and each card in its own colour."""
    latin, chinese = FAMILIES[Face.HEADLINE_NAME if face is Face.HEADLINE else Face.NAME]
    found = []
    for words, meaning in phrase.parts:
        if not meaning:
            found.append(ft.TextSpan(words))
            continue
        if isinstance(meaning, Card):
            style = ft.TextStyle(color=accent(meaning))
        else:
            weight = _weight(words) if size > 14 else None
            style = ft.TextStyle(weight=weight, font_family=latin, font_family_fallback=[chinese])
        found.append(ft.TextSpan(unbroken(words), style, semantics_label=words))
    return found


def sentence(
    phrase: Phrase, size: float = BODY, colour: str | None = None, face: Face = Face.BODY, **more: Any
) -> ft.Text:
    return text("", size, colour, face, spans=spans(phrase, size, face), **more)


def headline_size(ui: UiContext) -> float:
    """Enlarged text is let in only as far as a headline is not large enough already."""
    return (LARGE if ui.layout.form == "tablet" else HEADLINE) / pow(ui.layout.text_scale, 0.7)


def headline(ui: UiContext, phrase: Phrase) -> ft.Text:
    most = headline_size(ui)
    size = fit(ui, phrase, Face.HEADLINE, most, ui.room, least=0)
    if size < most * (0.88 if ui.layout.form == "tablet" else 0.74):
        size = fit(
            ui, phrase, Face.HEADLINE, most * (0.9 if ui.layout.form == "tablet" else 0.74), ui.room, 2
        )
    return sentence(phrase, size, PALE_GOLD, Face.HEADLINE, text_align=CENTRE)


def spoken(content: ft.Control, description: str) -> ft.Control:
    """One sentence for a screen reader, in place of a picture's parts. An empty one hides it."""
    return ft.Semantics(
        content=content, label=str(description) or None, container=bool(description), exclude_semantics=True
    )


def as_heading(content: ft.Control) -> ft.Control:
    return ft.Semantics(content=content, header=True, container=True)


def announced(content: ft.Control) -> ft.Control:
    """A screen reader reads it unasked, so it must hold no secret."""
    return ft.Semantics(content=content, live_region=True, container=True)


def _weight(name: str) -> ft.FontWeight | None:
    """The font that has every Chinese name has one weight, which Flutter must thicken."""
    return ft.FontWeight.W_700 if _WIDE.search(name) else None
