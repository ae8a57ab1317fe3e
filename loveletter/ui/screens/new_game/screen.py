"""New game: ready to start as it opens."""

from functools import partial

import flet as ft

from loveletter.engine import Edition, Malformed
from loveletter.table.saved_match import SavedMatch
from loveletter.table.setup import (
    FEWEST_SEATS,
    MOST_SEATS,
    check_seats,
)
from loveletter.text.errors import cause_of
from loveletter.text.words import default_names

from ...context import UiContext, component
from ...sheets.files import sit_down
from ...theme import MARGIN, PALE_GOLD
from ...widgets.buttons import MainButton, button, icon_button, share
from ...widgets.cards import shown_card
from ...widgets.frame import bar, body, column_of, screen
from ...widgets.text import announced, label, spoken, text
from .form import Form, Update
from .rules import rules
from .seats import SeatRow, starter_row


@component
def NewGame(ui: UiContext) -> ft.Control:
    say, session, layout = ui.say, ui.session, ui.layout
    form, set_form = ft.use_state(Form(ui.settings.setup, tuple(range(len(ui.settings.setup.seats)))))
    update: Update = ft.use_memo(lambda: set_form, [])
    setup, problem = form.setup.tidied(), None
    try:
        check_seats(setup.seats, default_names)
    except Malformed as error:
        problem = error

    async def start() -> None:
        starter = None if form.starter is None else form.keys.index(form.starter)
        await session.change_settings(session.settings._replace(setup=setup))
        await sit_down(ui, SavedMatch.begin(setup, starter, session.today(), session.rng))

    # By width alone: a keyboard changes the height, and a field that is rebuilt loses its focus.
    beside = layout.width >= 800 * layout.text_scale
    width = min(layout.width / 2 - 24, 440) if beside else layout.column
    seats = [label(say("setup.seats"), width=width)]
    for number, (key, seat) in enumerate(form.rows):
        fault = cause_of(problem, say) if problem and problem.place.get("seat", 0) == number else ""
        row = SeatRow(ui, key, number, seat, len(form.keys) > FEWEST_SEATS, fault, update, width)
        seats.append(ft.Container(row, key=f"seat {key}"))
    if len(form.keys) < MOST_SEATS:
        seats.append(button(ui, say("setup.add"), partial(update, Form.added), width, "plus"))
    if form.moved:
        moved = text(
            say("setup.moved", players=len(form.keys), edition=setup.edition), 14, PALE_GOLD, width=width
        )
        seats.append(announced(moved))
    parts: list[ft.Control] = [
        column_of([*seats, *starter_row(ui, form, update, width)]),
        column_of(rules(ui, setup, update, width)),
    ]
    whole = ft.Row(
        parts,
        wrap=True,
        spacing=24,
        run_spacing=10,
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.START,
        width=2 * width + 25 if beside else width,
    )
    top = bar(ui, say("new_game"), [icon_button(ui, "back", say("back"), session.back)], [])
    foot = MainButton(
        ui, say("setup.mend" if problem else "start"), None if problem else start, layout.column
    )
    cast = [_Cast(ui, setup.edition, layout.width - 4 * MARGIN)] if layout.form == "tablet" else []
    return screen(ui, top, body([whole, *cast], 2 * MARGIN, spread=bool(cast)), foot)


@component
def _Cast(ui: UiContext, edition: Edition, width: float) -> ft.Control:
    """A tablet has room to show who is in the chosen edition."""
    rows = 1 if len(edition.cards) * 70 < width else 2
    each = min(share(width, -(-len(edition.cards) // rows)), 124)
    cards = [shown_card(ui, card, edition, each, ruled=False) for card in edition.cards]
    across = -(-len(cards) // rows) * (each + 6)
    row = ft.Row(
        cards, wrap=True, spacing=6, run_spacing=6, width=across, alignment=ft.MainAxisAlignment.CENTER
    )
    return spoken(row, ui.say.listed(edition.cards))
