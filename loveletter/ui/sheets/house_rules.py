"""The edition, who starts, and the house rules."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.new_game.form import Form
from loveletter.engine.match import GOALS
from loveletter.table.setup import Setup, editions_for
from loveletter.text.log import seat_names

from .. import glyphs
from ..context import UiContext
from ..theme import BODY
from ..widgets.boxes import flexible, panel, row
from ..widgets.buttons import IconButton, MainButton, Offer
from ..widgets.rows import choice, entry
from ..widgets.text import CENTRE, label, text
from .sheet import Contents


def house_rules(ui: UiContext, form: Form) -> Contents:
    say, setup = ui.say, form.setup
    parts = [label(say("setup.edition"))]
    for edition in ui.offered(editions_for(len(setup.seats))):
        offer = Offer(
            say(f"edition.{edition.name}"), do.SetRule("edition", edition), "", edition is setup.edition
        )
        parts.append(entry(ui, offer, say(f"edition.{edition.name}.line")))
    parts.append(_goal(ui, setup))
    if setup.offers_face_up:
        ways = [
            Offer(
                say("setup.face_up" if up else "setup.face_down"),
                do.SetRule("face_up", up),
                "",
                up == setup.face_up,
            )
            for up in (False, True)
        ]
        parts.append(choice(ui, say("setup.aside"), ways))
    starters = [
        (None, say("setup.random")),
        *zip(form.keys, seat_names(say, setup.tidied().seats), strict=True),
    ]
    offers = [Offer(name, do.ChooseStarter(key), chosen=key == form.starter) for key, name in starters]
    parts.append(choice(ui, say("setup.starter"), offers))
    return Contents(say("setup.house_rules"), parts, MainButton(ui, say("done"), do.CloseSheet()))


def _goal(ui: UiContext, setup: Setup) -> ft.Control:
    goal, usual = setup.tokens_to_win, setup.edition.goals[len(setup.seats)]

    def step(icon: str, to: int) -> ft.Control:
        action = do.SetRule("length", "standard" if to == usual else to) if to in GOALS else None
        return IconButton(ui, icon, ui.say(f"setup.goal.{icon}"), action)

    wording = ui.say("setup.goal", count=goal)
    count = text(f"{glyphs.TOKEN * goal}\n{wording}", BODY, text_align=CENTRE, semantics_label=str(wording))
    return panel(row([step("minus", goal - 1), flexible(count), step("plus", goal + 1)]), 2)
