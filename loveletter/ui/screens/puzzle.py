"""A daily letter: what it adds to a turn, and to the round's end."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.view import SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.app.puzzles.view import Outcome, clues, outcome
from loveletter.table.choice import Choice
from loveletter.table.daily_letter import DailyLetter

from ..context import UiContext
from ..fitting import lines_taken
from ..frames.parts import Parts
from ..theme import BODY, GAP, MAIN, MIST, NOTE, PALE_GOLD, TITLE, Face
from ..widgets.boxes import column, flexible, panel, row
from ..widgets.buttons import MainButton, Offer, with_main
from ..widgets.log import told
from ..widgets.text import CENTRE, announced, as_heading, label, sentence, text
from ..widgets.touch import press
from .turn import Guessing


def as_a_puzzle(
    ui: UiContext,
    letter: DailyLetter,
    screen: TableScreen | ShowdownScreen | TurnScreen | SecretScreen,
    parts: Parts,
) -> Parts:
    parts = parts._replace(title=ui.say("puzzle.number", number=letter.number + 1))
    if isinstance(screen, TurnScreen) and letter.answer_in(parts.public.table):
        return parts._replace(beside=None, foot=lambda ui: MainButton(ui, ui.say("puzzle.playing"), None))
    if isinstance(screen, TurnScreen):
        choice = screen.choice
        return parts._replace(
            small_seats=not _has_room(ui) and len(parts.seats) > 2,
            above=partial(_posed, letter=letter, choice=choice),
            beside=(lambda ui: Guessing(ui, choice)) if choice.guesses else None,
        )
    if isinstance(screen, ShowdownScreen) and screen.end:
        ended = outcome(letter, screen.end.public, ui.narrator(screen.end.public))
        lines = lines_taken(ended.told, Face.BOLD, _size(ui), min(ui.room, 440) - 20)
        height = MAIN + GAP + ui.layout.line(TITLE) + lines * ui.layout.line(_size(ui)) + 16
        if ui.layout.enlarged or ui.layout.form == "sideways":  # the words then scroll with the rest
            return parts._replace(above=partial(_verdict, ended=ended), foot=partial(_on, letter, ended))
        return parts._replace(
            foot=lambda ui: column([_verdict(ui, ended), _on(letter, ended, ui)]),
            foot_height=height,
            small_seats=True,
        )
    return parts


def _has_room(ui: UiContext) -> bool:
    return ui.layout.tall or ui.layout.round_table


def _size(ui: UiContext) -> float:
    return BODY if _has_room(ui) else NOTE


def _posed(ui: UiContext, letter: DailyLetter, choice: Choice) -> ft.Control:
    say, turn, size = ui.say, choice.turn, _size(ui)
    found = clues(letter, turn, ui.narrator(turn.public))
    heading = say("puzzle.happened")
    lines = column(
        [label(heading), *(told(entry, size) for entry in found.values())], 1, margin=ft.Margin(10, 4, 10, 4)
    )
    name = say(
        "and_detail", name=heading, detail=say.paragraph(part for one in found.values() for part in one[1:3])
    )
    button = press(ui, name, row([flexible(lines)]), do.OpenSheet(do.PastMove(min(found))))
    title = text(say("puzzle.aim"), 30 if _has_room(ui) else 22, PALE_GOLD, Face.HEADLINE, text_align=CENTRE)
    aim = text(say("puzzle.aim.body"), size, MIST, text_align=CENTRE)
    return column([column([as_heading(title), aim], 0), panel(button, 0)], 4)


def _verdict(ui: UiContext, ended: Outcome) -> ft.Control:
    title = ui.say("puzzle.right" if ended.is_right else "puzzle.wrong")
    words = [text(title, TITLE, PALE_GOLD, Face.HEADLINE), sentence(ended.told, _size(ui))]
    return announced(panel(column(words, 0), ft.Padding(10, 6, 10, 8)))


def _on(letter: DailyLetter, ended: Outcome, ui: UiContext) -> ft.Control:
    say, leave = ui.say, Offer(ui.say("puzzle.done"), do.LeavePractice())
    if not ended.is_right:
        return with_main(ui, leave, say("puzzle.again"), do.Solve(letter))
    if ended.next:
        return with_main(ui, leave, say("puzzle.next"), do.Solve(ended.next))
    return MainButton(ui, leave.name, leave.action)
