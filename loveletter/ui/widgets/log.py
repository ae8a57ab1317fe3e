"""The log, the recap and the pile."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from loveletter.app import actions as do
from loveletter.app.actions import Action, OpenSheet
from loveletter.app.match.secrets import recap
from loveletter.engine import Edition
from loveletter.table.scenes import PrivateScene, PublicState
from loveletter.text.log import Entry

from .. import glyphs
from ..context import UiContext, component
from ..theme import BODY, GOLD, MIST, NOTE, PALE_GOLD
from .boxes import MIDDLE, column, flexible, panel, row, scrolling, sized_picture
from .cards import CHIP_WIDTH, chip, inline
from .text import CENTRE, label, ornament, spans, spoken, text
from .touch import press


def entry_rows(ui: UiContext, entries: Sequence[Entry], edition: Edition) -> list[ft.Control]:
    rows = []
    for entry in entries:
        sign = chip(ui, entry.card, edition) if entry.card else _eye(ui)
        words = flexible(_told(entry, BODY))
        rows.append(spoken(row([sign, words], 10), ui.say.paragraph([entry.public, entry.secret])))
    return rows or [text(ui.say("log.empty"), BODY, MIST, text_align=CENTRE)]


@component
def Recap(ui: UiContext, scene: PrivateScene, height: float | None) -> ft.Control:
    """Every move since the reader's last turn. With a `height`, what is more scrolls."""
    say, entries = ui.say, recap(scene, ui.narrator(scene.public), ui.settings.notes)
    heading, size = (
        say("recap" if scene.since else "recap.first"),
        BODY if ui.layout.form == "tablet" else NOTE,
    )
    lines = [_told(entry, size) for entry in entries] or [text(say("recap.nothing"), size, MIST)]
    whole = say.paragraph(part for entry in entries for part in entry[1:]) or say("recap.nothing")
    content = column([label(heading), *lines], 1, margin=ft.Margin.symmetric(horizontal=10, vertical=5))
    name = say("and_detail", name=heading, detail=whole)
    button = press(ui, name, row([flexible(content)]), OpenSheet(do.Notebook()))
    return panel(scrolling(ui, button) if height else button, 0, height=height)


@component
def Pile(ui: UiContext, count: int, name: str, action: Action, pictured: bool) -> ft.Control:
    """It opens the log."""
    height = 42 if ui.layout.round_table else 32
    content = ornament(ui, glyphs.icon("log"), 24, GOLD) if pictured else pile(ui, count, height, 19)
    return press(
        ui, ui.say("and_detail", name=name, detail=ui.say("pile.count", count=count)), content, action
    )


def pile(ui: UiContext, count: int, height: float, figure: float) -> ft.Control:
    """Faint once it has run out."""
    cards = sized_picture(ui, "pile", height * 0.82, height, opacity=1 if count else 0.3)
    return row(
        [cards, ornament(ui, str(count), figure, PALE_GOLD if count <= 2 else None)], figure / 6, tight=True
    )


def pile_picture(ui: UiContext, count: int, width: float, height: float) -> ft.Control:
    """For a tablet's middle. The button in its corner says the same to a screen reader."""
    shown = pile(ui, count, min(height - 16, 120), 28) if height > 70 else None
    return spoken(ft.Container(shown, alignment=MIDDLE), "")


def pile_note(ui: UiContext, public: PublicState, **more: Any) -> ft.Control | None:
    """The cards set aside face up, and that this turn is the last."""
    table, say = public.table, ui.say
    last = [say("pile.empty")] if not table.pile and table.turn is not None else []
    shown, said = list[str](last), list[str](last)
    if table.face_up:
        shown.insert(
            0, say("pile.face_up", cards="  ".join(inline(card, table.edition) for card in table.face_up))
        )
        said.insert(0, say("pile.face_up", cards=say.listed(table.face_up)))
    if not shown:
        return None
    return text("\n".join(shown), NOTE, PALE_GOLD, text_align=CENTRE, semantics_label="\n".join(said), **more)


def _eye(ui: UiContext) -> ft.Control:
    return ornament(ui, glyphs.icon("eye"), 20, GOLD, width=CHIP_WIDTH)


def _told(entry: Entry, size: float) -> ft.Control:
    parts = spans(entry.public, size)
    if entry.secret:
        secret = [ft.TextSpan(f"{' ' * bool(parts)}{glyphs.icon('eye')}\u00a0"), *spans(entry.secret, size)]
        parts.append(ft.TextSpan("", ft.TextStyle(color=PALE_GOLD), spans=secret))
    return text("", size, spans=parts)
