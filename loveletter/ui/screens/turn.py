"""A turn: choose a card, then whatever it asks for, and confirm once."""

from functools import partial

import flet as ft

from loveletter.engine import Keep
from loveletter.engine.refusals import warning
from loveletter.table import lesson
from loveletter.table.choice import Choice
from loveletter.table.scenes import Letter, Turn
from loveletter.text.advice import offer

from ..kit import Kit, component
from ..sheets.knowledge import notebook_sheet
from ..sheets.sheet import opener
from ..theme import GAP, MARGIN
from ..widgets.buttons import MainButton, main_height
from ..widgets.frame import body, screen, stack_of
from ..widgets.recap import fits_strip, notes_block, recap_block, recap_strip, strip_height, table_block
from .choices import choices, prompt, room_needed
from .hand import Update, hand
from .match_frame import MatchBar, room_under_bar, with_panel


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
    strip = [] if tablet or kit.session.in_lesson else [Strip(kit, turn, width)]
    kept = room_needed(kit, turn, width)
    cards = hand(
        kit,
        choice,
        update,
        width,
        height - len(strip) * (strip_height(kit) + 2) - kept - (32 if tablet else 4),
    )
    asked = choices(kit, choice, update, width)
    under = stack_of(asked, 4) if asked or tablet else Overview(kit, turn, width)
    foot = _confirm(kit, choice, width)
    if tablet:  # room to spare goes round the whole, not between the hand and its choices
        return body(
            [
                stack_of(
                    [
                        cards,
                        ft.Container(under, height=kept + 2 * GAP) if kit.layout.text_scale == 1 else under,
                    ],
                    12,
                )
            ]
        ), foot
    return body([*strip, cards, under], 2, spread=False), foot


def _sideways(kit: Kit, choice: Choice, update: Update, height: float) -> tuple[ft.Control, None]:
    turn, half = choice.turn, kit.layout.width / 2 - 2 * MARGIN
    asked = choices(kit, choice, update, half)
    left = body(
        [Strip(kit, turn, half), stack_of(asked, 4) if asked else Overview(kit, turn, half)], spread=False
    )
    right = body([hand(kit, choice, update, half, height - GAP), _confirm(kit, choice, half)])
    return ft.Row(
        [left, right], spacing=0, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH
    ), None


@component
def Strip(kit: Kit, letter: Letter, width: float) -> ft.Control:
    return recap_strip(kit, letter, width, opener(kit, partial(notebook_sheet, letter=letter)))


@component
def Overview(kit: Kit, letter: Letter, width: float) -> ft.Control:
    """Until a card asks for more, its room holds what the choice depends on."""
    recap = [] if fits_strip(kit, letter, width) else recap_block(kit, letter, width, 13)
    blocks = [*recap, *notes_block(kit, letter, width, 13), *table_block(kit, letter.board, width, 14)]
    return ft.Container(stack_of(blocks, 3), padding=ft.Padding.only(top=4))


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
