"""Who plays, and in what order."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.new_game.view import NewGameScreen
from loveletter.table.people.names import clean
from loveletter.table.seat import Seat
from loveletter.table.setup import FEWEST_SEATS, MOST_SEATS
from loveletter.text.errors import cause_of
from loveletter.text.log import seat_names
from loveletter.text.phrase import Name
from loveletter.text.scripts import undrawable

from ... import glyphs
from ...context import UiContext, component
from ...theme import MIST, NAME, NOTE, PALE_GOLD, TOUCH, Face
from ...widgets.boxes import column, flexible, panel, row, sized_picture
from ...widgets.buttons import IconButton, Offer, button_for, buttons
from ...widgets.people import chip_columns, name_field, player_chips
from ...widgets.text import announced, label, ornament, text, with_icon
from ...widgets.touch import press


def players(ui: UiContext, screen: NewGameScreen) -> ft.Control:
    say, form, problem = ui.say, screen.form, screen.problem
    seats = form.setup.seats
    parts, names = [label(say("setup.seats"))], seat_names(say, form.setup.tidied().seats)
    for number, key in enumerate(form.keys):
        fault = cause_of(problem, say) if problem and problem.place.get("seat", 0) == number else ""
        seat_row = _SeatRow(ui, key, number, seats, names[number], screen.crests[number], fault)
        parts.append(ft.Container(seat_row, key=f"seat {key}"))
    more = [Offer(say("setup.add"), do.AddSeat(), "plus"), Offer(say("setup.add_bot"), do.AddBot(), "bot")]
    chips = _known(ui, screen) if screen.others and form.has_room else None
    return column([*parts, chips, buttons(ui, more, 2, 4) if len(seats) < MOST_SEATS else None], 4)


def _known(ui: UiContext, screen: NewGameScreen) -> ft.Control:
    """As many as keep four seats on one small screen."""
    others = screen.others
    most = chip_columns(ui, others[:4]) * (1 if len(screen.form.rows) > 3 and not ui.layout.tall else 2)
    if len(others) <= most:
        return player_chips(ui, others, do.SeatPlayer)
    rest = button_for(Offer(ui.say("setup.others"), do.OpenSheet(do.WhichPlayer())))
    return player_chips(ui, others[: most - 1], do.SeatPlayer, rest)


@component
def _SeatRow(
    ui: UiContext, key_: int, number: int, seats: tuple[Seat, ...], name: Name, crest: int, fault: str
) -> ft.Control:
    say, seat = ui.say, seats[number]
    field = ft.use_memo(
        lambda: name_field(
            ui,
            say("setup.name", number=number + 1),
            seat.name,
            say.name("", number),
            partial(do.RenameSeat, key_),
        ),
        [say, number, ui.layout.enlarged],
    )
    own = do.EditPlayer(seat.name, crest) if clean(seat.name) and not (seat.bot or fault) else None
    sign = press(ui, say("player.edit", player=name), ornament(ui, glyphs.crest(crest), 24), own)
    named = [sign, flexible(_bot(ui, key_, seat, name) if seat.bot else field)]
    removable = len(seats) > FEWEST_SEATS or seat != Seat()
    tools = [
        IconButton(ui, "up", say("setup.raise", player=name), do.RaiseSeat(key_) if number else None),
        IconButton(ui, "close", say("setup.remove", player=name), do.RemoveSeat(key_) if removable else None),
    ]
    rows = [row(named, 0), row(tools, 0)] if ui.layout.enlarged else [row([*named, *tools], 0)]
    warning = fault or (say("setup.undrawable") if undrawable(seat.name) else "")
    return column([*rows, announced(with_icon("warning", warning, 14, PALE_GOLD)) if warning else None], 2)


def _bot(ui: UiContext, key: int, seat: Seat, name: Name) -> ft.Control:
    level = ui.say(f"level.{seat.bot}")
    face = sized_picture(ui, f"rivals/{seat.rival}", TOUCH - 12, TOUCH - 8) if seat.rival else None
    parts = [face, flexible(text(name, NAME, face=Face.NAME)), with_icon("bot", level, NOTE, MIST)]
    said, content = (
        ui.say("setup.played_by", player=name, level=level),
        row(parts, 8, margin=ft.Margin(8, 0, 10, 0)),
    )
    return panel(press(ui, said, content, do.OpenSheet(do.WhichRival(key))), 0)
