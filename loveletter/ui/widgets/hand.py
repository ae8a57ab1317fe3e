"""The cards of a turn, to choose among."""

import flet as ft

from loveletter.app.actions import ChooseCard
from loveletter.app.match.turn import barred_because
from loveletter.engine import Redraw
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from ..context import UiContext, component
from ..theme import BRASS, GOLD, NIGHT, PALE_GOLD, PANEL, PAPER, RAISED, SMALL
from .boxes import STRETCH, dashed, outline, row, spare
from .buttons import tick
from .cards import WholeFace, describe, whole_heights
from .motion import Pose, arriving, ease
from .rooms import one_of
from .text import ornament, spoken
from .touch import press

_GAP, _ABOVE, _WIDEST = 8, 10, 280


def card_room(ui: UiContext, cards: int) -> UiContext:
    return one_of(ui, max(2, cards), _GAP, _WIDEST)


def hand(ui: UiContext, choice: Choice, focused: bool) -> ft.Control:
    """It takes the spare height: the portraits shrink before anything scrolls."""
    each = card_room(ui, len(choice.turn.hand))
    least, most = whole_heights(each)
    cards = _Cards(each, Choice(choice.turn, choice.side), most, focused)
    return spare(least + _ABOVE, cards, padding=ft.Padding.only(top=_ABOVE))


@component
def _Cards(ui: UiContext, choice: Choice, height: float, focused: bool) -> ft.Control:
    turn, sides = choice.turn, range(len(choice.turn.hand))
    if choice.kind is Redraw:
        cards = [_Card(ui, turn, 0, None, "", False)]
    else:
        reasons = [
            "" if choice.allows(side) else barred_because(turn, ui.narrator(turn.public)) for side in sides
        ]
        first = reasons.index("") if focused else None
        cards = [_Card(ui, turn, side, side == choice.side, reasons[side], side == first) for side in sides]
    return arriving(
        ui, row(cards, _GAP, tight=True, height=height, vertical_alignment=STRETCH), Pose(y=0.1), 220
    )


@component
def _Card(
    ui: UiContext, turn: Turn, side: int, chosen: bool | None, reason: str, focused: bool
) -> ft.Control:
    card, edition, say = turn.hand[side], turn.public.table.edition, ui.say
    name = say("and_detail", name=say.card(card), detail=reason) if reason else describe(ui, card, edition)
    name = say("list.sentences", first=name, second=say("hand.drawn")) if side == turn.drawn else name
    action = None if reason or chosen is None else ChooseCard(side)
    stock = ft.Container(
        press(ui, name, WholeFace(ui, card, edition, reason), action, chosen, focused=focused),
        border_radius=12,
    )
    if not reason:
        stock.bgcolor = RAISED if chosen else PANEL
        stock.foreground_decoration = outline(PAPER, 2, 12) if chosen else outline(BRASS, 1, 12)
    layers = [dashed(ui, stock, 12) if reason else stock]
    if side == turn.drawn:
        layers.append(tag(ui, say("hand.drawn")))
    if chosen:
        layers.append(tick(ui, right=-5, top=34))
    return ft.Stack(
        layers,
        width=ui.room,
        fit=ft.StackFit.PASS_THROUGH,
        clip_behavior=ft.ClipBehavior.NONE,
        offset=ft.Offset(0, -0.014 if chosen else 0),
        animate_offset=ease(ui, 140),
    )


def tag(ui: UiContext, words: str) -> ft.Control:
    """A word on a card's upper edge."""
    label = ft.Container(
        spoken(ornament(ui, words, SMALL, PALE_GOLD), ""),
        bgcolor=NIGHT,
        border=ft.Border.all(1, GOLD),
        border_radius=9,
        padding=ft.Padding.symmetric(horizontal=7),
    )
    middle = row([label], alignment=ft.MainAxisAlignment.CENTER)
    return ft.Container(middle, left=0, right=0, top=-8, ignore_interactions=True)
