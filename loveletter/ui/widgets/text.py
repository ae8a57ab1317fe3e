"""Text. A player's name only ever reaches the screen through here, as plain text."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from loveletter.engine import Card
from loveletter.text.phrase import Name, Phrase

from .. import glyphs
from ..breaks import marked, marked_parts
from ..context import UiContext
from ..fitting import fitted
from ..lettering import WIDE, fallbacks, language_of, written_in
from ..theme import BODY, FAMILIES, GOLD, HEADLINE, LARGE, NOTE, PALE_GOLD, SMALL, Face, accent, span_style

CENTRE = ft.TextAlign.CENTER
_FOR_NAMES = {Face.BOLD: Face.NAME, Face.HEADLINE: Face.HEADLINE_NAME}


def text(
    value: str, size: float = BODY, colour: str | None = None, face: Face = Face.BODY, **more: Any
) -> ft.Text:
    """In the shapes of its language, and marked so that no line ends within a word or a name."""
    language, stretches = language_of(value), more.get("spans")
    if language != "en" and (stretches or WIDE.search(value)):  # the theme's faces are English
        more["font_family_fallback"] = fallbacks(*FAMILIES[face], language)
    shown = marked(value)
    if stretches:
        with written_in(language):
            _mark(stretches)
        shown = str(value)  # a label for it would hide the spans from a screen reader
    elif shown != value:
        more.setdefault("semantics_label", str(value))
    weight = _weight(value, size) if face in _FOR_NAMES.values() else None
    return ft.Text(shown, size=size, color=colour, theme_style=face.value, weight=weight, **more)


def fit(ui: UiContext, value: str, face: Face, size: float, lines: int = 1, least: float = SMALL) -> float:
    """The largest size, from `size` down to `least`, at which the text keeps to so many lines of its room."""
    return fitted(value, face, size, ui.room / ui.layout.text_scale, lines, least)


def fits(ui: UiContext, value: str, face: Face, size: float) -> bool:
    return fit(ui, value, face, size, least=0) == size


def most_columns(
    ui: UiContext, values: Sequence[str], face: Face, counts: Sequence[int], padding: float
) -> int | None:
    """The first of `counts` at which each value has a line of its column, with no need to shrink."""

    def roomy(columns: int) -> bool:
        return all(fits(ui.within(ui.room / columns - padding), value, face, 14) for value in values)

    return next(filter(roomy, counts), None)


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
    parts = value.parts if isinstance(value, Phrase) else [(value, None)]
    signed = Phrase([(f"{glyphs.icon(name)} ", None), *parts], language_of(value))
    return text(signed, size, colour, semantics_label=str(value), **more)


def spans(phrase: Phrase, size: float, face: Face = Face.BODY) -> list[ft.TextSpan]:
    """With each card in its own colour, and names in bold and in the face that has every character."""
    language = language_of(phrase)
    for_names = face if face in _FOR_NAMES or face is Face.HEADLINE_NAME else Face.NAME
    found = []
    for shown, (words, meaning) in marked_parts(phrase):
        style = None
        if isinstance(meaning, Card):
            style = ft.TextStyle(color=accent(meaning, phrase.edition))
        elif meaning:
            style = span_style(_FOR_NAMES.get(for_names, for_names), language, weight=_weight(words, size))
        found.append(ft.TextSpan(shown, style, semantics_label=None if shown == words else words))
    return found if language == language_of() else [ft.TextSpan("", span_style(face, language), spans=found)]


def sentence(
    phrase: Phrase, size: float = BODY, colour: str | None = None, face: Face = Face.BODY, **more: Any
) -> ft.Text:
    with written_in(language_of(phrase)):
        whole = text("", size, colour, face, spans=spans(phrase, size, face), **more)
    if face in _FOR_NAMES.values() and _wide_beside_names(phrase):
        whole.weight = _weight(phrase, size)
    return whole


def headline_size(ui: UiContext) -> float:
    """Enlarged text is let in only as far as a headline is not large enough already."""
    return (LARGE if ui.layout.form == "tablet" else HEADLINE) / float(ui.layout.text_scale**0.7)


def headline(ui: UiContext, phrase: Phrase) -> ft.Text:
    most = headline_size(ui)
    size = fit(ui, phrase, Face.HEADLINE, most, least=0)
    if size < most * (0.88 if ui.layout.form == "tablet" else 0.74):
        size = fit(ui, phrase, Face.HEADLINE, most * (0.9 if ui.layout.form == "tablet" else 0.74), 2)
    return sentence(phrase, size, PALE_GOLD, Face.HEADLINE, text_align=CENTRE)


def spoken(content: ft.Control, description: str) -> ft.Control:
    """One sentence for a screen reader, in place of a picture's parts. An empty one hides it."""
    return ft.Semantics(
        content=content, label=str(description) or None, container=bool(description), exclude_semantics=True
    )


def read_together(content: ft.Control) -> ft.Control:
    """Tab and a screen reader finish this before they go on to what is beside it."""
    return ft.Semantics(content=content, container=True)


def as_heading(content: ft.Control) -> ft.Control:
    return ft.Semantics(content=content, header=True, container=True)


def announced(content: ft.Control) -> ft.Control:
    """A screen reader reads it unasked, so it must hold no secret."""
    return ft.Semantics(content=content, live_region=True, container=True)


def _wide_beside_names(phrase: Phrase) -> bool:
    return any(WIDE.search(words) for words, meaning in phrase.parts if not isinstance(meaning, Name))


def _mark(stretches: list[ft.TextSpan]) -> None:
    for span in stretches:
        if span.text and not span.semantics_label and (shown := marked(span.text)) != span.text:
            span.text, span.semantics_label = shown, str(span.text)
        _mark(span.spans or [])


def _weight(words: str, size: float) -> ft.FontWeight | None:
    """The font that has every Chinese name has one weight, which Flutter must thicken."""
    return ft.FontWeight.W_700 if size > 14 and WIDE.search(words) else None
