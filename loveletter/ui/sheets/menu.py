"""The menu of a match, and the sheets that choose a player."""

from loveletter.app import actions as do
from loveletter.app.sheets import Log, Question, Rules, WhoLeaves, WhoLooks
from loveletter.table.scenes import PublicState

from ..context import UiContext
from ..theme import BODY
from ..widgets.buttons import Offer, buttons
from ..widgets.text import CENTRE, text
from .sheet import Contents


def menu(ui: UiContext, public: PublicState) -> Contents:
    say = ui.say
    offers = [
        Offer(say("log"), do.OpenSheet(Log(public)), "log"),
        Offer(say("rules"), do.OpenSheet(Rules(public.table.edition, public)), "book"),
        Offer(say("settings"), do.OpenSettings(), "settings"),
    ]
    if ui.in_lesson:
        return _offering(ui, say("menu"), [*offers, Offer(say("lesson.leave"), do.Go("home"), "home")])
    if len(public.people) > 1 and not public.won:
        offers.append(Offer(say("to_bot"), do.OpenSheet(WhoLeaves(public)), "bot"))
    offers.append(Offer(say("export"), do.ExportMatch(), "export"))
    if not public.won:
        offers.append(Offer(say("end"), do.OpenSheet(Question("end.ask", do.DiscardMatch())), "trash"))
    return _offering(ui, say("menu"), [*offers, Offer(say("home"), do.Go("home"), "home")])


def who_looks(ui: UiContext, sheet: WhoLooks) -> Contents:
    names = ui.narrator(sheet.public).names
    offers = [Offer(names[seat], do.AskToLook(seat)) for seat in sheet.seats]
    return _offering(ui, ui.say("look.who"), offers, ui.say("look.who.body"))


def who_leaves(ui: UiContext, public: PublicState) -> Contents:
    names = ui.narrator(public).names
    offers = [
        Offer(names[seat], do.OpenSheet(Question("to_bot.ask", do.HandToBot(seat), names[seat])))
        for seat in public.people
    ]
    return _offering(ui, ui.say("to_bot.who"), offers)


def _offering(ui: UiContext, title: str, offers: list[Offer], words: str = "") -> Contents:
    columns = 2 if ui.layout.form == "sideways" and len(offers) > 4 else 1
    return Contents(
        title, [text(words, BODY, text_align=CENTRE) if words else None, buttons(ui, offers, columns, 8)]
    )
