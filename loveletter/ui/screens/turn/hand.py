"""The cards of a turn, to choose among."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.engine import Card, Edition, Play, Redraw
from loveletter.engine.legal import forced_card
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from ... import glyphs
from ...kit import Kit, component
from ...theme import BRASS, PAPER
from ...widgets.buttons import Offer, badge, button_rows, dashes, press, share
from ...widgets.cards import card_face, card_stock, describe, natural_height, words_height
from ...widgets.frame import stack_of
from ...widgets.motion import Pose, arriving, ease
from ...widgets.peek import PEEK_HEIGHT, Peek
from ...widgets.recap import private_lines

Update = Callable[[Callable[[Choice], Choice]], None]

_GAP, _LIFT, _SMALLEST_PORTRAIT = 8, 8, 56


class Hand:
    """As large as `height` allows: the portraits shrink before anything scrolls."""

    def __init__(self, kit: Kit, turn: Turn, width: float, height: float) -> None:
        self.kit, self.width = kit, width
        edition = turn.board.table.edition
        self.each = min(share(width, max(2, len(turn.hand)), _GAP), 250)
        least = words_height(kit, edition, self.each) + _SMALLEST_PORTRAIT
        self.tall = max(least, min(height - _LIFT, natural_height(kit, edition, self.each)))
        self.height = PEEK_HEIGHT + _GAP + kit.layout.control(17) if kit.veiled else self.tall + _LIFT

    def control(self, choice: Choice, update: Update) -> ft.Control:
        if self.kit.veiled:
            return _FaceDown(self.kit, choice, update, self.width)
        return _FaceUp(self.kit, Choice(choice.turn, choice.side), update, self.each, self.tall)


@component
def _FaceUp(kit: Kit, choice: Choice, update: Update, each: float, tall: float) -> ft.Control:
    touch, height = None if choice.kind is Redraw else update, tall + _LIFT
    cards = [
        _Card(kit, choice.turn, side, each, tall, touch, choice.allows(side), side == choice.side)
        for side in range(len(choice.turn.hand))
    ]
    row = ft.Row(cards, spacing=_GAP, tight=True, height=height, vertical_alignment=ft.CrossAxisAlignment.END)
    return arriving(kit, row, Pose(y=24 / height), 220)


def _bound_by(kit: Kit, turn: Turn) -> str:
    return kit.say("hand.forced", card=forced_card(turn.hand))


@component
def _Card(
    kit: Kit,
    turn: Turn,
    side: int,
    width: float,
    height: float,
    update: Update | None,
    allowed: bool,
    chosen: bool,
) -> ft.Control:
    card, edition = turn.hand[side], turn.board.table.edition
    reason = "" if allowed or not update else _bound_by(kit, turn)
    name = describe(kit, card, edition)
    name = kit.say("and_detail", name=kit.say.card(card), detail=reason) if reason else name
    action = partial(update, lambda choice: choice.with_side(side)) if update and allowed else None
    pressed = press(kit, name, _Face(kit, card, edition, width, height, reason), action, chosen)
    layers: list[ft.Control] = [
        card_stock(pressed, width, height, None if reason else PAPER if chosen else BRASS)
    ]
    if reason:
        layers.append(ft.TransparentPointer(dashes(width, height, 12)))
    if chosen:
        layers.append(badge(kit, glyphs.icon("tick"), left=width / 2 - 10, top=-5))
    lift = ft.Offset(0, -3 / height if chosen else 0)
    return ft.Stack(
        layers,
        clip_behavior=ft.ClipBehavior.NONE,
        offset=lift,
        animate_offset=None if kit.still else ease(140),
    )


@component
def _Face(kit: Kit, card: Card, edition: Edition, width: float, height: float, reason: str) -> ft.Control:
    return card_face(kit, card, edition, width, height, reason=reason)


@component
def _FaceDown(kit: Kit, choice: Choice, update: Update, width: float) -> ft.Control:
    touched, set_touched = ft.use_state(choice.side)
    turn, count = choice.turn, len(choice.turn.hand)
    allowed = [side for side in range(count) if choice.allows(side)]
    bound = [_bound_by(kit, turn) + kit.say("full_stop")] if 0 < len(allowed) < count else []
    edition = turn.board.table.edition
    rules = [describe(kit, card, edition) for card in turn.hand] if choice.kind is Play else []
    peek = Peek(kit, turn.hand, edition, (*rules, *bound, *private_lines(kit, turn)), width)
    if choice.kind is Redraw:
        return peek

    def choose(side: int) -> None:
        # A barred button, or a tick that jumps, would tell the table that the Countess is forced.
        set_touched(side)
        update(lambda old: old.with_side(side if side in allowed else allowed[0]))

    places = ("left", "right") if count == 2 else ("left", "middle", "right")
    sides = [
        Offer(kit.say(f"hand.{place}"), partial(choose, side), chosen=side == touched)
        for side, place in enumerate(places)
    ]
    return stack_of([peek, button_rows(kit, sides, width, count)], 8)
