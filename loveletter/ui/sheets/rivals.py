"""The cast of bots: to challenge alone, or to seat at a table."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.rivals.view import LENGTHS, RivalsView
from loveletter.table.history.standings import Tally
from loveletter.table.seat import RIVALS, Seat
from loveletter.table.setup import Setup, editions_for
from loveletter.text.log import seat_names

from ..context import UiContext
from ..theme import GOLD, MIST, NOTE, PALE_GOLD, TITLE, Face
from ..widgets.boxes import column, flexible, grid, row, sized_picture
from ..widgets.buttons import MainButton, Offer, framed
from ..widgets.rooms import how_many_fit
from ..widgets.rows import choice, entry, note
from ..widgets.text import text
from ..widgets.touch import press
from .sheet import Contents


def rivals(ui: UiContext, sheet: RivalsView) -> Contents:
    ui = ui.of(sheet.setup.edition)
    say, seats = ui.say, sheet.setup.seats
    names, chosen = seat_names(say, seats), {seat.rival for seat in seats}
    own = next(number for number, seat in enumerate(seats) if seat.person)
    beaten = [at for at, rival in enumerate(RIVALS) if sheet.records[rival].won]
    suggested = [*RIVALS, ""][max(beaten, default=-1) + 1]
    cards = [
        _rival(ui, rival, do.ToggleRival(rival), rival in chosen, sheet.records[rival], rival == suggested)
        for rival in RIVALS
    ]
    me = Offer(
        say("rivals.as", player=names[own]), do.OpenSheet(do.NameSheet(do.PlayAs(seats[own].name))), "person"
    )
    against = say("rivals.against", players=say.listed(name for at, name in enumerate(names) if at != own))
    controls = [note(say("rivals.body")), _cast(ui, cards), *_terms(ui, sheet.setup), entry(ui, me)]
    return Contents(say("rivals"), controls, MainButton(ui, say("start"), do.PlayBots(), against))


def which_rival(ui: UiContext, key: int, seats: tuple[Seat, ...]) -> Contents:
    free = (rival for rival in RIVALS if all(seat.rival != rival for seat in seats))
    cards = [_rival(ui, rival, do.SeatRival(key, rival)) for rival in free]
    return Contents(ui.say("rivals"), [_cast(ui, cards) if cards else note(ui.say("rivals.all_seated"))])


def _terms(ui: UiContext, setup: Setup) -> list[ft.Control]:
    say = ui.say
    lengths = [
        Offer(str(goal), do.ChooseLength(goal), chosen=goal == setup.goal)
        for goal in sorted({*LENGTHS, setup.tokens_to_win})
    ]
    editions = [
        Offer(say(f"edition.{edition.name}"), do.ChooseEdition(edition), chosen=edition is setup.edition)
        for edition in ui.offered(editions_for(len(setup.seats)))
    ]
    return [choice(ui, say("rivals.length"), lengths), choice(ui, say("setup.edition"), editions)]


def _cast(ui: UiContext, cards: list[ft.Control]) -> ft.Control:
    return grid(cards, 2 if how_many_fit(ui, 540) else 1)


def _rival(
    ui: UiContext,
    rival: str,
    action: do.Action,
    chosen: bool | None = None,
    record: Tally | None = None,
    suggested: bool = False,
) -> ft.Control:
    say = ui.say
    name, level, habit = say(f"rival.{rival}"), say(f"level.{RIVALS[rival]}"), say(f"rival.{rival}.habit")
    met = say("record", won=record.won, lost=record.lost) if record and record.played else ""
    facts = " · ".join(filter(None, (level, met, say("rivals.next") if suggested else "")))
    title = row(
        [text(name, TITLE, PALE_GOLD, Face.HEADLINE), text(facts, NOTE, GOLD)], 8, wrap=True, run_spacing=0
    )
    face = sized_picture(ui, f"rivals/{rival}", 60, 65)
    content = row([face, flexible(column([title, text(habit, NOTE, MIST)], 0))], 10, margin=5)
    said = say("and_detail", name=say("and_detail", name=name, detail=facts), detail=habit)
    return framed(ui, press(ui, said, content, action, chosen), bool(chosen))
