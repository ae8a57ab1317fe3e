"""New game: ready to start as it opens."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.new_game.form import Form
from loveletter.app.new_game.view import NewGameScreen
from loveletter.table import lengths
from loveletter.text.log import seat_names
from loveletter.text.phrase import Phrase

from ... import glyphs
from ...context import UiContext, component
from ...frames.columns import page
from ...theme import MAIN, MARGIN, MIST, NAME, NOTE, PALE_GOLD, Face
from ...widgets.bar import bar
from ...widgets.boxes import MIDDLE, centred, column, flexible, grid
from ...widgets.buttons import IconButton, Link, MainButton, Offer, framed
from ...widgets.illustrations import illustration
from ...widgets.rooms import Share, across
from ...widgets.rows import entry
from ...widgets.switch import switch
from ...widgets.text import CENTRE, announced, read_together, text
from ...widgets.touch import press
from ...widgets.ways import may_lie_flat, ways_to_play
from .seats import players


@component
def NewGame(ui: UiContext, screen: NewGameScreen) -> ft.Control:
    say, problem = ui.say, screen.problem
    # By width alone: a keyboard changes the height, and a field that is rebuilt loses its focus.
    if ui.layout.width >= 660 * ui.layout.text_scale:
        ui = ui.within(min(ui.layout.width - 2 * MARGIN, 900))
        halves = [
            Share(1, lambda ui: read_together(players(ui, screen))),
            Share(1, lambda ui: read_together(_the_match(ui, screen.form))),
        ]
        parts: list[ft.Control] = [
            across(ui, halves, 2 * MARGIN, vertical_alignment=ft.CrossAxisAlignment.START)
        ]
    else:
        parts = [players(ui, screen), _the_match(ui, screen.form)]
    watch = Offer(say("introduction.watch"), do.ShowIntroduction(), "play")
    back = IconButton(ui, "back", say("back"), do.Back())
    roomy = ui.layout.height > 540 + 52 * len(screen.form.rows)
    top = bar(ui, say("new_game"), back, [] if roomy else [IconButton(ui, "play", *watch[:2])])
    foot = MainButton(ui, say("setup.mend" if problem else "start"), None if problem else do.Start())
    spare = illustration(ui, "deal", 150) if roomy and ui.layout.form == "tablet" else None
    return page(
        ui,
        top,
        [*parts, flexible(spare, alignment=MIDDLE), Link(ui, watch) if roomy else None],
        foot,
        MAIN,
        8,
    )


def _the_match(ui: UiContext, form: Form) -> ft.Control:
    say, setup, parts = ui.say, form.setup, list[ft.Control]()
    if has_ways := may_lie_flat(ui, len(setup.seats), sum(not seat.bot for seat in setup.seats)):
        parts.append(ways_to_play(ui))
    parts.append(grid([_length(ui, form, quick) for quick in (True, False)], 1 if ui.layout.enlarged else 2))
    if not setup.against_bots and not (has_ways and ui.settings.flat):
        action = do.SetRule("first_look", not setup.first_look)
        parts.append(switch(ui, "setup.first_look", "eye", setup.first_look, action))
    line = Offer(say("setup.house_rules"), do.OpenHouseRules(), "dice")
    parts.append(entry(ui, line, _chosen(ui, form)))
    if setup.edition is not form.edition:
        moved = say("setup.moved", players=len(form.rows), edition=setup.edition)
        parts.append(announced(text(moved, 14, PALE_GOLD)))
    return column(parts, 8)


def _length(ui: UiContext, form: Form, quick: bool) -> ft.Control:
    setup, say = form.setup, ui.say
    goal = lengths.quick_goal(setup) if quick else lengths.standard_goal(setup)
    name, about = say("setup.quick" if quick else "setup.standard"), lengths.minutes(setup, goal)
    detail = f"{glyphs.TOKEN} {goal} · {say('setup.minutes', count=about)}"
    words = centred(
        [text(name, NAME - 1, face=Face.BOLD), text(detail, NOTE, MIST, text_align=CENTRE)], 0, margin=4
    )
    said = say("and_detail", name=name, detail=say("setup.length", count=goal, minutes=about))
    chosen, action = goal == setup.tokens_to_win, do.SetRule("length", "quick" if quick else "standard")
    return framed(ui, press(ui, said, words, action, chosen), chosen)


def _chosen(ui: UiContext, form: Form) -> Phrase:
    say, setup = ui.say, form.setup
    starter = dict(zip(form.keys, seat_names(say, setup.tidied().seats), strict=True)).get(form.starter)  # type: ignore[arg-type]
    parts = [
        say(f"edition.{setup.edition.name}"),
        say("setup.goal", count=setup.tokens_to_win),
        say("stage.starts", player=starter) if starter else Phrase(),
        say("setup.face_up") if setup.face_up and setup.offers_face_up else Phrase(),
    ]
    return Phrase.joined(parts, " · ")
