"""The log, the recap and the pile."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from loveletter.app import actions as do
from loveletter.app.actions import Action, OpenSheet
from loveletter.app.match import secrets
from loveletter.engine import Edition
from loveletter.table.scenes import PrivateScene, PublicState
from loveletter.text.log import Entry

from .. import glyphs
from ..context import UiContext, component
from ..fitting import lines_taken
from ..theme import BODY, GOLD, MIST, NOTE, PALE_GOLD, Face
from .boxes import column, flexible, panel, row, scrolling, sized_picture
from .cards import CHIP_WIDTH, chip, inline
from .text import CENTRE, label, ornament, spans, spoken, text
from .touch import press


def entry_rows(ui: UiContext, entries: Sequence[Entry], edition: Edition) -> list[ft.Control]:
    rows = []
    for entry in entries:
        sign = chip(ui, entry.card, edition) if entry.card else _sign(ui, "trophy" if entry.won else "eye")
        words = flexible(told(entry, BODY))
        rows.append(spoken(row([sign, words], 10), ui.say.paragraph([entry.public, entry.secret])))
    return rows or [text(ui.say("log.empty"), BODY, MIST, text_align=CENTRE)]


def recap_height(ui: UiContext, scene: PrivateScene) -> float:
    """The least at which all that touched the reader is in sight."""
    return _height_of(ui, _recap(ui, scene).touching)


@component
def Recap(ui: UiContext, scene: PrivateScene, height: float, beside_the_log: bool) -> ft.Control:
    """What touched the reader since their last turn comes first, and the rest may scroll."""
    say, (touching, others), size = ui.say, _recap(ui, scene), _recap_size(ui)
    entries = touching + [entry for entry in others if not (beside_the_log and entry.public)]
    if not entries and beside_the_log:
        return ft.Container()
    heading = say("recap" if scene.since else "recap.first")
    lines = [told(entry, size) for entry in entries] or [text(say("recap.nothing"), size, MIST)]
    whole = say.paragraph(part for entry in entries for part in entry[1:3]) or say("recap.nothing")
    if touching and len(entries) > len(touching):
        lines.insert(len(touching), label(say("recap.others")))
    content = column([label(heading), *lines], 1, margin=ft.Margin.symmetric(horizontal=10, vertical=5))
    name = say("and_detail", name=heading, detail=whole)
    button = press(ui, name, row([flexible(content)]), OpenSheet(do.Notebook()))
    return panel(
        scrolling(ui, button),
        0,
        height=min(height, _height_of(ui, entries) + ui.layout.line(NOTE) * bool(touching)),
    )


def _height_of(ui: UiContext, entries: Sequence[Entry]) -> float:
    size, room = _recap_size(ui), (ui.room - 24) / ui.layout.text_scale
    lines = sum(lines_taken(f"{one.public} \u3000 {one.secret}", Face.BOLD, size, room) for one in entries)
    return (max(lines, 1) + 1) * (ui.layout.line(size) + 1) + 16


def _recap(ui: UiContext, scene: PrivateScene) -> secrets.Recap:
    return secrets.recap(scene, ui.narrator(scene.public), secrets.notes_for(scene, ui.settings))


def _recap_size(ui: UiContext) -> float:
    return BODY if ui.layout.form == "tablet" or ui.layout.tall else NOTE


@component
def Pile(ui: UiContext, count: int, name: str, action: Action) -> ft.Control:
    """It opens the log."""
    height = 42 if ui.layout.round_table else 32
    content = pile(ui, count, height, 19)
    return press(
        ui, ui.say("and_detail", name=name, detail=ui.say("pile.count", count=count)), content, action
    )


def pile(ui: UiContext, count: int, height: float, figure: float) -> ft.Control:
    """Faint once it has run out."""
    cards = sized_picture(ui, "pile", height * 0.82, height, opacity=1 if count else 0.3)
    return row(
        [cards, ornament(ui, str(count), figure, PALE_GOLD if count <= 2 else None)], figure / 6, tight=True
    )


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


def _sign(ui: UiContext, icon: str) -> ft.Control:
    return ornament(ui, glyphs.icon(icon), 20, GOLD, width=CHIP_WIDTH)


def told(entry: Entry, size: float) -> ft.Control:
    parts = spans(entry.public, size)
    if entry.secret:
        secret = [ft.TextSpan(f"{' ' * bool(parts)}{glyphs.icon('eye')}\u00a0"), *spans(entry.secret, size)]
        parts.append(ft.TextSpan("", ft.TextStyle(color=PALE_GOLD), spans=secret))
    return text("", size, spans=parts)
