"""The edition and the house rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from loveletter.engine.match import GOALS
from loveletter.table.setup import (
    Setup,
    editions_for,
)

from ... import glyphs
from ...context import UiContext
from ...theme import MIST, PANEL, Face
from ...widgets.buttons import Offer, button_rows, icon_button, option
from ...widgets.text import CENTRE, label, text
from .form import Update


def rules(ui: UiContext, setup: Setup, update: Update, width: float) -> list[ft.Control]:
    say, layout, goal = ui.say, ui.layout, setup.tokens_to_win

    def changing(**changes: Any) -> Callable[[], None]:
        return partial(update, lambda form: form._replace(setup=form.setup._replace(**changes), moved=False))

    controls = [label(say("setup.edition"), width=width)]
    for edition in editions_for(len(setup.seats)):
        name, line = say(f"edition.{edition.name}"), say(f"edition.{edition.name}.line")
        words = ft.Column(
            [text(name, 16, face=Face.BOLD), text(line, 13, MIST)], spacing=0, tight=True, width=width - 24
        )
        height = layout.line(16) + layout.block(line, 13, width - 24) + 12
        controls.append(
            option(
                ui,
                say("and_detail", name=name, detail=line),
                words,
                changing(edition=edition),
                "chosen" if edition is setup.edition else "open",
                width,
                height,
            )
        )

    def step(icon: str, to: int) -> ft.Control:
        usual = to == setup.edition.goals[len(setup.seats)]
        return icon_button(
            ui,
            icon,
            say(f"setup.goal.{icon}"),
            changing(goal=None if usual else to) if to in GOALS else None,
        )

    wording = say("setup.goal" if goal > 1 else "setup.goal.quick", count=goal)
    count = text(
        f"{glyphs.TOKEN * goal}\n{wording}", 15, text_align=CENTRE, expand=True, semantics_label=str(wording)
    )
    stepper = ft.Container(
        ft.Row([step("minus", goal - 1), count, step("plus", goal + 1)]),
        width=width,
        bgcolor=PANEL,
        border_radius=10,
    )
    controls += [label(say("setup.house_rules"), width=width), stepper]
    if setup.offers_face_up:
        tiles = [
            Offer(
                say("setup.face_up" if up else "setup.face_down"),
                changing(face_up=up),
                chosen=up == setup.face_up,
            )
            for up in (False, True)
        ]
        controls += [text(say("setup.aside"), 13, MIST, width=width), button_rows(ui, tiles, width, 2)]
    return controls
