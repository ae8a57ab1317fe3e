"""The winner's screen."""

from functools import partial
from math import cos, radians, sin

import flet as ft

from loveletter.table.scenes import MatchEnd

from .. import glyphs
from ..kit import Kit, component
from ..layout import clamp
from ..theme import GAP, MARGIN, MIST
from ..widgets.buttons import MainButton, Offer, button_rows, main_height
from ..widgets.frame import body, picture, screen, side_by_side, stack_of
from ..widgets.motion import Pose, arriving
from ..widgets.scores import Scores
from ..widgets.text import CENTRE, headline, headline_size, ornament, sentence, spoken
from .match_frame import MatchBar, room_under_bar
from .round_end import look_back

_HEARTS = (-160, -135, -110, -70, -45, -20, 10, 170)
_REACH = 1.14  # of the rays and hearts, beyond the portrait's square


@component
def MatchEndScreen(kit: Kit, end: MatchEnd) -> ft.Control:
    say, layout, session, board, teller = kit.say, kit.layout, kit.session, end.board, kit.teller(end.board)
    sideways, title = layout.form == "sideways", say("match_over")
    width = layout.width / 2 - 2 * MARGIN if sideways else layout.column
    won, last = teller.headline(end.winners, "match"), teller.last_move(board.table.events)
    story = last.public if last and end.cut_short else say("match_over.body", count=board.round)
    top = stack_of([headline(kit, won, width), sentence(story, 15, MIST, text_align=CENTRE, width=width)], 2)
    ranked = sorted(range(board.table.players), key=lambda seat: -board.tokens[seat])
    scores = Scores(kit, board, ranked, [""] * len(ranked), width)
    offers = [
        Offer(say("review"), partial(look_back, kit)),
        Offer(say("home"), partial(session.table.seat, None)),
    ]
    buttons = [
        button_rows(kit, offers, width, 2, 8),
        MainButton(kit, say("rematch"), partial(session.table.rematch, end, session.today()), width),
    ]
    room = (
        room_under_bar(kit, end, title)
        - layout.block(won, headline_size(kit, won, width), width)
        - layout.block(story, 15, width)
        - 4 * GAP
    )
    if sideways:
        room -= MARGIN
    else:
        room -= scores.height + main_height(kit) + layout.control(17) + 2 * GAP + MARGIN
    flourish, table = (
        _flourish(kit, clamp(room, 120, min(width / _REACH, 440))),
        scores.control([0] * len(ranked)),
    )
    bar, foot = MatchBar(kit, end, title), stack_of(buttons, 8)
    if sideways:
        return screen(kit, bar, side_by_side(body([top, flourish]), body([table, foot])))
    return screen(kit, bar, body([top, flourish, table]), foot)


def _flourish(kit: Kit, side: float) -> ft.Control:
    """The letter reaches the Princess, in a burst of hearts."""
    middle, heart = side / 2, side * 0.1
    layers: list[ft.Control] = [
        ft.Container(
            arriving(
                kit, picture(kit, "rays", side * _REACH, side * _REACH), Pose(scale=0.5, turn=-0.4), 1200
            ),
            left=-side * 0.07,
            top=-side * 0.06,
        )
    ]
    for order, angle in enumerate(map(radians, _HEARTS)):
        x, y, size = cos(angle) * side * 0.52, sin(angle) * side * 0.46, heart * (1, 0.7)[order % 2]
        flying = arriving(kit, ornament(kit, glyphs.TOKEN, size), Pose(-x / size, -y / size, 0.3), 900, 0.35)
        layers.append(ft.Container(flying, left=middle + x - size / 2, top=middle + y - size * 0.65))
    princess = arriving(kit, picture(kit, "portraits/princess", side * 0.72, side * 0.78), Pose(y=0.1), 400)
    seal = arriving(kit, picture(kit, "seal", side * 0.26, side * 0.26), Pose(scale=2.2), 300, 0.3)
    layers += [
        ft.Container(princess, left=side * 0.14, top=side * 0.12),
        ft.Container(seal, left=side * 0.37, top=side * 0.74),
    ]
    return spoken(ft.Stack(layers, width=side, height=side, clip_behavior=ft.ClipBehavior.NONE), "")
