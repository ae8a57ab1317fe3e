"""A turn: choose a card, then whatever it asks for, and confirm once."""

from functools import partial

import flet as ft

from loveletter.engine import Keep
from loveletter.engine.refusals import warning
from loveletter.table import lesson
from loveletter.table.choice import Choice
from loveletter.table.scenes import Letter, Turn
from loveletter.text.advice import offer

from ...kit import Kit, component
from ...sheets.knowledge import notebook_sheet
from ...sheets.sheet import opener
from ...theme import GAP, MARGIN
from ...widgets.buttons import MainButton, main_height
from ...widgets.digest import Digest
from ...widgets.frame import body, screen, side_by_side, stack_of
from ...widgets.recap import recap_strip, strip_height
from ..match_frame import MatchBar, room_under_bar, with_panel
from .choices import Choices, prompt, room_needed
from .hand import Hand, Update

_TOP = ft.Alignment.TOP_CENTER


@component
def TurnScreen(kit: Kit, turn: Turn) -> ft.Control:
    # The choice lives above the layout, so that turning the device keeps it.
    choice, set_choice = ft.use_state(Choice(turn))
    update: Update = ft.use_memo(lambda: set_choice, [])
    title = kit.say("turn", player=kit.teller(turn.board).names[turn.view.seat])

    def main(kit: Kit) -> ft.Control:
        height = room_under_bar(kit, turn, title) - main_height(kit) - GAP - MARGIN
        lay_out = _sideways if kit.layout.form == "sideways" else _upright
        return screen(kit, MatchBar(kit, turn, title), *lay_out(kit, choice, update, height))

    return with_panel(kit, turn, main)


def _upright(kit: Kit, choice: Choice, update: Update, height: float) -> tuple[ft.Control, ft.Control]:
    turn, width, tablet = choice.turn, kit.layout.column, kit.layout.form == "tablet"
    strip = [] if tablet or kit.session.in_lesson else [_Strip(kit, turn, width)]
    height -= len(strip) * strip_height(kit) + (4 * GAP if tablet else 2 * GAP if kit.veiled else GAP)
    kept = room_needed(kit, turn, width)
    cards = Hand(kit, turn, width, height - kept)
    hand, foot, room = cards.control(choice, update), _confirm(kit, choice, width), height - cards.height - 4
    if tablet:  # its panel has the digest; spare room goes round the whole, not between hand and choices
        asked = Choices(kit, choice, update, width, kept)
        under = ft.Container(asked, height=kept if kit.layout.text_scale == 1 else None, alignment=_TOP)
        return body([stack_of([hand, under], 2 * GAP)]), foot
    rest = _beside_hand(kit, choice, update, width, room)
    if kit.veiled and (room >= kept or kit.layout.text_scale == 1):  # the hand lies nearest its player
        above = ft.Container(stack_of(rest), height=max(room, kept), alignment=ft.Alignment.BOTTOM_CENTER)
        return body([*strip, above, hand], 2, spread=False), foot
    return body([*strip, stack_of([hand, *rest])], 0, spread=False), foot


def _sideways(kit: Kit, choice: Choice, update: Update, height: float) -> tuple[ft.Control, None]:
    turn, half = choice.turn, kit.layout.width / 2 - 2 * MARGIN
    asked = _beside_hand(kit, choice, update, half, height + main_height(kit) - strip_height(kit))
    hand = Hand(kit, turn, half, height - MARGIN).control(choice, update)
    left, right = [_Strip(kit, turn, half), *asked], [hand, _confirm(kit, choice, half)]
    return side_by_side(body(left, spread=False), body(right)), None


def _beside_hand(kit: Kit, choice: Choice, update: Update, width: float, height: float) -> list[ft.Control]:
    turn, asked = choice.turn, Choices(kit, choice, update, width, height)
    if not turn.board.table.pending:
        return [asked]
    kept = room_needed(kit, turn, width)  # a follow-up asks little, and the digest stays under it
    return [ft.Container(asked, height=kept, alignment=_TOP), Digest(kit, turn, width, height - kept - GAP)]


@component
def _Strip(kit: Kit, letter: Letter, width: float) -> ft.Control:
    return recap_strip(kit, letter, width, opener(kit, partial(notebook_sheet, letter=letter)))


def _confirm(kit: Kit, choice: Choice, width: float) -> ft.Control:
    say, turn, move = kit.say, choice.turn, choice.move
    if move is None:
        return MainButton(kit, say(prompt(choice)), None, width)
    if kit.session.in_lesson and not lesson.allows(choice):
        return MainButton(kit, say("lesson.follow"), None, width)
    secret = kit.veiled and isinstance(move, Keep)
    name = say("play.keep.veiled") if secret else offer(move, turn.view.seat, kit.teller(turn.board))
    caution = warning(turn.view, move)
    detail = say(f"warning.{caution}") if caution else ""
    return MainButton(kit, name, partial(kit.session.table.play, turn, move), width, detail, "warning")
