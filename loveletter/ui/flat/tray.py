"""The tray, where a seat's secrets show while its card is pressed, and the line beyond it."""

import flet as ft
import flet.canvas as cv

from loveletter.app import actions as do
from loveletter.app.match.flat.view import Tray, TrayCard
from loveletter.engine import Edition

from .. import glyphs
from ..context import UiContext, component
from ..fitting import lines_taken
from ..theme import BODY, BRASS, CLEAR, GOLD, LINE, MAIN, NIGHT, NOTE, PALE_GOLD, PAPER, SMALL, Face
from ..widgets.boxes import FILL, MIDDLE, centred, outline, panel
from ..widgets.buttons import MainButton
from ..widgets.cards import SMALL_SHAPE, small_card
from ..widgets.effect import effect
from ..widgets.text import CENTRE, fit, read_together, sentence, spoken, text
from ..widgets.touch import press
from .tray_frame import PAD, TrayFrame

LINE_HEIGHT = 34


@component
def OpenTray(ui: UiContext, seat: int, tray: Tray, frame: TrayFrame, edition: Edition) -> ft.Control:
    layers = [_card(ui, seat, tray, side, frame, edition) for side in range(len(tray.cards))]
    if tray.lines:
        room, told = frame.width - 2 * PAD, ui.say.paragraph(tray.lines)
        notes = sentence(
            told, _size(ui, told, NOTE * frame.zoom, room, frame.notes), PALE_GOLD, text_align=CENTRE
        )
        box = {"left": PAD, "right": PAD, "top": PAD, "height": frame.notes}
        layers.append(ft.Container(read_together(notes), alignment=MIDDLE, **box))  # type: ignore[arg-type]
    if not tray.by_key:
        # Only a second finger can land here, and then neither is to be trusted.
        second = ui.on(do.CloseTray(seat))
        layers.append(
            ft.GestureDetector(
                ft.Container(bgcolor=CLEAR),
                on_pan_down=second,
                on_pan_end=second,
                exclude_from_semantics=True,
                **FILL,
            )
        )
    elif tray.pushing:
        button = MainButton(ui.within(frame.width - 2 * PAD), ui.say(f"{tray.pushing}.button"), tray.push)
        layers.append(ft.Container(button, left=PAD, right=PAD, bottom=PAD, height=MAIN))
    whole = panel(
        ft.Stack(layers), 0, foreground_decoration=outline(PAPER, 2), clip_behavior=ft.ClipBehavior.HARD_EDGE
    )
    return ft.Semantics(content=whole, identifier="tray", container=True)


@component
def Line(ui: UiContext, key: str, armed: bool) -> ft.Control:
    colour, words = PAPER if armed else GOLD, ui.say("flat.let_go" if armed else key)
    dashes = None if armed else [8.0, 5.0]
    paint = ft.Paint(
        colour, style=ft.PaintingStyle.STROKE, stroke_width=4 if armed else 2, stroke_dash_pattern=dashes
    )
    size = fit(ui.within(ui.room - 16), words, Face.BOLD, BODY / ui.layout.text_scale, least=6)
    label = ft.Container(
        text(words, size, colour, Face.BOLD, no_wrap=True),
        bgcolor=NIGHT,
        border_radius=8,
        padding=ft.Padding.symmetric(horizontal=8, vertical=2),
    )
    line = cv.Canvas([cv.Line(0, 2, ui.room, 2, paint)], width=ui.room, height=4)
    return spoken(centred([label, line], 2, tight=False, alignment=ft.MainAxisAlignment.END), "")


def _card(ui: UiContext, seat: int, tray: Tray, side: int, frame: TrayFrame, edition: Edition) -> ft.Control:
    shown, chosen = tray.cards[side], side == tray.side
    face = small_card(ui, shown.card, edition, frame.card, edge=PAPER if chosen else BRASS)
    badge = ft.Container(effect(ui, shown.card, frame.card * 0.12), alignment=ft.Alignment(0, 0.52), **FILL)
    dimmed = tray.side is not None and not chosen
    picture = ft.Stack([face, badge], opacity=0.6 if dimmed else 1, offset=ft.Offset(0, 0.03 * dimmed))
    if shown.kind == "seen":  # or it would pass for a second card of the hand
        picture.scale, picture.rotate = 0.78, 0.08
    name = ui.say("card.spoken", card=shown.card, value=edition.values[shown.card], rule=shown.words)
    action = do.ChooseInTray(seat, side) if tray.by_key and tray.pushing else None
    button = press(ui, name, picture, action, chosen if tray.pushing else None)
    card = ft.Container(button, width=frame.card, height=frame.card * SMALL_SHAPE)
    rule = ft.Container(_rule(ui, shown, frame), height=frame.rule, alignment=ft.Alignment.BOTTOM_CENTER)
    left = frame.middle(side) - frame.column / 2
    return ft.Container(centred([rule, card], PAD / 2), left=left, width=frame.column, bottom=frame.foot)


def _rule(ui: UiContext, shown: TrayCard, frame: TrayFrame) -> ft.Control:
    words = f"{glyphs.icon('warning')} {shown.words}" if shown.kind == "warning" else shown.words
    size = _size(ui, words, SMALL * frame.zoom, frame.column, frame.rule)
    return spoken(text(words, size, None if shown.kind == "own" else PALE_GOLD, text_align=CENTRE), "")


def _size(ui: UiContext, words: str, size: float, width: float, height: float) -> float:
    """The tray cannot grow for its words, as that would tell of them, so they shrink."""
    while size > 8 and lines_taken(words, Face.BOLD, size, width) * size * LINE > height:
        size -= 0.5
    return size / ui.layout.text_scale
