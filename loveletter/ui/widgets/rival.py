"""A rival's face, and their words in a bubble."""

import flet as ft

from loveletter.app.match.stage.beats import Presence
from loveletter.table.scenes import PublicState
from loveletter.text.phrase import Phrase

from ..context import UiContext, component
from ..layout import clamp
from ..theme import INK, PAPER, Face
from .boxes import flexible, row, sized_picture
from .text import fit, spoken, text

_SHAPE = 240 / 260


def face(ui: UiContext, portrait: str, height: float, **more: object) -> ft.Control:
    return sized_picture(ui, portrait, height * _SHAPE, height, **more)


def bubble(ui: UiContext, words: Phrase, size: float) -> ft.Control:
    """Its words are part of a picture, and keep to two lines at any size of text."""
    scale = ui.layout.text_scale
    fitting = fit(ui.within(ui.room - 28), words, Face.HEADLINE, size / scale, lines=2, least=12 / scale)
    return ft.Container(
        text(words, fitting, INK, Face.HEADLINE),
        bgcolor=PAPER,
        border_radius=ft.BorderRadius(3, 14, 14, 14),
        padding=ft.Padding(12, 3, 12, 3),
    )


def remark(ui: UiContext, public: PublicState, present: Presence | None) -> Phrase:
    """For a screen reader."""
    if not (present and present.says):
        return Phrase()
    return ui.say("rivals.says", player=ui.narrator(public).names[present.seat], words=present.words(ui.say))


def stage_room(ui: UiContext, public: PublicState) -> float:
    """The height that is kept for a rival all round long, so that the cards do not jump. It may be none."""
    spare = ui.layout.height / ui.layout.text_scale - 130 * public.covers
    spare -= 300 if ui.layout.two_panes else 320 + 52 * min(len(public.seats), 4)
    has_room = spare > 40 and not ui.flat and any(seat.rival for seat in public.seats)
    return clamp(spare * 0.5, 48, 130) if has_room and not (ui.mode and ui.mode.puzzle) else 0


@component
def OnStage(ui: UiContext, present: Presence | None, height: float) -> ft.Control:
    if not present:
        return ft.Container(height=height)
    beside = ui.within(ui.room - height - 8)
    words = bubble(beside, present.words(ui.say), clamp(height * 0.22, 15, 22)) if present.says else None
    shown = [face(ui, present.portrait, height), flexible(words, alignment=ft.Alignment.CENTER_LEFT)]
    return spoken(row(shown, 8, height=height), "")
