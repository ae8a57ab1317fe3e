"""The menu of a match, and who looks at their letter."""

from loveletter.app import actions as do
from loveletter.table.scenes import PublicState

from ..context import UiContext
from ..widgets.boxes import grid
from ..widgets.buttons import Offer, buttons
from ..widgets.rows import entry, note
from ..widgets.ways import may_lie_flat, ways_to_play
from .sheet import Contents


def menu(ui: UiContext, public: PublicState) -> Contents:
    say, real = ui.say, not ui.mode
    offers = [
        (
            Offer(say("players"), do.OpenSheet(do.SeatingSheet()), "people"),
            "menu.players",
            real and not public.won,
        ),
        (Offer(say("finish"), do.OpenSheet(do.Finish()), "flag"), "menu.finish", real and not public.won),
        (Offer(say("rules"), do.OpenSheet(do.MatchRules()), "book"), "", True),
        (Offer(say("history"), do.OpenHistory(), "trophy"), "", real and public.won),
        (Offer(say("settings"), do.OpenSettings(), "settings"), "", True),
        (Offer(say("invite"), do.OpenSheet(do.Invitation()), "qr"), "", real and ui.info.address),
        (Offer(say("export"), do.ExportMatch(), "export"), "", real),
        (Offer(say("home"), do.Go("home"), "home"), "" if public.won else "menu.home", real),
    ]
    if ui.mode:
        offers.append((Offer(say(ui.mode.leave), do.LeavePractice(), "back"), "", True))
    entries = [entry(ui, offer, detail and say(detail)) for offer, detail, shown in offers if shown]
    has_ways = real and not public.won and may_lie_flat(ui, len(public.seats), len(public.people))
    listed = grid(entries, 2 if ui.layout.form == "sideways" else 1)
    return Contents(say("menu"), [listed, ways_to_play(ui) if has_ways else None])


def who_looks(ui: UiContext, public: PublicState, seats: tuple[int, ...]) -> Contents:
    names = ui.narrator(public).names
    offers = [Offer(names[seat], do.AskToLook(seat)) for seat in seats]
    columns = 2 if len(offers) > 4 and not ui.layout.enlarged else 1
    return Contents(ui.say("look.who"), [note(ui.say("look.who.body")), buttons(ui, offers, columns, 8)])
