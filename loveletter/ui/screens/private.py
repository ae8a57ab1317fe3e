"""The other opened letters: a move's result, a first look and a look out of turn."""

from collections.abc import Mapping
from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.secrets import Disclosure, Shown, disclosure, notes_for
from loveletter.app.match.turn import Confirmation, Target
from loveletter.app.match.view import SecretScreen
from loveletter.engine import Edition
from loveletter.table.scenes import Look, PrivateScene, Result
from loveletter.text.notes import seat_notes
from loveletter.text.phrase import Phrase

from ..context import UiContext
from ..frames.held_table import has_a_log
from ..frames.parts import Parts
from ..theme import BODY, BRASS, GOLD, MIST, PANEL, Face
from ..widgets.boxes import STRETCH, column, outline, row, spare
from ..widgets.buttons import MainButton
from ..widgets.cards import WholeFace, describe, whole_heights
from ..widgets.hand import tag
from ..widgets.log import Recap, recap_height
from ..widgets.motion import Pose, arriving
from ..widgets.rooms import one_of
from ..widgets.seats import SeatLook
from ..widgets.text import CENTRE, as_heading, fit, headline, sentence, spoken, text

_WIDEST, _SHIELDED = 240, 156


def private_seats(ui: UiContext, scene: PrivateScene, targets: Mapping[int, Target]) -> tuple[SeatLook, ...]:
    public, me = scene.public, scene.view.seat
    known = notes_for(scene, ui.settings)
    notes = seat_notes(known, me, ui.narrator(public)) if known else {}
    return tuple(
        SeatLook(public, seat, "", notes.get(seat, Phrase()), targets.get(seat), seat == me)
        for seat in range(public.table.players)
    )


def secret_parts(ui: UiContext, screen: SecretScreen) -> Parts:
    scene, say, public = screen.scene, ui.say, screen.scene.public
    narrator, looking = ui.narrator(public), isinstance(scene, Look)
    told, name = disclosure(scene, narrator), narrator.names[scene.view.seat]
    action = do.Hide() if isinstance(scene, Look) else do.PutAway(scene)
    done = Confirmation(say("hide" if public.covers else "go_on"), action)
    with_seats = looking or ui.layout.form != "phone"
    return Parts(
        say("result") if isinstance(scene, Result) else say("look.title", player=name),
        public,
        private_seats(ui, scene, {}) if with_seats else (),
        partial(_disclosed, told=told, edition=public.table.edition),
        private=scene,
        beside=partial(_recap, scene=scene) if looking else None,
        foot=lambda ui: MainButton(ui, done.name, done.action),
    )


def _recap(ui: UiContext, scene: PrivateScene) -> ft.Control:
    return Recap(ui, scene, max(102 * ui.layout.text_scale, recap_height(ui, scene)), has_a_log(ui))


def _disclosed(ui: UiContext, told: Disclosure, edition: Edition) -> ft.Control:
    parts = [_words(ui, told), _cards(ui, told, edition) if told.cards else None]
    return column(parts, 4, tight=False, expand=True, alignment=ft.MainAxisAlignment.CENTER)


def _words(ui: UiContext, told: Disclosure) -> ft.Control:
    words = [
        as_heading(headline(ui, told.headline)) if told.headline else None,
        sentence(told.detail, BODY, text_align=CENTRE) if told.detail else None,
    ]
    return column(words, 0, margin=ft.Margin.only(top=ui.layout.height * 0.04 * bool(told.headline)))


def _cards(ui: UiContext, told: Disclosure, edition: Edition) -> ft.Control:
    widest = _WIDEST if told.headline or ui.layout.round_table else _SHIELDED * ui.layout.text_scale
    each = one_of(ui, max(1, len(told.cards)), 8, widest)
    (least, most), caption = whole_heights(each), ui.layout.line(BODY) + 14
    cards = [_shown(each, shown, edition) for shown in told.cards]
    shown = arriving(
        ui, row(cards, 8, tight=True, height=most + caption, vertical_alignment=STRETCH), Pose(y=0.1), 220
    )
    return spare(least + caption, shown)


def _shown(ui: UiContext, shown: Shown, edition: Edition) -> ft.Control:
    caption, card, mark = shown
    edge = outline(GOLD, 2, 12) if mark else outline(BRASS, 1, 12)
    stock = ft.Container(
        WholeFace(ui, card, edition), bgcolor=PANEL, border_radius=12, foreground_decoration=edge
    )
    layers = [stock, *([tag(ui, mark)] if mark else [])]
    face = ft.Stack(layers, fit=ft.StackFit.EXPAND, clip_behavior=ft.ClipBehavior.NONE, expand=True)
    size = fit(ui, caption, Face.NAME, BODY)
    words = text(caption, size, MIST, Face.NAME, text_align=CENTRE)
    said = ui.say("and_detail", name=caption, detail=f"{describe(ui, card, edition)} {mark}".strip())
    return spoken(column([face, words], 4, tight=False, width=ui.room, margin=ft.Margin.only(top=10)), said)
