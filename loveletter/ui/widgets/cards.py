"""A card, large with its portrait or small as a chip."""

from functools import lru_cache

import flet as ft

from loveletter.engine import Card, Edition
from loveletter.text.words import Words

from .. import glyphs
from ..context import UiContext
from ..layout import Layout, clamp
from ..theme import BRASS, GOLD, NIGHT, PALE_GOLD, PANEL, PAPER, RAISED, Face, accent
from .frame import outline, picture
from .text import CENTRE, ornament, text

CHIP_WIDTH, CHIP_HEIGHT = 28, 40
_PORTRAIT = 260 / 240
_NAMED_FROM, _RULED_FROM = 60, 140


def chip(
    ui: UiContext, card: Card, edition: Edition, width: float = CHIP_WIDTH, zoom: float = 1, lit: bool = False
) -> ft.Control:
    face = ornament(
        ui, f"{edition.values[card]}\n{glyphs.emblem(card)}", 16 * zoom, style=ft.TextStyle(height=1.1)
    )
    return ft.Container(
        face,
        width=width * zoom,
        height=CHIP_HEIGHT * zoom,
        bgcolor=NIGHT,
        border=ft.Border.all(1.5, PALE_GOLD) if lit else ft.Border.all(1, BRASS),
        border_radius=4,
        alignment=ft.Alignment.CENTER,
    )


def inline(card: Card, edition: Edition) -> str:
    """A card within a line of text."""
    return f"{edition.values[card]}\u2060{glyphs.emblem(card)}"


def describe(ui: UiContext, card: Card, edition: Edition) -> str:
    return ui.say(
        "card.spoken", card=card, value=edition.values[card], rule=ui.say.rule(card, edition, "brief")
    )


def words_height(ui: UiContext, edition: Edition, width: float, ruled: bool = True) -> float:
    """The same for every card of the edition, so that a hand's shape tells nothing."""
    return _words_height(ui.say, ui.layout, edition, width, ruled)


@lru_cache(maxsize=128)
def _words_height(say: Words, layout: Layout, edition: Edition, width: float, ruled: bool) -> float:
    if width < _NAMED_FROM:
        return 14
    name, rule = _sizes(width)
    names = max(
        layout.block(say.card(card), _name_size(layout, say.card(card), width), width - 2 * _inset(width))
        for card in edition.cards
    )
    height = max(names, layout.line(name)) + 17
    if ruled and width >= _RULED_FROM:
        height += _rule_lines(say, layout, edition, width) * layout.line(rule)
    return height


@lru_cache(maxsize=128)
def _rule_lines(say: Words, layout: Layout, edition: Edition, width: float) -> int:
    size, room = _sizes(width)[1], width - 2 * _inset(width) - 2
    return max(layout.lines(say.rule(card, edition, "brief"), size, room) for card in edition.cards)


def natural_height(ui: UiContext, edition: Edition, width: float, ruled: bool = True) -> float:
    return (width - 14) * _PORTRAIT + words_height(ui, edition, width, ruled)


def width_for(
    ui: UiContext, edition: Edition, height: float, most: float, ruled: bool = True, least: float = 70
) -> float:
    """The widest card, up to `most`, whose portrait is whole within `height`."""
    width = most
    while width > least and natural_height(ui, edition, width, ruled) > height:
        width -= 6
    return width


def card_art(ui: UiContext, card: Card, edition: Edition, width: float, portrait: float) -> list[ft.Control]:
    """The upper part of a card, as layers of a Stack: portrait, value and emblem."""
    disc, across = clamp(width * 0.21, 20, 44), min(width - 14, portrait / _PORTRAIT)
    value = ft.Container(
        ornament(ui, str(edition.values[card]), disc * 0.62),
        width=disc,
        height=disc,
        left=4,
        top=4,
        bgcolor=NIGHT,
        border=ft.Border.all(1, GOLD),
        border_radius=disc / 2,
        alignment=ft.Alignment.CENTER,
    )
    return [
        picture(ui, f"portraits/{card.name}", across, across * _PORTRAIT, left=(width - across) / 2, top=7),
        value,
        ornament(ui, glyphs.emblem(card), disc * 0.62, right=disc * 0.2, top=disc * 0.1),
    ]


def card_face(
    ui: UiContext,
    card: Card,
    edition: Edition,
    width: float,
    height: float,
    ruled: bool = True,
    reason: str = "",
) -> ft.Control:
    """What is printed on a card. The portrait takes the height that the words leave."""
    rule_size, name = _sizes(width)[1], ui.say.card(card)
    portrait = min(height - words_height(ui, edition, width, ruled), (width - 14) * _PORTRAIT)
    lines = [text(name, _name_size(ui.layout, name, width), accent(card), Face.BOLD, text_align=CENTRE)]
    if reason:
        lines.append(text(f"{glyphs.icon('out')} {reason}", rule_size, PALE_GOLD, text_align=CENTRE))
    elif ruled and width >= _RULED_FROM:
        lines.append(text(_brief(ui, card, edition, width), rule_size, text_align=CENTRE))
    words = ft.Column(
        [*lines] if width >= _NAMED_FROM else [],
        spacing=0,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        left=_inset(width),
        right=_inset(width),
        top=portrait + 9,
    )
    return ft.Stack([*card_art(ui, card, edition, width, portrait), words], width=width, height=height)


def card_stock(content: ft.Control, width: float, height: float, border: str | None = BRASS) -> ft.Container:
    edge = outline(border, 1 if border == BRASS else 2, 12) if border else None
    ground = RAISED if border == PAPER else PANEL
    return ft.Container(
        content,
        width=width,
        height=height,
        bgcolor=ground,
        border_radius=12,
        foreground_decoration=edge,
    )


def shown_card(
    ui: UiContext, card: Card, edition: Edition, width: float, ruled: bool = True, border: str = BRASS
) -> ft.Control:
    height = natural_height(ui, edition, width, ruled)
    return card_stock(card_face(ui, card, edition, width, height, ruled), width, height, border)


def _name_size(layout: Layout, name: str, width: float) -> float:
    """On the narrowest cards a name goes below the usual floor, rather than break within a word."""
    room, longest = width - 2 * _inset(width), max(name.split(), key=len)
    return layout.fit(longest, layout.fit(name, _sizes(width)[0], room), room, least=10 / layout.text_scale)


def _brief(ui: UiContext, card: Card, edition: Edition, width: float) -> str:
    """Chinese can break anywhere, and would leave one character on the last line. Break it at its comma."""
    rule, size, room = ui.say.rule(card, edition, "brief"), _sizes(width)[1], width - 2 * _inset(width) - 2
    broken, most = rule.replace("，", "，\n", 1), _rule_lines(ui.say, ui.layout, edition, width)
    return broken if ui.layout.lines(broken, size, room) <= min(most, 2) else rule


def _inset(width: float) -> float:
    return 10 if width >= 200 else 4 if width >= 84 else 2


def _sizes(width: float) -> tuple[float, float]:
    """Of the name and of the rule."""
    steps = ((200, 24, 16), (156, 19, 13), (120, 19, 12), (84, 15, 12), (0, 12, 12))
    return next((name, rule) for least, name, rule in steps if width >= least)
