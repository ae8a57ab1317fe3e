"""A seat as it faces its player: their name and hearts, their card face down, and their discards."""

from typing import Any, NamedTuple

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.flat.view import TrayShape
from loveletter.engine import Card, Edition

from ..context import UiContext, component
from ..fitting import fitted
from ..layout import clamp
from ..theme import CLEAR, GOLD, MIST, NIGHT, PALE_GOLD, SEAT_COLOURS, SMALL, TOUCH, Face
from ..widgets.boxes import FILL, MIDDLE, centred, dashed, row
from ..widgets.buttons import Offer, framed
from ..widgets.cards import CHIP_HEIGHT, SMALL_SHAPE, chip, small_card
from ..widgets.fan import LEAST_STEP, Fan
from ..widgets.hold import hold
from ..widgets.seats import SeatLook, seat_face, seat_hearts, seat_in_words, statuses, titled
from ..widgets.text import CENTRE, ornament, spoken, text
from ..widgets.touch import press
from .places import Place, is_a_phone, seat_depth
from .tray_frame import tray_frame


class Before(NamedTuple):
    """What lies before a seat."""

    backs: int
    prompt: str = ""
    """It is written on the card, which is then lit."""
    answer: Offer | None = None
    shape: TrayShape | None = None
    """None if nobody may look."""
    zoom: float = 1


def card_room(ui: UiContext, place: Place) -> float:
    return clamp(place.length * 0.32, 80, seat_depth(ui.layout) * 1.3)


@component
def SeatBefore(ui: UiContext, look: SeatLook, place: Place, before: Before) -> ft.Control:
    depth, middle, table = seat_depth(ui.layout), card_room(ui, place), look.public.table
    side = (place.length - middle) / 2 - 4
    # On a phone, the buttons lie above the name.
    height = depth - TOUCH if is_a_phone(ui.layout) else min(depth, 104)
    plate = _Plate(ui.within(min(side, 170)), look, height)
    discards = _Discards(ui.within(side), table.discards[look.seat], table.edition, depth)
    layers: list[ft.Control] = [
        ft.Container(plate, right=side + middle + 8, bottom=0, width=min(side, 170), height=height),
        ft.Container(_card(ui, look, place, before), left=side + 4, width=middle, top=0, bottom=0),
        ft.Container(discards, right=0, width=side, top=0, bottom=0, alignment=ft.Alignment.BOTTOM_LEFT),
    ]
    return ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE)


def _card(ui: UiContext, look: SeatLook, place: Place, before: Before) -> ft.Control:
    seat, room, depth = look.seat, card_room(ui, place), seat_depth(ui.layout)
    backs = _backs(ui.within(room), look, before, depth)
    if before.answer:
        return press(ui, before.answer.name, backs, before.answer.action)
    if not before.shape:
        return spoken(backs, "")
    frame = tray_frame(ui.layout, place, before.shape, before.zoom)

    def finger(event: ft.DragDownEvent[Any] | ft.DragUpdateEvent[Any]) -> do.Finger:
        at = event.local_position
        return frame.finger(ui.layout, place, at.x - room / 2, depth - at.y)

    def down(event: ft.DragDownEvent[Any]) -> None:
        ui.dispatch(do.PressCard(seat, event.global_position.x, event.global_position.y, finger(event)))

    name = ui.say("flat.look", player=ui.narrator(look.public).names[seat])
    name = ui.say("and_detail", name=name, detail=before.prompt) if before.prompt else name
    button = press(ui, name, backs, do.ToggleTray(seat))
    return hold(
        ui, button, down, do.LiftFinger(seat), lambda event: ui.dispatch(do.MoveFinger(seat, finger(event)))
    )


def _backs(ui: UiContext, look: SeatLook, before: Before, depth: float) -> ft.Control:
    room, count, edition = ui.room, before.backs, look.public.table.edition
    width = min(depth / SMALL_SHAPE, room if count < 2 else room * 0.66)
    step, top = (room - width) / max(count - 1, 1), depth - width * SMALL_SHAPE
    lit = ft.BoxShadow(spread_radius=3, blur_radius=2, color=PALE_GOLD) if before.prompt else None
    layers: list[ft.Control] = [
        small_card(ui, None, edition, width, left=at * step, top=top, shadow=lit, border_radius=8)
        for at in ([0.5] if count == 1 else range(count))
    ]
    if not count:
        gap = dashed(ui, ft.Container(bgcolor=CLEAR))
        layers.append(ft.Container(gap, left=step / 2, top=top, width=width, bottom=0))
    if before.prompt:
        size = fitted(before.prompt, Face.BOLD, 14, room - 12, lines=2, least=9) / ui.layout.text_scale
        words = text(before.prompt, size, PALE_GOLD, Face.BOLD, text_align=CENTRE)
        tag = ft.Container(words, bgcolor=NIGHT, border_radius=8, padding=ft.Padding(5, 1, 5, 1))
        layers.append(ft.Container(tag, alignment=ft.Alignment(0, 0.9), **FILL))
    return ft.Stack(layers, width=room, height=depth, clip_behavior=ft.ClipBehavior.NONE)


@component
def _Plate(ui: UiContext, look: SeatLook, height: float) -> ft.Control:
    public, seat, room = look.public, look.seat, ui.room - 6
    standing = look.target.standing if look.target else None
    title, grown = titled(public, seat, ui.narrator(public).names[seat]), min(ui.layout.text_scale, 1.3)
    colour = SEAT_COLOURS[public.crests[seat]] if seat in public.table.still_in else MIST
    size = fitted(title, Face.NAME, min(height * 0.3, 22 * grown), room)
    name = ornament(ui, title, size, colour, Face.NAME, overflow=ft.TextOverflow.ELLIPSIS)
    hearts = ornament(ui, seat_hearts(ui, look, int(room // 13)), 12 if height < 60 else 13)
    marks = statuses(ui, look)[: 1 if height < 60 else 3]
    told = (
        ornament(ui, one.signed, fitted(one.signed, Face.BODY, SMALL, room, least=9), one.colour, Face.BODY)
        for one in marks
    )
    spare = min(height - 46 - 16 * len(marks), 52)
    face = seat_face(ui, look, spare) if public.seats[seat].rival and spare >= 20 else None
    lines = centred([face, name, hearts, *told], 0)
    content = ft.Container(lines, width=room, height=height, alignment=MIDDLE)
    chosen = None if standing is None else standing == "chosen"
    button = press(ui, seat_in_words(ui, look), content, look.action, chosen)
    lit = standing == "open" or seat in public.table.winners
    return framed(ui, button, bool(chosen), standing == "barred", GOLD if lit else CLEAR)


@component
def _Discards(ui: UiContext, cards: tuple[Card, ...], edition: Edition, depth: float) -> ft.Control:
    """As cards while their values can be read, and then as chips."""
    width = min(depth / SMALL_SHAPE * 0.8, ui.room - LEAST_STEP * (len(cards) - 1))
    if width >= 48:
        return Fan(ui, cards, edition, width)
    across = -(-len(cards) // int(depth // (CHIP_HEIGHT + 1)))
    chips = [chip(ui, card, edition, clamp(ui.room / across - 2, 17, 28)) for card in cards]
    return spoken(row(chips, 1, wrap=True, run_spacing=1), "")
