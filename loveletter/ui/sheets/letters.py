"""The daily letters: a day's three, and a past move of one as the stage showed it."""

import datetime
from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.view import PastMoveView
from loveletter.app.puzzles.view import LettersView
from loveletter.text.dates import day

from ..context import UiContext
from ..layout import clamp
from ..theme import BODY, PALE_GOLD
from ..widgets.boxes import Measured, at_least, column
from ..widgets.buttons import MainButton, Offer, with_main
from ..widgets.rows import entry, note, step_to, stepper
from ..widgets.stage_cards import StageCards
from ..widgets.text import CENTRE, announced, headline, sentence
from .sheet import Contents

_LEVELS = ("easy", "normal", "hard")


def letters(ui: UiContext, sheet: LettersView) -> Contents:
    say, shown = ui.say, sheet.sheet.day

    def step(key: str, to: datetime.date | None) -> Offer:
        return Offer(say(key), do.OpenSheet(do.LettersSheet(to)) if to else None)

    date = day(shown.isoformat(), sheet.today.isoformat(), say)
    controls = [stepper(ui, date, step("puzzle.earlier", sheet.earlier), step("puzzle.later", sheet.later))]
    for letter, level, tries, solved in zip(sheet.letters, _LEVELS, sheet.tries, sheet.solved, strict=True):
        name = say("puzzle.entry", number=letter.number + 1, level=say(f"level.{level}"))
        state = "solved" if solved else "tried" if tries else "sealed"
        offer = Offer(name, do.Solve(letter), "tick" if solved else "letter")
        controls.append(entry(ui, offer, say(f"puzzle.{state}", count=len(tries))))
    news = say("puzzle.streak", count=sheet.streak) if sheet.streak else say("puzzle.body")
    controls.append(announced(note(say("puzzle.copied") if sheet.sheet.copied else news)))
    share = Offer(say("share"), do.ShareLetters(shown) if any(sheet.solved) else None)
    if all(sheet.solved):
        return Contents(say("puzzle"), controls, MainButton(ui, share.name, share.action))
    due = sheet.letters[sheet.solved.index(False)]
    main = with_main(ui, share, say("puzzle.open", number=due.number + 1), do.Solve(due))
    return Contents(say("puzzle"), controls, main)


def past_move(ui: UiContext, sheet: PastMoveView) -> Contents:
    say, picture, at = ui.say, sheet.beat.picture, sheet.number
    height = clamp(ui.layout.height * 0.3, 90, 260)
    draw = partial(StageCards, ui, picture, sheet.beat.glimpse.public, True, None)
    cards = ft.Container(Measured(ui, draw, (ui.room, height)), height=height, key=f"move {at}")
    words = [
        headline(ui, picture.headline),
        sentence(picture.detail, BODY, text_align=CENTRE),
        sentence(sheet.secret, BODY, PALE_GOLD, text_align=CENTRE) if sheet.secret else None,
    ]
    steps = stepper(
        ui,
        say("review.step", number=at + 1, count=sheet.moves),
        step_to(say("review.previous"), do.OpenSheet(do.PastMove(at - 1)), at > 0),
        step_to(say("review.next"), do.OpenSheet(do.PastMove(at + 1)), at + 1 < sheet.moves),
    )
    told = announced(at_least(ui.layout.line(BODY) * 6, column(words, 2)))
    return Contents(say("puzzle.past"), [cards, told], steps)
