"""The players that a card can choose."""

from functools import partial

import flet as ft

from loveletter.engine.notes import Note
from loveletter.engine.refusals import obstacle
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from ... import glyphs
from ...context import UiContext, component
from ...theme import GAP, MIST, PALE_GOLD, SEAT_COLOURS, Face
from ...widgets.buttons import Standing, option, row_of, share
from ...widgets.cards import inline
from ...widgets.text import CENTRE, text
from .hand import Update

_SIGNS = {"out": "close", "protected": "shield", "oneself": "close", "unmarked": "mark"}


def targets_height(ui: UiContext, turn: Turn, width: float) -> float:
    others = [seat for seat in range(turn.public.table.players) if seat != turn.view.seat]
    return sum(height + GAP for _, height in _seat_rows(ui, turn, others, width)[1]) - GAP


@component
def Targets(ui: UiContext, choice: Choice, update: Update, width: float) -> ft.Control:
    turn, view, card, free = choice.turn, choice.turn.view, choice.card, choice.seats
    assert card and card.chooses
    seats = [seat for seat in range(view.table.players) if seat != view.seat or card.chooses.oneself]
    each, rows = _seat_rows(ui, turn, seats, width)
    tiles = []
    for seat, height in ((seat, height) for row, height in rows for seat in row):
        standing: Standing = "chosen" if seat in choice.targets else "open" if seat in free else "barred"
        reason = (obstacle(view, card, seat) or "alone") if standing == "barred" else ""
        tiles.append(_Seat(ui, turn, seat, standing, reason, update, each, height))
    return row_of(tiles, width)


def note_on(ui: UiContext, turn: Turn, seat: int | None) -> Note | None:
    if not ui.settings.notes or ui.hold_to_reveal:
        return None
    return next((note for note in turn.notes.opponents if note.seat == seat), None)


def _seat_rows(
    ui: UiContext, turn: Turn, seats: list[int], width: float
) -> tuple[float, list[tuple[list[int], float]]]:
    """The width of a tile, and each row's seats and height."""
    layout = ui.layout
    words = [word for seat in seats for word in _name(ui, turn, seat).split() if word.isascii()]
    narrowest = max([68 * layout.text_scale, *(layout.span(word, 12) + 14 for word in words)])
    columns = min({4: 2, 5: 3, 6: 3}.get(len(seats), min(len(seats), 4)), max(1, int(width // narrowest)))
    each = share(width, columns)

    def height(seat: int) -> float:
        title = _title(ui, turn, seat, each)
        return max(48, layout.block(title, layout.fit(title, 17, each - 8), each - 8) + layout.line(12) + 8)

    rows = [seats[first : first + columns] for first in range(0, len(seats), columns)]
    return each, [(row, max(map(height, row))) for row in rows]


def _name(ui: UiContext, turn: Turn, seat: int) -> str:
    return ui.say("choose.yourself") if seat == turn.view.seat else ui.narrator(turn.public).names[seat]


def _title(ui: UiContext, turn: Turn, seat: int, width: float) -> str:
    """A long name needs the crest's room."""
    name = _name(ui, turn, seat)
    crested = f"{glyphs.crest(seat)}\u00a0{name}"
    return crested if ui.layout.lines(crested, 12, width - 8) == 1 else name


@component
def _Seat(
    ui: UiContext,
    turn: Turn,
    seat: int,
    standing: Standing,
    reason: str,
    update: Update,
    width: float,
    height: float,
) -> ft.Control:
    say, title, edition = ui.say, _title(ui, turn, seat, width), turn.public.table.edition
    note = note_on(ui, turn, seat)
    colour = MIST if reason else SEAT_COLOURS[seat]
    lines = [
        text(
            title, ui.layout.fit(title, 17, width - 8), colour, Face.NAME, text_align=CENTRE, width=width - 8
        )
    ]
    name = _name(ui, turn, seat)
    if reason:
        words = say(f"obstacle.{reason}")
        signed = f"{glyphs.icon(_SIGNS.get(reason, 'close'))} {words}"
        lines.append(
            text(
                signed if ui.layout.span(signed, 12) < width - 4 else words,
                12,
                MIST,
                text_align=CENTRE,
                width=width - 4,
            )
        )
        name = say("and_detail", name=name, detail=words)
    elif note and len(note.possible) == 1:
        lines.append(text(f"{glyphs.icon('notes')} {inline(note.possible[0], edition)}", 12, PALE_GOLD))
        name = say("and_detail", name=name, detail=say("hint.holds", card=note.possible[0]))
    content = ft.Column([*lines], spacing=0, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    return option(
        ui, name, content, partial(update, lambda old: old.with_target(seat)), standing, width, height
    )
