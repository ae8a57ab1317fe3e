"""New game: ready to start as it opens."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.state import NewGameScreen
from loveletter.table.setup import FEWEST_SEATS, MOST_SEATS
from loveletter.text.errors import cause_of

from ...context import UiContext, component
from ...frames.columns import page
from ...theme import MAIN, MARGIN, PALE_GOLD
from ...widgets.bar import bar
from ...widgets.boxes import column, flexible, row
from ...widgets.buttons import Button, IconButton, MainButton, Offer
from ...widgets.text import announced, label, text
from .rules import rules
from .seats import SeatRow, starters


@component
def NewGame(ui: UiContext, screen: NewGameScreen) -> ft.Control:
    say, problem = ui.say, screen.problem
    # By width alone: a keyboard changes the height, and a field that is rebuilt loses its focus.
    if ui.layout.width >= 800 * ui.layout.text_scale:
        ui = ui.within(min(ui.layout.width - 2 * MARGIN, 900))
        half = ui.within(ui.room / 2 - MARGIN)
        halves = [flexible(_players(half, screen)), flexible(rules(half, screen.form.setup))]
        parts: list[ft.Control] = [row(halves, 2 * MARGIN, vertical_alignment=ft.CrossAxisAlignment.START)]
    else:
        parts = [_players(ui, screen), rules(ui, screen.form.setup)]
    top = bar(ui, say("new_game"), IconButton(ui, "back", say("back"), do.Back()), [])
    foot = MainButton(ui, say("setup.mend" if problem else "start"), None if problem else do.Start())
    return page(ui, top, [*parts, flexible(None)], foot, MAIN, 10)


def _players(ui: UiContext, screen: NewGameScreen) -> ft.Control:
    say, form, problem = ui.say, screen.form, screen.problem
    parts = [label(say("setup.seats"))]
    for number, (key, seat) in enumerate(form.rows):
        fault = cause_of(problem, say) if problem and problem.place.get("seat", 0) == number else ""
        seat_row = SeatRow(ui, key, number, seat, len(form.keys) > FEWEST_SEATS, fault)
        parts.append(ft.Container(seat_row, key=f"seat {key}"))
    if len(form.keys) < MOST_SEATS:
        parts.append(Button(ui, Offer(say("setup.add"), do.AddSeat(), "plus")))
    if form.moved:
        moved = say("setup.moved", players=len(form.keys), edition=form.setup.edition)
        parts.append(announced(text(moved, 14, PALE_GOLD)))
    return column([*parts, label(say("setup.starter")), starters(ui, form)])
