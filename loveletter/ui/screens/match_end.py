"""The match's end: the letter delivered or, to someone whom the bots have beaten, sent back."""

from functools import partial
from math import cos, radians, sin

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen
from loveletter.table.seat import RIVALS
from loveletter.text.phrase import Name

from .. import glyphs
from ..context import UiContext, component
from ..frames.columns import page, panes
from ..theme import GAP, MAIN, MIST, TOUCH
from ..widgets.bar import bar
from ..widgets.boxes import (
    MIDDLE,
    Measured,
    centred,
    column,
    flexible,
    sized_picture,
    spare,
)
from ..widgets.buttons import IconButton, MainButton, Offer, buttons, with_main
from ..widgets.motion import Pose, arriving
from ..widgets.result import awards, score, story
from ..widgets.rival import bubble, remark
from ..widgets.text import CENTRE, as_heading, headline, ornament, sentence, spoken

_HEARTS = (-160, -135, -110, -70, -45, -20, 10, 170)
_REACH = 1.14  # of the rays and hearts, beyond the portrait's square
_FOOT, _TALLEST = MAIN + TOUCH + GAP, 580


@component
def Ending(ui: UiContext, screen: MatchEndScreen) -> ft.Control:
    say, end, public = ui.say, screen.end, screen.end.public
    narrator = ui.narrator(public)
    last = narrator.last_move(public.table.events) if public.cut_short else None
    rival = screen.rival
    portrait = rival.portrait if rival else "portraits/guard" if screen.lost else "portraits/princess"
    art = partial(_returned if screen.lost else _delivered, ui, portrait)

    def top(ui: UiContext) -> ft.Control:
        menu = IconButton(ui, "menu", say("menu"), do.OpenSheet(do.Menu()))
        return bar(ui, say("match_lost" if screen.lost else "match_over"), menu, [])

    def winner(ui: UiContext) -> list[ft.Control]:
        return [
            spare(84, Measured(ui, art)),
            *(
                [spoken(centred([bubble(ui, rival.words(say), 17)]), remark(ui, public, rival))]
                if rival
                else []
            ),
            as_heading(headline(ui, narrator.headline(end.winners, "match"))),
            sentence(story(ui, end, screen.streak), 14, MIST, text_align=CENTRE),
            *([sentence(last.public, 14, MIST, text_align=CENTRE)] if last else []),
        ]

    def result(ui: UiContext) -> list[ft.Control]:
        return [score(ui, public), awards(ui, end)]

    def foot(ui: UiContext) -> ft.Control:
        if ui.mode:
            return MainButton(ui, say(ui.mode.leave), do.LeavePractice())
        offers = [
            Offer(say("review"), do.OpenReview()),
            Offer(say("share"), do.OpenOnPurpose(do.ShareSheet())),
            Offer(say("home"), do.DiscardMatch()),
        ]
        main = MainButton(ui, say("rematch"), do.Rematch(end))
        if after := screen.next_rival:
            name, level = Name(say(f"rival.{after}")), say(f"level.{RIVALS[after]}")
            again, onwards = Offer(say("rematch"), do.Rematch(end)), say("rivals.challenge", player=name)
            main = with_main(ui, again, onwards, do.TakeOnRival(after), level)
        return column([buttons(ui, offers, 3), main])

    if ui.layout.two_panes and ui.layout.round_table:
        # Spread over a tablet's whole height, the winner's name would stand far below the picture.
        height = min(ui.layout.height - TOUCH, _TALLEST)
        both = panes(
            ui._replace(layout=ui.layout._replace(height=height)),
            lambda ui: page(ui, None, winner(ui)),
            lambda ui: page(ui, None, [*result(ui), ft.Container(height=GAP), foot(ui)]),
        )
        return column(
            [top(ui), flexible(ft.Container(both, height=height), alignment=MIDDLE)], 0, tight=False
        )
    if ui.layout.two_panes:
        return panes(
            ui,
            lambda ui: page(ui, top(ui), winner(ui)),
            lambda ui: page(ui, None, [ft.Container(), *result(ui)], foot(ui), _FOOT),
        )
    return page(ui, top(ui), [*winner(ui), *result(ui)], foot(ui), _FOOT, 4)


def _delivered(ui: UiContext, portrait: str, width: float, height: float) -> ft.Control:
    """The Princess, or the rival who has been beaten, in a burst of hearts."""
    side = min(width / _REACH, height, 440)
    middle, heart = side / 2, side * 0.1
    rays = arriving(
        ui, sized_picture(ui, "rays", side * _REACH, side * _REACH), Pose(scale=0.5, turn=-0.4), 1200
    )
    layers: list[ft.Control] = [ft.Container(rays, left=-side * 0.07, top=-side * 0.06)]
    for order, angle in enumerate(map(radians, _HEARTS)):
        x, y, size = cos(angle) * side * 0.52, sin(angle) * side * 0.46, heart * (1, 0.7)[order % 2]
        flying = arriving(ui, ornament(ui, glyphs.TOKEN, size), Pose(-x / size, -y / size, 0.3), 900, 0.35)
        layers.append(ft.Container(flying, left=middle + x - size / 2, top=middle + y - size * 0.65))
    shown = arriving(ui, sized_picture(ui, portrait, side * 0.72, side * 0.78), Pose(y=0.1), 400)
    seal = arriving(ui, sized_picture(ui, "seal", side * 0.26, side * 0.26), Pose(scale=2.2), 300, 0.3)
    layers += [
        ft.Container(shown, left=side * 0.14, top=side * 0.12),
        ft.Container(seal, left=side * 0.37, top=side * 0.74),
    ]
    art = ft.Stack(layers, width=side, height=side, clip_behavior=ft.ClipBehavior.NONE)
    return ft.Container(spoken(art, ""), alignment=MIDDLE)


def _returned(ui: UiContext, portrait: str, width: float, height: float) -> ft.Control:
    """The rival who won, or the Guard, hands it back, still sealed."""
    side = min(width, height, 400)
    bearer = sized_picture(ui, portrait, side * 0.66, side * 0.72, left=side * 0.17, top=side * 0.04)
    sealed = [
        sized_picture(ui, "letter-wide", side * 0.7, side * 0.32),
        sized_picture(ui, "seal", side * 0.2, side * 0.2),
    ]
    letter = arriving(
        ui, ft.Stack([*sealed], alignment=MIDDLE, rotate=0.1), Pose(y=-0.8, scale=0.5), 700, 0.2
    )
    layers: list[ft.Control] = [bearer, ft.Container(letter, left=side * 0.15, top=side * 0.63)]
    art = ft.Stack(layers, width=side, height=side, clip_behavior=ft.ClipBehavior.NONE)
    return ft.Container(spoken(art, ""), alignment=MIDDLE)
