"""Which of a file's people are which players here."""

from loveletter.app import actions as do
from loveletter.app.transfer.view import WhoIsWhoView
from loveletter.table.people.who_is_who import APART, NEW, REMOVED, SAME, Doubt
from loveletter.text.phrase import Name

from ..context import UiContext
from ..widgets.buttons import MainButton, Offer
from ..widgets.rows import entry, note
from .sheet import Contents

_KEYS = {NEW: "who.new", REMOVED: "who.removed", SAME: "who.same", APART: "who.apart"}


def who_is_who(ui: UiContext, shown: WhoIsWhoView) -> Contents:
    say = ui.say

    def worded(doubt: Doubt, answer: str) -> str:
        return say(
            _KEYS.get(answer, "who.known"), player=Name(doubt.merged_into or shown.players.label(answer))
        )

    if isinstance(shown.sheet, do.WhoIsThis):
        (doubt,) = (one for one in shown.doubts if one.id == shown.sheet.stranger)
        offers = (
            Offer(worded(doubt, one), do.AnswerWho(doubt.id, one), chosen=one == shown.answers[doubt.id])
            for one in doubt.options
        )
        company = say.listed(map(Name, doubt.played_with)) if doubt.played_with else None
        clue = note(say("who.with", players=company)) if company else None
        return Contents(say("who.is", player=Name(doubt.name)), [clue, *(entry(ui, one) for one in offers)])
    rows = [
        entry(
            ui,
            Offer(Name(one.name), do.OpenSheet(do.WhoIsThis(one.id)), "person"),
            worded(one, shown.answers[one.id]),
        )
        for one in shown.doubts
    ]
    return Contents(
        say("who"), [note(say("who.body")), *rows], MainButton(ui, say("history.import"), do.AcceptImport())
    )
