"""Folded paper at midnight: the palette and the type."""

from enum import Enum
from typing import Any

import flet as ft

from loveletter.engine import Card, Edition
from loveletter.text.words import LANGUAGES

from .cast import character
from .lettering import fallbacks, language_of

NIGHT, PANEL, RAISED, GLOW = "#0F1A2E", "#182741", "#24385A", "#1D3051"
PAPER, MIST, GOLD, PALE_GOLD, SHIELD = "#F5EAD3", "#B4BFD2", "#DDB86C", "#F3DDA0", "#9CC4F5"
BRASS, STEEL, RULE = "#9C8654", "#7888A6", "#3A5078"  # for lines, never for text
INK, BUTTON_TOP, BUTTON_FOOT, BUTTON_LINE = "#231622", "#EBCD88", "#D2A755", "#B08A44"
WAX, ADDRESSEE, LEAD_IN = "#B4263C", "#84182E", "#5E4636"
CLEAR, SCRIM, SHADE = "#00000000", "#D9060B15", "#A6040811"

SEAT_COLOURS = ("#F2A0A8", "#8FC7F2", "#E8CB72", "#93D6A8", "#C9AEF0", "#F4B183", "#7FD6D6", "#D5DAE3")
_ACCENTS = {
    "assassin": "#C4E4EE",
    "baron": "#EDB564",
    "baroness": "#EEA2EC",
    "bishop": "#62DC96",
    "cardinal": "#FF9C98",
    "chancellor": "#8ED5AC",
    "constable": "#62CBFA",
    "count": "#A9B5FF",
    "countess": "#CBAEF2",
    "dowager_queen": "#EADCC6",
    "general": "#EBD36E",
    "guard": "#74CFCB",
    "handmaid": "#9CC4F5",
    "jester": "#FFA552",
    "king": "#EBD36E",
    "knight": "#A9B5FF",
    "minister": "#FF9C98",
    "priest": "#B5D489",
    "priestess": "#9CE0C0",
    "prince": "#F6A380",
    "princess": "#F7A3B7",
    "spy": "#B7C0CE",
    "sycophant": "#D5E05A",
    "wizard": "#CBAEF2",
}

MARGIN, GAP, TOUCH, MAIN, LINE = 12, 6, 48, 52, 1.3
SMALL, NOTE, BODY, NAME, BUTTON, TITLE, HEADLINE, LARGE = 12, 13, 15, 17, 18, 19, 30, 38
"""Sizes of text. The first is the floor."""


def accent(card: Card, edition: Edition | None) -> str:
    return _ACCENTS.get(character(card, edition), GOLD)


class Face(Enum):
    """Each is a slot of the theme, so that a text sends one word instead of a whole style.

    Names have faces of their own: only the sans has every character that a name may use.
    """

    BODY = ft.TextThemeStyle.BODY_MEDIUM
    BOLD = ft.TextThemeStyle.TITLE_MEDIUM
    NAME = ft.TextThemeStyle.TITLE_SMALL
    HEADLINE = ft.TextThemeStyle.HEADLINE_MEDIUM
    HEADLINE_NAME = ft.TextThemeStyle.HEADLINE_SMALL


FAMILIES = {
    Face.BODY: ("Vollkorn", "Sans"),
    Face.BOLD: ("Vollkorn Bold", "Serif"),
    Face.NAME: ("Vollkorn Bold", "Sans"),
    Face.HEADLINE: ("Vollkorn Italic", "Serif"),
    Face.HEADLINE_NAME: ("Vollkorn Italic", "Sans"),
}
"""The Latin family, and the kind of each language's own."""


def span_style(face: Face, language: str = "", **more: Any) -> ft.TextStyle:
    """For a stretch of a text that is in another face than the rest."""
    following = fallbacks(*FAMILIES[face], language or language_of())
    return ft.TextStyle(font_family=FAMILIES[face][0], font_family_fallback=following, **more)


def text_style(face: Face, size: float = 15) -> ft.TextStyle:
    return span_style(face, size=size, height=LINE, color=PAPER, weight=ft.FontWeight.W_400, letter_spacing=0)


def _typed() -> ft.TextStyle:
    """What a text field types in, unless it is given the `text_style` of its language."""
    style = text_style(Face.NAME, NAME)
    style.font_family_fallback = fallbacks(*FAMILIES[Face.NAME], *sorted(LANGUAGES, reverse=True))
    return style


def theme() -> ft.Theme:
    focused, default = ft.ControlState.FOCUSED, ft.ControlState.DEFAULT
    return ft.Theme(
        color_scheme=ft.ColorScheme(primary=GOLD, surface=NIGHT, on_surface=PAPER),
        system_overlay_style=ft.SystemOverlayStyle(status_bar_icon_brightness=ft.Brightness.LIGHT),
        text_theme=ft.TextTheme(
            body_large=_typed(),
            body_medium=text_style(Face.BODY),
            title_medium=text_style(Face.BOLD),
            title_small=text_style(Face.NAME),
            headline_medium=text_style(Face.HEADLINE),
            headline_small=text_style(Face.HEADLINE_NAME),
        ),
        text_button_theme=ft.TextButtonTheme(
            ft.ButtonStyle(
                color=PAPER,
                text_style=text_style(Face.BODY),
                padding=0,
                animation_duration=0,
                enable_feedback=False,
                visual_density=ft.VisualDensity.STANDARD,
                shape=ft.RoundedRectangleBorder(radius=10),
                overlay_color={focused: "#22FFFFFF", default: CLEAR},
                side={
                    focused: ft.BorderSide(3, "#FFFFFF", ft.BorderSideStrokeAlign.INSIDE),
                    default: ft.BorderSide(0, CLEAR),
                },
            )
        ),
        # A bar that could be dragged would take the touches of the buttons beside it.
        scrollbar_theme=ft.ScrollbarTheme(
            thumb_color=STEEL, thickness=3, cross_axis_margin=1, interactive=False
        ),
    )
