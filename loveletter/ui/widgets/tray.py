"""On a device that lies flat, secrets show in a tray small enough for a cupped hand, and only while pressed.

The tray's size follows from public facts, so its outline gives nothing away.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import flet as ft

from loveletter.app.actions import ChooseCard, CloseTray, OpenTray
from loveletter.engine import Card
from loveletter.table.scenes import PublicState
from loveletter.text.phrase import Phrase

from ..context import UiContext, component
from ..theme import BRASS, MIST, PAPER, SMALL, STEEL
from .boxes import MIDDLE, centred, column, outline, panel, row
from .cards import describe, small_card
from .hold import hold
from .text import CENTRE, ornament, read_together, sentence
from .touch import press

PAD_HEIGHT = 88
_WIDTH, _CARD, _TEXT, _LARGEST_TEXT = 330, 80, 14, 1.5
_LINES_BESIDES_NOTES, _LINES_OF_A_HINT = 3, 3


class Tray(NamedTuple):
    cards: tuple[Card, ...]
    lines: tuple[Phrase, ...]
    marked: int | None = None
    choosable: bool = False


@component
def Pad(ui: UiContext, public: PublicState, sides: int, is_open: bool) -> ft.Control:
    """Where the finger goes. With several `sides`, the card under it is the one chosen."""

    def pressed(event: ft.DragDownEvent[Any] | ft.DragUpdateEvent[Any]) -> None:
        side = min(max(int(event.local_position.x / ui.room * sides), 0), sides - 1)
        ui.dispatch(OpenTray(side if sides > 1 else None))

    backs = [small_card(ui, None, public.table.edition, 44) for _ in range(sides)]
    name = ui.say("tray.choose" if sides > 1 else "tray.look")
    content = centred(
        [row(backs, 0, alignment=ft.MainAxisAlignment.SPACE_AROUND), ornament(ui, name, SMALL, MIST)], 4
    )
    button = press(ui, name, content, CloseTray() if is_open else OpenTray(), least=PAD_HEIGHT)
    box = panel(button, 0, foreground_decoration=outline(STEEL))
    return hold(ui, box, pressed, CloseTray(), pressed if is_open and sides > 1 else None)


def tray_size(ui: UiContext, public: PublicState) -> tuple[float, float]:
    scale = _zoom(ui)
    lines = (
        (_LINES_BESIDES_NOTES + _LINES_OF_A_HINT * ui.settings.hints + public.table.players)
        * _TEXT
        * 1.3
        * scale
    )
    return min(_WIDTH * scale, ui.layout.width - 8), min(lines + _CARD * 1.28 + 24, ui.layout.height - 8)


def tray(ui: UiContext, public: PublicState, shown: Tray) -> ft.Control:
    """The cards are nearest the table's edge, and the words beyond the finger."""
    width, height = tray_size(ui, public)
    inside = column(
        [_lines(ui, shown.lines), _cards(ui, public, shown)], 6, alignment=ft.MainAxisAlignment.END
    )
    box = panel(inside, 8, width=width, height=height, foreground_decoration=outline(PAPER, 2))
    box.clip_behavior = ft.ClipBehavior.HARD_EDGE
    return ft.Semantics(content=box, identifier="tray", container=True)


def _zoom(ui: UiContext) -> float:
    return min(max(ui.layout.text_scale, ui.reading.text_size / 100), _LARGEST_TEXT)


def _lines(ui: UiContext, lines: Sequence[Phrase]) -> ft.Control:
    size = _TEXT * _zoom(ui) / ui.layout.text_scale
    told = [read_together(sentence(line, size, text_align=CENTRE)) for line in lines]
    return ft.Column(
        [column(told, 0)],
        scroll=ft.ScrollMode.HIDDEN,
        expand=True,
        alignment=ft.MainAxisAlignment.END,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _cards(ui: UiContext, public: PublicState, shown: Tray) -> ft.Control:
    edition, faces = public.table.edition, []
    for side, card in enumerate(shown.cards):
        face = small_card(ui, card, edition, _CARD, edge=PAPER if side == shown.marked else BRASS)
        face.opacity = 1 if shown.marked in (None, side) else 0.55
        chosen = side == shown.marked if shown.choosable else None
        faces.append(
            press(
                ui, describe(ui, card, edition), face, ChooseCard(side) if shown.choosable else None, chosen
            )
        )
    return ft.Container(row(faces, 8, tight=True), alignment=MIDDLE)
