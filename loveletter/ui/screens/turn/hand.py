"""The cards of a turn, to choose among."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.engine import Card, Edition, Play, Redraw
from loveletter.engine.legal import forced_card
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from ... import glyphs
from ...context import UiContext, component
from ...theme import BRASS, PAPER
from ...widgets.buttons import Offer, badge, button_rows, dashes, press, share
from ...widgets.cards import card_face, card_stock, describe, natural_height, words_height
from ...widgets.frame import column_of
from ...widgets.motion import Pose, arriving, ease
from ...widgets.peek import PEEK_HEIGHT, Peek
from ...widgets.recap import private_lines

Update = Callable[[Callable[[Choice], Choice]], None]

_GAP, _LIFT, _SMALLEST_PORTRAIT = 8, 8, 56


class Hand:
    """As large as `height` allows: the portraits shrink before anything scrolls."""

    def __init__(self, ui: UiContext, turn: Turn, width: float, height: float) -> None:
        self.ui, self.width = ui, width
        edition = turn.public.table.edition
        self.each = min(share(width, max(2, len(turn.hand)), _GAP), 250)
        least = words_height(ui, edition, self.each) + _SMALLEST_PORTRAIT
        self.tall = max(least, min(height - _LIFT, natural_height(ui, edition, self.each)))
        self.height = PEEK_HEIGHT + _GAP + ui.layout.control(17) if ui.hold_to_reveal else self.tall + _LIFT

    def control(self, choice: Choice, update: Update) -> ft.Control:
        if self.ui.hold_to_reveal:
            return _FaceDown(self.ui, choice, update, self.width)
        return _FaceUp(self.ui, Choice(choice.turn, choice.side), update, self.each, self.tall)


@component
def _FaceUp(ui: UiContext, choice: Choice, update: Update, each: float, tall: float) -> ft.Control:
    touch, height = None if choice.kind is Redraw else update, tall + _LIFT
    cards = [
        _Card(ui, choice.turn, side, each, tall, touch, choice.allows(side), side == choice.side)
        for side in range(len(choice.turn.hand))
    ]
    row = ft.Row(cards, spacing=_GAP, tight=True, height=height, vertical_alignment=ft.CrossAxisAlignment.END)
    return arriving(ui, row, Pose(y=24 / height), 220)


def _bound_by(ui: UiContext, turn: Turn) -> str:
    return ui.say("hand.forced", card=forced_card(turn.hand))


@component
def _Card(
    ui: UiContext,
    turn: Turn,
    side: int,
    width: float,
    height: float,
    update: Update | None,
    allowed: bool,
    chosen: bool,
) -> ft.Control:
    card, edition = turn.hand[side], turn.public.table.edition
    reason = "" if allowed or not update else _bound_by(ui, turn)
    name = describe(ui, card, edition)
    name = ui.say("and_detail", name=ui.say.card(card), detail=reason) if reason else name
    action = partial(update, lambda choice: choice.with_side(side)) if update and allowed else None
    pressed = press(ui, name, _Face(ui, card, edition, width, height, reason), action, chosen)
    layers: list[ft.Control] = [
        card_stock(pressed, width, height, None if reason else PAPER if chosen else BRASS)
    ]
    if reason:
        layers.append(ft.TransparentPointer(dashes(width, height, 12)))
    if chosen:
        layers.append(badge(ui, glyphs.icon("tick"), left=width / 2 - 10, top=-5))
    lift = ft.Offset(0, -3 / height if chosen else 0)
    return ft.Stack(
        layers,
        clip_behavior=ft.ClipBehavior.NONE,
        offset=lift,
        animate_offset=None if ui.reduced_motion else ease(140),
    )


@component
def _Face(
    ui: UiContext, card: Card, edition: Edition, width: float, height: float, reason: str
) -> ft.Control:
    return card_face(ui, card, edition, width, height, reason=reason)


@component
def _FaceDown(ui: UiContext, choice: Choice, update: Update, width: float) -> ft.Control:
    touched, set_touched = ft.use_state(choice.side)
    turn, count = choice.turn, len(choice.turn.hand)
    allowed = [side for side in range(count) if choice.allows(side)]
    bound = [_bound_by(ui, turn) + ui.say("full_stop")] if 0 < len(allowed) < count else []
    edition = turn.public.table.edition
    rules = [describe(ui, card, edition) for card in turn.hand] if choice.kind is Play else []
    peek = Peek(ui, turn.hand, edition, (*rules, *bound, *private_lines(ui, turn)), width)
    if choice.kind is Redraw:
        return peek

    def choose(side: int) -> None:
        # A barred button, or a tick that jumps, would tell the table that the Countess is forced.
        set_touched(side)
        update(lambda old: old.with_side(side if side in allowed else allowed[0]))

    places = ("left", "right") if count == 2 else ("left", "middle", "right")
    sides = [
        Offer(ui.say(f"hand.{place}"), partial(choose, side), chosen=side == touched)
        for side, place in enumerate(places)
    ]
    return column_of([peek, button_rows(ui, sides, width, count)], 8)
