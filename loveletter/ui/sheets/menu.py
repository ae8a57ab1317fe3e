"""The menu of a match, and who looks at their letter."""

from loveletter.app import actions as do
from loveletter.app.sheets import Finish, Invitation, Log, Rules, WhoLooks
from loveletter.table.scenes import PublicState

from ..context import UiContext
from ..widgets.boxes import grid
from ..widgets.buttons import Offer, buttons
from ..widgets.rows import entry, note
from .sheet import Contents


def menu(ui: UiContext, public: PublicState) -> Contents:
    say, real = ui.say, not ui.practice
    offers = [
        (Offer(say("players"), do.OpenSeating(), "people"), "menu.players", real and not public.won),
        (Offer(say("finish"), do.OpenSheet(Finish(public)), "flag"), "menu.finish", real and not public.won),
        (Offer(say("log"), do.OpenSheet(Log(public)), "log"), "", True),
        (Offer(say("rules"), do.OpenSheet(Rules(public.table.edition, public)), "book"), "", True),
        (Offer(say("history"), do.OpenHistory(), "trophy"), "", real and public.won),
        (Offer(say("settings"), do.OpenSettings(), "settings"), "", True),
        (Offer(say("invite"), do.OpenSheet(Invitation()), "qr"), "", real and ui.info.address),
        (Offer(say("export"), do.ExportMatch(), "export"), "", real),
        (Offer(say("home"), do.Go("home"), "home"), "" if public.won else "menu.home", real),
        (Offer(say(f"{ui.practice or 'lesson'}.leave"), do.LeavePractice(), "back"), "", not real),
    ]
    entries = [entry(ui, offer, detail and say(detail)) for offer, detail, shown in offers if shown]
    return Contents(say("menu"), [grid(entries, 2 if ui.layout.form == "sideways" else 1)])


def who_looks(ui: UiContext, sheet: WhoLooks) -> Contents:
    names = ui.narrator(sheet.public).names
    offers = [Offer(names[seat], do.AskToLook(seat)) for seat in sheet.seats]
    columns = 2 if len(offers) > 4 and not ui.layout.enlarged else 1
    return Contents(ui.say("look.who"), [note(ui.say("look.who.body")), buttons(ui, offers, columns, 8)])
