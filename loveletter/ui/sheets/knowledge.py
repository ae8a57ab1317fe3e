"""Sheets that tell what has happened: the log, a seat's discards, and a player's own notes."""

import flet as ft

from loveletter.app.match.secrets import notes_for
from loveletter.table.scenes import PrivateScene, PublicState
from loveletter.table.seat import Seat
from loveletter.text.notes import note_sentences

from ..context import UiContext
from ..theme import BODY, BUTTON, MIST
from ..widgets.boxes import centred, sized_picture
from ..widgets.log import entry_rows, pile_note
from ..widgets.rows import note
from ..widgets.seats import SeatLook, seat_hearts, seat_in_words, statuses
from ..widgets.text import CENTRE, label, sentence, spoken, text
from .help import card_entry
from .sheet import Contents


def log(ui: UiContext, public: PublicState) -> Contents:
    entries = ui.narrator(public).whole_round(public)
    return Contents(ui.say("log"), [*entry_rows(ui, entries, public.table.edition), pile_note(ui, public)])


def seat_detail(ui: UiContext, public: PublicState, seat: int) -> Contents:
    table, look = public.table, SeatLook(public, seat)
    standing = "   ".join([seat_hearts(ui, look), *(one.signed for one in statuses(ui, look))])
    summary = spoken(text(standing, BUTTON, MIST, text_align=CENTRE), seat_in_words(ui, look))
    entries = [
        card_entry(ui, card, table.edition, portrait=True) for card in dict.fromkeys(table.discards[seat])
    ]
    nothing = text(ui.say("seat.no_discards"), BODY, MIST, text_align=CENTRE)
    return Contents(
        ui.narrator(public).names[seat], [_bot(ui, public.seats[seat]), summary, *(entries or [nothing])]
    )


def _bot(ui: UiContext, seat: Seat) -> ft.Control | None:
    if not seat.bot:
        return None
    level = ui.say(f"level.{seat.bot}")
    if not seat.rival:
        return note(level)
    about = note(ui.say("and_detail", name=level, detail=ui.say(f"rival.{seat.rival}.habit")))
    return centred([sized_picture(ui, f"rivals/{seat.rival}", 120, 130), about])


def notebook(ui: UiContext, scene: PrivateScene) -> Contents:
    public, narrator = scene.public, ui.narrator(scene.public)
    known = notes_for(scene, ui.settings)
    notes = [sentence(fact) for fact in note_sentences(known, narrator)] if known else []
    entries = narrator.log(scene.view.events, public.looks, scene.view.seat)
    controls = [label(ui.say("notes")) if notes else None, *notes, label(ui.say("log"))]
    return Contents(ui.say("notebook"), [*controls, *entry_rows(ui, entries, public.table.edition)])
