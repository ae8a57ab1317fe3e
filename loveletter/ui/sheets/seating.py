"""Who is at the table, and bringing the match to an end."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.seating.view import SeatingView
from loveletter.table.scenes import PublicState
from loveletter.table.setup import next_bot
from loveletter.text.log import seat_names

from ..context import Draw, UiContext
from ..theme import MIST, NOTE
from ..widgets.boxes import column, flexible, row
from ..widgets.buttons import Offer, buttons
from ..widgets.people import crested
from ..widgets.rooms import Fixed, Share, across, cells, in_panel
from ..widgets.rows import entry, note, tool
from ..widgets.text import spoken, text
from ..widgets.touch import press
from .sheet import Contents

_TOOL = 62


def seating(ui: UiContext, sheet: SeatingView) -> Contents:
    say, now = ui.say, sheet.seating
    rows = [_seat(ui, sheet, number) for number in range(len(now.seats))]
    if now.can_join:
        more = [
            Offer(say("setup.add"), do.OpenSheet(do.NameSheet(do.Join(""))), "plus"),
            Offer(say("setup.add_bot"), do.SeatBot(next_bot(now.seats)), "bot"),
        ]
        return Contents(say("players"), [*rows, buttons(ui, more, 2)])
    why = (
        "seating.play_off"
        if sheet.public.play_off
        else "seating.full"
        if sheet.between_rounds
        else "seating.later"
    )
    return Contents(say("players"), [*rows, note(say(why, edition=sheet.public.table.edition))])


def _seat(ui: UiContext, sheet: SeatingView, number: int) -> ft.Control:
    say, public, now = ui.say, sheet.public, sheet.seating
    seat, name, away = now.seats[number], seat_names(ui.say, now.seats)[number], number in now.away
    standing = (
        "away" if away else "joining" if number >= len(public.seats) else "minded" if seat.minded else ""
    )
    offers: list[tuple[str, do.Action | None, str]] = []
    if seat.person:
        rename = do.RenamePlayer(seat.name, seat.identity) if seat.identity else do.NameGuest("", number)
        offers.append(("rename", do.OpenSheet(do.NameSheet(rename)), "edit"))
        offers.append(("other", do.OpenSheet(do.NameSheet(do.TakeSeat("", number))), "swap"))
    if seat.minded:
        offers.append(("take_back", do.ChangeSeat(number, "take_back"), "person"))
    if away:
        offers.append(
            ("come_back", do.ChangeSeat(number, "come_back") if number in now.can_return else None, "person")
        )
    elif number in now.can_sit_out:
        offers.append(("sit_out", do.ChangeSeat(number, "sit_out"), "cup"))
    elif {number} < set(public.people):
        offers.append(("to_bot", do.ChangeSeat(number, "hand_to_bot"), "bot"))
    status = say(f"seating.{standing}") if standing else say(f"level.{seat.bot}") if seat.bot else ""

    def change(key: str, action: do.Action | None, icon: str) -> Draw:
        word = say(f"seating.{key}")
        said = say.first(f"seating.{key}.spoken", "seating.spoken", player=name, change=word)
        return lambda ui: tool(ui, Offer(word, action, icon), said, NOTE)

    def who(ui: UiContext) -> ft.Control:
        title = crested(ui, name, now.crests[number], bot=bool(seat.bot))
        lines = row([flexible(column([title, text(status, NOTE, MIST) if status else None], 0))])
        if seat.identity:
            return press(
                ui, f"{say('player.edit', player=name)} {status}".strip(), lines, do.EditPlayer(seat.name)
            )
        return spoken(lines, f"{name} {status}".strip())

    def content(ui: UiContext) -> ft.Control:
        tools = [change(*offer) for offer in offers]
        if ui.layout.enlarged or len(tools) > 3:
            return column([who(ui), cells(ui, tools, max(3, len(tools)), 0)])
        return across(ui, [Share(1, who), *(Fixed(_TOOL * ui.layout.text_scale, one) for one in tools)], 0)

    return in_panel(ui, ft.Padding(10, 3, 2, 3), content)


def finish(ui: UiContext, public: PublicState) -> Contents:
    say, most = ui.say, max(public.tokens)
    credited = ui.narrator(public._replace(seats=public.credited))
    leaders = credited.players(seat for seat, tokens in enumerate(public.tokens) if tokens == most)
    now = Offer(say("finish.now"), do.FinishNow() if public.can_finish else None, "flag")
    key = "finish.go_on" if public.last_round else "finish.next" if public.table.ending else "finish.this"
    abandon = Offer(say("end"), do.OpenSheet(do.Question("end.ask", do.DiscardMatch())), "trash")
    controls = [
        entry(ui, Offer(say(key), do.CallLastRound(not public.last_round), "history"), say(f"{key}.body")),
        entry(ui, now, say("finish.now.body", players=leaders) if most else say("finish.too_soon")),
        entry(ui, abandon, say("end.body")),
    ]
    return Contents(say("finish"), controls)
