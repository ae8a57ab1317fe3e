"""Home."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.view import HomeScreen
from loveletter.engine import CARDS, EDITIONS
from loveletter.table.scenes import PublicState

from ..context import UiContext, component
from ..frames.columns import page, panes
from ..sheets.settings import offline_status
from ..theme import BRASS, GOLD, MIST, NOTE, PALE_GOLD, SMALL, Face
from ..widgets.boxes import MIDDLE, Measured, centred, column, row, shadow, sized_picture, spare
from ..widgets.buttons import MainButton, Offer, buttons
from ..widgets.cards import small_card
from ..widgets.rooms import cells, inset, narrowed
from ..widgets.rows import entry, tool
from ..widgets.text import CENTRE, announced, fits, ornament, spoken, text

_ART_WIDTH, _ART_HEIGHT, _WIDEST_MENU = 344, 310, 440


@component
def Home(ui: UiContext, screen: HomeScreen) -> ft.Control:
    def art(ui: UiContext) -> ft.Control:
        return spare(120, Measured(ui, partial(_art, ui)))

    def menu(ui: UiContext) -> ft.Control:
        return inset(
            ui, ft.Padding(12, 0, 12, 0), lambda ui: narrowed(ui, _WIDEST_MENU, partial(_menu, screen=screen))
        )

    if ui.layout.two_panes:
        return panes(
            ui, lambda ui: page(ui, None, [art(ui)]), lambda ui: page(ui, None, [_logo(ui), menu(ui)])
        )
    return page(ui, None, [_logo(ui), art(ui), menu(ui)])


def _logo(ui: UiContext) -> ft.Control:
    """The game's two names are its mark, in every language."""
    say, zoom = ui.say, 1.4 if ui.layout.form == "tablet" else min(1, ui.layout.height / 620 + 0.1)
    rule = partial(ft.Container, width=56 * zoom, height=1, bgcolor=BRASS)
    chinese = row([rule(), ornament(ui, say("logo.chinese"), 22 * zoom, GOLD), rule()], 12, tight=True)
    english = ornament(ui, say("logo"), 50 * zoom, PALE_GOLD, Face.HEADLINE)
    mark = centred([english, chinese], 0, margin=ft.Margin.symmetric(vertical=10 * zoom**4))
    return ft.Semantics(
        content=mark, label=str(say("app.name")), header=True, container=True, exclude_semantics=True
    )


def _art(ui: UiContext, width: float, height: float) -> ft.Control:
    """Three cards rise from a sealed letter."""
    unit = min(width / _ART_WIDTH, height / _ART_HEIGHT)

    def card(name: str, wide: float, left: float, top: float, turn: float) -> ft.Control:
        return small_card(
            ui, CARDS[name], EDITIONS["classic"], wide * unit, left=left * unit, top=top * unit, rotate=turn
        )

    letter = sized_picture(ui, "letter-wide", 312 * unit, 143 * unit)
    layers = [
        sized_picture(ui, "rays", 400 * unit, 400 * unit, left=-28 * unit, top=-34 * unit),
        card("guard", 116, 16, 56, -0.15),
        card("baron", 116, 212, 56, 0.15),
        card("princess", 148, 98, 10, 0),
        ft.Container(letter, shadow=shadow(), left=16 * unit, top=162 * unit),
        sized_picture(ui, "seal", 92 * unit, 92 * unit, left=126 * unit, top=196 * unit),
    ]
    art = ft.Stack(
        layers, width=_ART_WIDTH * unit, height=_ART_HEIGHT * unit, clip_behavior=ft.ClipBehavior.NONE
    )
    return ft.Container(spoken(art, ""), alignment=MIDDLE)


def _menu(ui: UiContext, screen: HomeScreen) -> ft.Control:
    say, running = ui.say, [(table, public) for table, public in screen.saves if not public.won]
    ways = [Offer(say("new_game"), do.Go("new_game"))]
    if not any(public.against_bots for _, public in running):
        ways.append(Offer(say("home.bots"), do.PlayBots()))
    if not ui.settings.learned:
        ways.append(Offer(say("learn"), do.BeginLesson()))
    if running:
        main = MainButton(ui, say("continue"), do.Resume(running[0][0]), _whose(ui, running[0][1]))
    else:
        main = MainButton(ui, *ways.pop(0)[:2])
    others = [
        entry(
            ui,
            Offer(say("home.ending" if public.won else "continue"), do.Resume(table), "play"),
            _whose(ui, public),
        )
        for table, public in screen.saves
        if (table, public) not in running[:1]
    ]
    tools = [
        Offer(say("rules"), do.OpenSheet(do.RulesSheet(ui.settings.setup.edition)), "book"),
        Offer(say("rivals"), do.OpenRivals(), "bot"),
        Offer(say("history"), do.OpenHistory(), "trophy"),
        Offer(say("settings"), do.OpenSettings(), "settings"),
        *([Offer(say("install.short"), do.Install(), "install")] if ui.info.install != "none" else []),
    ]
    columns = 2 if ui.layout.enlarged else len(tools)
    row_of_tools = cells(ui, [partial(tool, offer=one) for one in tools], columns, 0)
    status = announced(text(offline_status(ui), SMALL, MIST, text_align=CENTRE))
    more = buttons(ui, ways, 1 if ui.layout.enlarged else len(ways), 8)
    return column([main, *others, more, _todays_letter(ui, screen), row_of_tools, status])


def _todays_letter(ui: UiContext, screen: HomeScreen) -> ft.Control:
    say, (solved, streak) = ui.say, screen.letters
    news = [say("puzzle.progress", count=solved) if solved else say("puzzle.line")]
    news += [say("puzzle.streak", count=streak)] if streak > 1 else []
    return entry(ui, Offer(say("puzzle"), do.OpenLetters(), "letter"), " · ".join(news))


def _whose(ui: UiContext, saved: PublicState) -> str:
    who = ui.say("continue.who", number=saved.round, players=ui.say.listed(ui.narrator(saved).names))
    beside_an_icon = f"\u3000\u3000{who}\u3000\u3000\u3000"
    kind = ui.say("continue.bots" if saved.against_bots else "continue.friends", number=saved.round)
    return who if fits(ui, beside_an_icon, Face.NAME, NOTE) else kind
