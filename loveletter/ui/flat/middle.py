"""The middle of a flat table: the stage, or the choices that are made in the open."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.app.match.flat.view import FlatView, OpenChoice
from loveletter.app.match.stage.beats import Beat
from loveletter.app.match.turn import open_question
from loveletter.app.match.view import ShowdownScreen, TableScreen
from loveletter.table.scenes import BotTurn, Cover, PublicState
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..context import UiContext, component
from ..frames.columns import page
from ..screens.table import onwards, skip_link, touch_of
from ..screens.turn import asked_for
from ..theme import BODY, GOLD, MAIN, PAPER, TOUCH
from ..widgets.boxes import MIDDLE, Measured, centred, column, row, spare
from ..widgets.buttons import MainButton
from ..widgets.cards import SMALL_SHAPE, small_card
from ..widgets.log import pile_note
from ..widgets.rooms import narrowed
from ..widgets.stage import Staged, stage
from ..widgets.text import CENTRE, as_heading, headline, ornament, sentence, spoken, text

_WIDEST_FOOT = 420


@component
def Middle(ui: UiContext, screen: TableScreen | ShowdownScreen, flat: FlatView, looking: bool) -> ft.Control:
    """`looking` if whoever is to play has their tray open."""
    public = screen.beat.glimpse.public
    waiting = screen.waiting if isinstance(screen, TableScreen) else screen.end
    if isinstance(waiting, Cover) and flat.choosing:
        return _choices(ui, flat.choosing, waiting.public)
    if isinstance(waiting, Cover) and looking:
        words = ui.say("tray.choosing", player=ui.narrator(public).names[waiting.addressee])
        return page(ui, None, [_from_both_sides(ui, partial(headline, phrase=words), ft.Container())])
    if isinstance(waiting, Cover) and not (ui.settings.flat_learned or any(public.table.discards)):
        return page(ui, None, [_from_both_sides(ui, _lesson, _how(ui, public)), pile_note(ui, public)])
    beat = _with_the_score(ui, screen.beat, flat.record)
    shown = stage(ui, Staged(beat, screen.take, screen.moving, touch_of(ui, beat, waiting)))
    middle = [shown, pile_note(ui, public)]
    if isinstance(screen, ShowdownScreen):
        return page(ui, None, middle, narrowed(ui, _WIDEST_FOOT, partial(onwards, end=screen.end)), MAIN)
    return page(ui, None, middle, skip_link(ui, waiting) if isinstance(waiting, BotTurn) else None, TOUCH)


def _with_the_score(ui: UiContext, beat: Beat, record: tuple[int, int] | None) -> Beat:
    """Between two, the deal says how they stand."""
    public = beat.glimpse.public
    if len(public.seats) != 2 or public.shown or beat.kind != "settled" or any(public.table.discards):
        return beat
    first, second = ui.narrator(public).names
    key, (one, other) = (
        ("flat.record", record) if record and not any(public.tokens) else ("flat.score", public.tokens)
    )
    score = ui.say(key, player=first, other=second, won=one, lost=other)
    return beat._replace(picture=beat.picture._replace(detail=ui.say.paragraph([score, beat.picture.detail])))


def _choices(ui: UiContext, choosing: OpenChoice, public: PublicState) -> ft.Control:
    choice, (name, action, _) = choosing

    def card(width: float, height: float) -> ft.Control:
        across = min(height / SMALL_SHAPE, width * 0.5, 190)
        played = small_card(
            ui, public.shown or public.table.pending, public.table.edition, across, rotate=-0.05
        )
        return spoken(ft.Container(played if across >= 36 else None, alignment=MIDDLE), "")

    words: Phrase = open_question(choice, ui.narrator(public))
    middle = [spare(0, Measured(ui, card)), as_heading(headline(ui, words)), asked_for(ui, choice)]
    return page(ui, None, middle, narrowed(ui, _WIDEST_FOOT, lambda ui: MainButton(ui, name, action)), MAIN)


def _from_both_sides(
    ui: UiContext, words: Callable[[UiContext], ft.Control], picture: ft.Control
) -> ft.Control:
    opposite = spoken(ft.RotatedBox(quarter_turns=2, content=words(ui)), "")
    return column([opposite, spare(60, picture), as_heading(words(ui))], tight=False, expand=True)


def _lesson(ui: UiContext) -> ft.Control:
    return sentence(ui.say("flat.lesson"), BODY + 3 * (ui.layout.form == "tablet"), text_align=CENTRE)


def _how(ui: UiContext, public: PublicState) -> ft.Control:
    """A hand cupped round a card, and then the card pushed over the line."""
    width = min(ui.layout.height * 0.17, ui.room / 5)

    def sign(icon: str, zoom: float, colour: str = GOLD) -> ft.Control:
        return ornament(ui, glyphs.icon(icon), width * zoom, colour, style=ft.TextStyle(height=1))

    def card() -> ft.Control:
        return small_card(ui, None, public.table.edition, width * 0.8)

    cupped = ft.Stack([card(), sign("cupped-hand", 1.9, PAPER)], alignment=MIDDLE)
    line = text("– – – – –", width * 0.25 / ui.layout.text_scale, GOLD, no_wrap=True)
    pushed = centred([line, sign("up", 0.4), card()], 0)
    return spoken(row([cupped, sign("next", 0.4), pushed], width * 0.2, tight=True), "")
