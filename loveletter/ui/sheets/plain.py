"""The plainest sheets: a message, a question, what is unsaved, and work in progress."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.notices.view import UnsavedView

from ..context import UiContext
from ..theme import BODY, GOLD, RAISED
from ..widgets.buttons import Button, MainButton, Offer
from ..widgets.rows import entry
from ..widgets.text import CENTRE, text
from .sheet import Contents


def message(ui: UiContext, sheet: do.Message) -> Contents:
    controls = [_words(sheet.body), sheet.offer and Button(ui, Offer(*sheet.offer, "export"))]
    return Contents(sheet.title, controls, MainButton(ui, ui.say("ok"), do.CloseSheet()))


def question(ui: UiContext, sheet: do.Question) -> Contents:
    names = {"player": sheet.player, "other": sheet.other}
    title, body, yes = (ui.say(sheet.topic + part, **names) for part in ("", ".body", ".yes"))
    # The safe answer is at the foot, where the finger that led here most likely is.
    agree = Button(ui, Offer(yes, do.Agree(sheet.action), "warning"))
    return Contents(title, [_words(body), agree], MainButton(ui, ui.say("cancel"), do.CloseSheet()))


def unsaved(ui: UiContext, sheet: UnsavedView) -> Contents:
    say = ui.say
    offers = [
        (Offer(say("export"), do.ExportMatch(), "export"), sheet.has_match),
        (Offer(say("unsaved.waiting", count=sheet.waiting), do.ExportWaiting(), "export"), sheet.waiting),
        (Offer(say("unsaved.history"), do.ExportHistory(), "export"), True),
    ]
    controls = [_words(say("unsaved.body")), *(entry(ui, offer) for offer, shown in offers if shown)]
    return Contents(say("unsaved"), controls, MainButton(ui, say("ok"), do.CloseSheet()))


def progress(ui: UiContext, sheet: do.Progress) -> Contents:
    bar = ft.ProgressBar(sheet.percent / 100, bar_height=6, color=GOLD, bgcolor=RAISED, border_radius=3)
    return Contents(ui.say(sheet.title), [_words(f"{sheet.percent}%"), bar], _cancel(ui))


def _words(words: str) -> ft.Control:
    return text(words, BODY + 1, text_align=CENTRE, margin=ft.Margin.only(bottom=4))


def _cancel(ui: UiContext) -> ft.Control:
    return Button(ui, Offer(ui.say("cancel"), do.CloseSheet()))
