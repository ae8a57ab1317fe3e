"""The winner's screen."""

from functools import partial
from math import cos, radians, sin

import flet as ft

from loveletter.table.scenes import MatchEnd

from .. import glyphs
from ..context import UiContext, component
from ..layout import clamp
from ..theme import GAP, MARGIN, MIST
from ..widgets.buttons import MainButton, Offer, button_rows, main_height
from ..widgets.frame import body, column_of, picture, screen, side_by_side
from ..widgets.motion import Pose, arriving
from ..widgets.scores import Scores
from ..widgets.text import CENTRE, headline, headline_size, ornament, sentence, spoken
from .match_frame import MatchBar, room_under_bar
from .round_end import look_back

_HEARTS = (-160, -135, -110, -70, -45, -20, 10, 170)
_REACH = 1.14  # of the rays and hearts, beyond the portrait's square


@component
def MatchEndScreen(ui: UiContext, end: MatchEnd) -> ft.Control:
    say, layout, session, public, narrator = (
        ui.say,
        ui.layout,
        ui.session,
        end.public,
        ui.narrator(end.public),
    )
    sideways, title = layout.form == "sideways", say("match_over")
    width = layout.width / 2 - 2 * MARGIN if sideways else layout.column
    won, last = narrator.headline(end.winners, "match"), narrator.last_move(public.table.events)
    story = last.public if last and end.cut_short else say("match_over.body", count=public.round)
    top = column_of([headline(ui, won, width), sentence(story, 15, MIST, text_align=CENTRE, width=width)], 2)
    ranked = sorted(range(public.table.players), key=lambda seat: -public.tokens[seat])
    scores = Scores(ui, public, ranked, [""] * len(ranked), width)
    offers = [
        Offer(say("review"), partial(look_back, ui)),
        Offer(say("home"), partial(session.table.seat, None)),
    ]
    buttons = [
        button_rows(ui, offers, width, 2, 8),
        MainButton(ui, say("rematch"), partial(session.table.rematch, end, session.today()), width),
    ]
    room = (
        room_under_bar(ui, end, title)
        - layout.block(won, headline_size(ui, won, width), width)
        - layout.block(story, 15, width)
        - 4 * GAP
    )
    if sideways:
        room -= MARGIN
    else:
        room -= scores.height + main_height(ui) + layout.control(17) + 2 * GAP + MARGIN
    flourish, table = (
        _flourish(ui, clamp(room, 120, min(width / _REACH, 440))),
        scores.control([0] * len(ranked)),
    )
    bar, foot = MatchBar(ui, end, title), column_of(buttons, 8)
    if sideways:
        return screen(ui, bar, side_by_side(body([top, flourish]), body([table, foot])))
    return screen(ui, bar, body([top, flourish, table]), foot)


def _flourish(ui: UiContext, side: float) -> ft.Control:
    """The letter reaches the Princess, in a burst of hearts."""
    middle, heart = side / 2, side * 0.1
    layers: list[ft.Control] = [
        ft.Container(
            arriving(ui, picture(ui, "rays", side * _REACH, side * _REACH), Pose(scale=0.5, turn=-0.4), 1200),
            left=-side * 0.07,
            top=-side * 0.06,
        )
    ]
    for order, angle in enumerate(map(radians, _HEARTS)):
        x, y, size = cos(angle) * side * 0.52, sin(angle) * side * 0.46, heart * (1, 0.7)[order % 2]
        flying = arriving(ui, ornament(ui, glyphs.TOKEN, size), Pose(-x / size, -y / size, 0.3), 900, 0.35)
        layers.append(ft.Container(flying, left=middle + x - size / 2, top=middle + y - size * 0.65))
    princess = arriving(ui, picture(ui, "portraits/princess", side * 0.72, side * 0.78), Pose(y=0.1), 400)
    seal = arriving(ui, picture(ui, "seal", side * 0.26, side * 0.26), Pose(scale=2.2), 300, 0.3)
    layers += [
        ft.Container(princess, left=side * 0.14, top=side * 0.12),
        ft.Container(seal, left=side * 0.37, top=side * 0.74),
    ]
    return spoken(ft.Stack(layers, width=side, height=side, clip_behavior=ft.ClipBehavior.NONE), "")
