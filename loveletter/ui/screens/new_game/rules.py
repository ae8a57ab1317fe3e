"""The edition, the house rules, and how a tablet is used."""

import flet as ft

from loveletter.app import actions as do
from loveletter.engine import Edition
from loveletter.engine.match import GOALS
from loveletter.table.setup import Setup, editions_for

from ... import glyphs
from ...context import UiContext
from ...theme import BODY, MIST, NAME, NOTE, Face
from ...widgets.boxes import column, flexible, panel, row
from ...widgets.buttons import IconButton, Offer, buttons, framed, press
from ...widgets.switch import switch
from ...widgets.text import CENTRE, label, text


def rules(ui: UiContext, setup: Setup) -> ft.Control:
    say, people = ui.say, sum(not seat.bot for seat in setup.seats)
    parts = _how_it_is_used(ui) if people > 1 and (ui.layout.form == "tablet" or ui.settings.flat) else []
    parts.append(label(say("setup.edition")))
    parts += [_edition(ui, edition, edition is setup.edition) for edition in editions_for(len(setup.seats))]
    parts += [label(say("setup.house_rules")), _goal(ui, setup)]
    if people > 1:
        action = do.SetRule("first_look", not setup.first_look)
        parts.append(switch(ui, "setup.first_look", "eye", setup.first_look, action))
    if setup.offers_face_up:
        offers = [
            Offer(
                say("setup.face_up" if up else "setup.face_down"),
                do.SetRule("face_up", up),
                chosen=up == setup.face_up,
            )
            for up in (False, True)
        ]
        parts += [text(say("setup.aside"), NOTE, MIST), buttons(ui, offers, 2)]
    return column(parts)


def _how_it_is_used(ui: UiContext) -> list[ft.Control]:
    offers = [
        Offer(
            ui.say("setup.flat" if flat else "setup.held"),
            do.Set("flat", flat),
            chosen=flat == ui.settings.flat,
        )
        for flat in (False, True)
    ]
    return [label(ui.say("setup.used")), buttons(ui, offers, 2)]


def _edition(ui: UiContext, edition: Edition, chosen: bool) -> ft.Control:
    name, line = ui.say(f"edition.{edition.name}"), ui.say(f"edition.{edition.name}.line")
    words = column(
        [text(name, NAME, face=Face.BOLD), text(line, NOTE, MIST)], 0, margin=ft.Margin(12, 5, 12, 5)
    )
    said = ui.say("and_detail", name=name, detail=line)
    return framed(ui, press(ui, said, row([flexible(words)]), do.SetRule("edition", edition), chosen), chosen)


def _goal(ui: UiContext, setup: Setup) -> ft.Control:
    goal, usual = setup.tokens_to_win, setup.edition.goals[len(setup.seats)]

    def step(icon: str, to: int) -> ft.Control:
        action = do.SetRule("goal", None if to == usual else to) if to in GOALS else None
        return IconButton(ui, icon, ui.say(f"setup.goal.{icon}"), action)

    wording = ui.say("setup.goal" if goal > 1 else "setup.goal.quick", count=goal)
    count = text(f"{glyphs.TOKEN * goal}\n{wording}", BODY, text_align=CENTRE, semantics_label=str(wording))
    return panel(row([step("minus", goal - 1), flexible(count), step("plus", goal + 1)]), 2)
