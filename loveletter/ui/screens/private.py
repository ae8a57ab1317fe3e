"""The other two opened letters: a move's private result, and a look out of turn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from loveletter.engine import Card
from loveletter.engine.events import Compared, Drew, Saw, Traded, by_move
from loveletter.table.scenes import Letter, Look, Result

from ..kit import Action, Kit, component
from ..theme import GAP, MARGIN, MIST, PALE_GOLD, Face
from ..widgets.buttons import MainButton, main_height, share
from ..widgets.cards import describe, shown_card, width_for
from ..widgets.frame import body, picture, screen, side_by_side, stack_of
from ..widgets.motion import Pose, arriving
from ..widgets.peek import Peek
from ..widgets.recap import notes_block, private_lines, recap_block, table_block
from ..widgets.text import CENTRE, sentence, spoken, text
from .match_frame import MatchBar, room_under_bar, with_panel


class _Shown(NamedTuple):
    caption: str
    card: Card
    start: Pose = Pose(y=0.1)


_Cards = Callable[[Kit, float, float], ft.Control]
_Words = Callable[[Kit, float], ft.Control]


@component
def ResultScreen(kit: Kit, result: Result) -> ft.Control:
    teller, view = kit.teller(result.board), result.view
    secret, shown = teller.secrets(by_move(view.events)[-1], view.seat), _learned(kit, result)
    last = teller.last_move(view.events)
    assert last

    def words(kit: Kit, width: float) -> ft.Control:
        size = kit.layout.fit(secret, 24, width, lines=2, least=16)
        told = sentence(secret, size, PALE_GOLD, Face.HEADLINE, text_align=CENTRE, width=width)
        public = sentence(last.public, 15, MIST, text_align=CENTRE, width=width)
        lines = [] if kit.veiled else [told]
        if view.seat not in view.table.still_in:
            lines.append(text(kit.say("look.out"), 17, face=Face.BOLD, text_align=CENTRE, width=width))
        return stack_of([*lines, picture(kit, "ornament", 180, 12), public], 10)

    cards = partial(_cards, letter=result, shown=shown, lines=[secret])
    return _letter(kit, result, kit.say("result"), cards, words, partial(kit.session.table.put_away, result))


@component
def LookScreen(kit: Kit, look: Look) -> ft.Control:
    say, name = kit.say, kit.teller(look.board).names[look.view.seat]

    def words(kit: Kit, width: float) -> ft.Control:
        if kit.layout.form == "tablet":  # its panel has them
            return ft.Container()
        known = recap_block(kit, look, width) + notes_block(kit, look, width)
        return stack_of(known + table_block(kit, look.board, width))

    shown = [_Shown(say("result.yours"), card) for card in look.hand]
    cards = partial(_cards, letter=look, shown=shown, lines=private_lines(kit, look))
    return _letter(kit, look, say("look.title", player=name), cards, words, kit.session.hide)


def _letter(kit: Kit, letter: Letter, title: str, cards: _Cards, words: _Words, done: Action) -> ft.Control:
    def main(kit: Kit) -> ft.Control:
        layout, height = kit.layout, room_under_bar(kit, letter, title) - main_height(kit) - GAP - MARGIN
        top, name = MatchBar(kit, letter, title), kit.say("hide" if letter.board.covers else "go_on")
        if layout.form == "sideways":
            half = layout.width / 2 - 2 * MARGIN
            shown = [cards(kit, half, height - GAP), MainButton(kit, name, done, half)]
            return screen(kit, top, side_by_side(body([words(kit, half)]), body(shown)))
        width, part = layout.column, 0.45 if isinstance(letter, Look) and layout.form == "phone" else 0.66
        middle = body([cards(kit, width, height * part), words(kit, width)])
        return screen(kit, top, middle, MainButton(kit, name, done, width))

    return with_panel(kit, letter, main)


def _cards(
    kit: Kit, width: float, height: float, *, letter: Letter, shown: list[_Shown], lines: Sequence[str]
) -> ft.Control:
    edition = letter.board.table.edition
    if kit.veiled:
        return Peek(kit, [one.card for one in shown], edition, lines, width)
    if not shown:
        return text(kit.say("look.out"), 24, PALE_GOLD, Face.HEADLINE, text_align=CENTRE, width=width)
    most = min(share(width, len(shown), 8), 260)
    each = width_for(kit, edition, height - kit.layout.line(15) - GAP, most)
    columns = []
    for caption, card, start in shown:
        words = text(
            caption, kit.layout.fit(caption, 15, most), MIST, Face.NAME, text_align=CENTRE, width=most
        )
        column = stack_of(
            [arriving(kit, shown_card(kit, card, edition, each), start, 420 if start.x else 220), words]
        )
        columns.append(
            spoken(column, kit.say("and_detail", name=caption, detail=describe(kit, card, edition)))
        )
    return ft.Row(columns, spacing=8, tight=True, vertical_alignment=ft.CrossAxisAlignment.START)


def _learned(kit: Kit, result: Result) -> list[_Shown]:
    say, names, me = kit.say, kit.teller(result.board).names, result.view.seat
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
