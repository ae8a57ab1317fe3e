"""The other two opened letters: a move's private result, and a look out of turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from loveletter.engine import Card
from loveletter.engine.events import Compared, Drew, Saw, Traded, by_move
from loveletter.table.scenes import Look, PrivateScene, Result

from ..context import Action, UiContext, component
from ..theme import GAP, MARGIN, MIST, PALE_GOLD, Face
from ..widgets.buttons import MainButton, main_height, share
from ..widgets.cards import describe, shown_card, width_for
from ..widgets.frame import body, column_of, picture, screen, side_by_side
from ..widgets.motion import Pose, arriving
from ..widgets.peek import Peek
from ..widgets.recap import notes_block, private_lines, recap_block, table_block
from ..widgets.text import CENTRE, sentence, spoken, text
from .match_frame import MatchBar, room_under_bar, with_panel


class _Shown(NamedTuple):
    caption: str
    card: Card
    start: Pose = Pose(y=0.1)


_Cards = Callable[[UiContext, float, float], ft.Control]
_Words = Callable[[UiContext, float], ft.Control]


@component
def ResultScreen(ui: UiContext, result: Result) -> ft.Control:
    narrator, view = ui.narrator(result.public), result.view
    secret, shown = narrator.secrets(by_move(view.events)[-1], view.seat), _learned(ui, result)
    last = narrator.last_move(view.events)
    assert last

    def words(ui: UiContext, width: float) -> ft.Control:
        size = ui.layout.fit(secret, 24, width, lines=2, least=16)
        told = sentence(secret, size, PALE_GOLD, Face.HEADLINE, text_align=CENTRE, width=width)
        public = sentence(last.public, 15, MIST, text_align=CENTRE, width=width)
        lines = [] if ui.hold_to_reveal else [told]
        if view.seat not in view.table.still_in:
            lines.append(text(ui.say("look.out"), 17, face=Face.BOLD, text_align=CENTRE, width=width))
        return column_of([*lines, picture(ui, "ornament", 180, 12), public], 10)

    cards = partial(_cards, letter=result, shown=shown, lines=[secret])
    return _letter(ui, result, ui.say("result"), cards, words, partial(ui.session.table.put_away, result))


@component
def LookScreen(ui: UiContext, look: Look) -> ft.Control:
    say, name = ui.say, ui.narrator(look.public).names[look.view.seat]

    def words(ui: UiContext, width: float) -> ft.Control:
        if ui.layout.form == "tablet":  # its panel has them
            return ft.Container()
        known = recap_block(ui, look, width) + notes_block(ui, look, width)
        return column_of(known + table_block(ui, look.public, width))

    shown = [_Shown(say("result.yours"), card) for card in look.hand]
    cards = partial(_cards, letter=look, shown=shown, lines=private_lines(ui, look))
    return _letter(ui, look, say("look.title", player=name), cards, words, ui.session.hide)


def _letter(
    ui: UiContext, letter: PrivateScene, title: str, cards: _Cards, words: _Words, done: Action
) -> ft.Control:
    def main(ui: UiContext) -> ft.Control:
        layout, height = ui.layout, room_under_bar(ui, letter, title) - main_height(ui) - GAP - MARGIN
        top, name = MatchBar(ui, letter, title), ui.say("hide" if letter.public.covers else "go_on")
        if layout.form == "sideways":
            half = layout.width / 2 - 2 * MARGIN
            shown = [cards(ui, half, height - GAP), MainButton(ui, name, done, half)]
            return screen(ui, top, side_by_side(body([words(ui, half)]), body(shown)))
        width, part = layout.column, 0.45 if isinstance(letter, Look) and layout.form == "phone" else 0.66
        middle = body([cards(ui, width, height * part), words(ui, width)])
        return screen(ui, top, middle, MainButton(ui, name, done, width))

    return with_panel(ui, letter, main)


def _cards(
    ui: UiContext,
    width: float,
    height: float,
    *,
    letter: PrivateScene,
    shown: list[_Shown],
    lines: Sequence[str],
) -> ft.Control:
    edition = letter.public.table.edition
    if ui.hold_to_reveal:
        return Peek(ui, [one.card for one in shown], edition, lines, width)
    if not shown:
        return text(ui.say("look.out"), 24, PALE_GOLD, Face.HEADLINE, text_align=CENTRE, width=width)
    most = min(share(width, len(shown), 8), 260)
    each = width_for(ui, edition, height - ui.layout.line(15) - GAP, most)
    columns = []
    for caption, card, start in shown:
        words = text(
            caption, ui.layout.fit(caption, 15, most), MIST, Face.NAME, text_align=CENTRE, width=most
        )
        column = column_of(
            [arriving(ui, shown_card(ui, card, edition, each), start, 420 if start.x else 220), words]
        )
        columns.append(spoken(column, ui.say("and_detail", name=caption, detail=describe(ui, card, edition))))
    return ft.Row(columns, spacing=8, tight=True, vertical_alignment=ft.CrossAxisAlignment.START)


def _learned(ui: UiContext, result: Result) -> list[_Shown]:
    say, names, me = ui.say, ui.narrator(result.public).names, result.view.seat
    shown: list[_Shown] = []
    for event in by_move(result.view.events)[-1]:
        match event:
            case Traded(seat, target, cards) if cards:
                other, (gave, got) = (target, cards) if seat == me else (seat, cards[::-1])
                crossing = Pose(x=1.05, opacity=1)
                return [
                    _Shown(say("result.yours_now"), got, crossing),
                    _Shown(say("result.theirs", player=names[other]), gave, crossing._replace(x=-1.05)),
                ]
            case Compared(_, target, cards=cards) if cards:
                shown += [
                    _Shown(say("result.yours"), cards[0]),
                    _Shown(say("result.theirs", player=names[target]), cards[1]),
                ]
            case Saw(_, target, card) if card:
                shown.append(_Shown(say("result.theirs", player=names[target]), card))
            case Drew(_, "effect", card) if card:
                shown.append(_Shown(say("result.yours_now"), card))
    return shown
