"""Text. A player's name only ever reaches the screen through here, as plain text."""

import re
from typing import Any

import flet as ft

from loveletter.engine import Card
from loveletter.text.phrase import Name, Phrase

from .. import glyphs
from ..context import UiContext
from ..layout import unbroken
from ..theme import FAMILIES, GOLD, PALE_GOLD, Face, accent

CENTRE = ft.TextAlign.CENTER
_WIDE = re.compile("[\u2e80-\ud7a3]")


def text(
    value: str, size: float = 15, colour: str | None = None, face: Face = Face.BODY, **more: Any
) -> ft.Text:
    weight = _weight(value) if face in (Face.NAME, Face.HEADLINE_NAME) and size > 14 else None
    return ft.Text(str(value), size=size, color=colour, theme_style=face.value, weight=weight, **more)


def _weight(name: str) -> ft.FontWeight | None:
    """The font that has every Chinese name has one weight, which Flutter must thicken."""
    return ft.FontWeight.W_700 if _WIDE.search(name) else None


def ornament(ui: UiContext, value: str, size: float, colour: str | None = None, **more: Any) -> ft.Text:
    """A glyph or a figure that is part of a picture, and so keeps its size when text is enlarged."""
    return text(
        value, size / ui.layout.text_scale, colour, Face.BOLD, text_align=CENTRE, no_wrap=True, **more
    )


def bold_for(value: str) -> Face:
    parts = value.parts if isinstance(value, Phrase) else [(value, value)]
    return Face.NAME if any(isinstance(meaning, Name) for _, meaning in parts) else Face.BOLD


def label(value: str, **more: Any) -> ft.Control:
    return text(value, 13, GOLD, **more)


def with_icon(name: str, value: str, size: float, colour: str, **more: Any) -> ft.Text:
    return text(f"{glyphs.icon(name)} {value}", size, colour, semantics_label=str(value), **more)


def sentence(
    phrase: Phrase, size: float = 15, colour: str | None = None, face: Face = Face.BODY, **more: Any
) -> ft.Text:
    """With names in bold, and each card in its own colour and on one line."""
    latin, chinese = FAMILIES[Face.HEADLINE_NAME if face is Face.HEADLINE else Face.NAME]
    spans = []
    for words, meaning in phrase.parts:
        if isinstance(meaning, Card):
            spans.append(
                ft.TextSpan(unbroken(words), ft.TextStyle(color=accent(meaning)), semantics_label=words)
            )
        elif meaning:
            spans.append(
                ft.TextSpan(
                    words,
                    ft.TextStyle(
                        weight=_weight(words) if size > 14 else None,
                        font_family=latin,
                        font_family_fallback=[chinese],
                    ),
                )
            )
        else:
            spans.append(ft.TextSpan(words))
    return text("", size, colour, face, spans=spans, **more)


def headline_size(ui: UiContext, value: str, width: float) -> float:
    size = 38 if ui.layout.form == "tablet" else 30
    one_line = ui.layout.fit(value, size, width, least=22 if ui.layout.height >= 600 else 18)
    return (
        one_line if ui.layout.lines(value, one_line, width) == 1 else ui.layout.fit(value, 22, width, 2, 16)
    )


def headline(ui: UiContext, phrase: Phrase, width: float) -> ft.Control:
    size = headline_size(ui, phrase, width)
    words = sentence(phrase, size, PALE_GOLD, Face.HEADLINE, text_align=CENTRE, width=width)
    return as_heading(words)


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
