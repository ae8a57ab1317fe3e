"""A turn: choose a card, then whatever it asks for, and confirm once."""

from functools import partial

import flet as ft

from loveletter.engine import Keep
from loveletter.engine.refusals import warning
from loveletter.table import lesson
from loveletter.table.choice import Choice
from loveletter.table.scenes import PrivateScene, Turn
from loveletter.text.advice import offer

from ...context import UiContext, component
from ...sheets.knowledge import notebook_sheet
from ...sheets.sheet import opener
from ...theme import GAP, MARGIN
from ...widgets.buttons import MainButton, main_height
from ...widgets.digest import Digest
from ...widgets.frame import body, column_of, screen, side_by_side
from ...widgets.recap import recap_strip, strip_height
from ..match_frame import MatchBar, room_under_bar, with_panel
from .choices import Choices, prompt, room_needed
from .hand import Hand, Update

_TOP = ft.Alignment.TOP_CENTER


@component
def TurnScreen(ui: UiContext, turn: Turn) -> ft.Control:
    # The choice lives above the layout, so that turning the device keeps it.
    choice, set_choice = ft.use_state(Choice(turn))
    update: Update = ft.use_memo(lambda: set_choice, [])
    title = ui.say("turn", player=ui.narrator(turn.public).names[turn.view.seat])

    def main(ui: UiContext) -> ft.Control:
        height = room_under_bar(ui, turn, title) - main_height(ui) - GAP - MARGIN
        lay_out = _sideways if ui.layout.form == "sideways" else _upright
        return screen(ui, MatchBar(ui, turn, title), *lay_out(ui, choice, update, height))

    return with_panel(ui, turn, main)


def _upright(ui: UiContext, choice: Choice, update: Update, height: float) -> tuple[ft.Control, ft.Control]:
    turn, width, tablet = choice.turn, ui.layout.column, ui.layout.form == "tablet"
    strip = [] if tablet or ui.session.in_lesson else [_Strip(ui, turn, width)]
    height -= len(strip) * strip_height(ui) + (4 * GAP if tablet else 2 * GAP if ui.hold_to_reveal else GAP)
    kept = room_needed(ui, turn, width)
    cards = Hand(ui, turn, width, height - kept)
    hand, foot, room = cards.control(choice, update), _confirm(ui, choice, width), height - cards.height - 4
    if tablet:  # its panel has the digest; spare room goes round the whole, not between hand and choices
        asked = Choices(ui, choice, update, width, kept)
        under = ft.Container(asked, height=kept if ui.layout.text_scale == 1 else None, alignment=_TOP)
        return body([column_of([hand, under], 2 * GAP)]), foot
    rest = _beside_hand(ui, choice, update, width, room)
    if ui.hold_to_reveal and (room >= kept or ui.layout.text_scale == 1):  # the hand lies nearest its player
        above = ft.Container(column_of(rest), height=max(room, kept), alignment=ft.Alignment.BOTTOM_CENTER)
        return body([*strip, above, hand], 2, spread=False), foot
    return body([*strip, column_of([hand, *rest])], 0, spread=False), foot


def _sideways(ui: UiContext, choice: Choice, update: Update, height: float) -> tuple[ft.Control, None]:
    turn, half = choice.turn, ui.layout.width / 2 - 2 * MARGIN
    asked = _beside_hand(ui, choice, update, half, height + main_height(ui) - strip_height(ui))
    hand = Hand(ui, turn, half, height - MARGIN).control(choice, update)
    left, right = [_Strip(ui, turn, half), *asked], [hand, _confirm(ui, choice, half)]
    return side_by_side(body(left, spread=False), body(right)), None


def _beside_hand(
    ui: UiContext, choice: Choice, update: Update, width: float, height: float
) -> list[ft.Control]:
    turn, asked = choice.turn, Choices(ui, choice, update, width, height)
    if not turn.public.table.pending:
        return [asked]
    kept = room_needed(ui, turn, width)  # a follow-up asks little, and the digest stays under it
    return [ft.Container(asked, height=kept, alignment=_TOP), Digest(ui, turn, width, height - kept - GAP)]


@component
def _Strip(ui: UiContext, letter: PrivateScene, width: float) -> ft.Control:
    return recap_strip(ui, letter, width, opener(ui, partial(notebook_sheet, letter=letter)))


def _confirm(ui: UiContext, choice: Choice, width: float) -> ft.Control:
    say, turn, move = ui.say, choice.turn, choice.move
    if move is None:
        return MainButton(ui, say(prompt(choice)), None, width)
    if ui.session.in_lesson and not lesson.allows(choice):
        return MainButton(ui, say("lesson.follow"), None, width)
    secret = ui.hold_to_reveal and isinstance(move, Keep)
    name = say("play.keep.veiled") if secret else offer(move, turn.view.seat, ui.narrator(turn.public))
    caution = warning(turn.view, move)
    detail = say(f"warning.{caution}") if caution else ""
    return MainButton(ui, name, partial(ui.session.table.play, turn, move), width, detail, "warning")
