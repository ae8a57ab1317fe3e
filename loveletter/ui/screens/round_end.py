"""A round's end, for the whole table: the hands, why the winner won, and every token."""

from functools import partial

import flet as ft

from loveletter.engine.events import Earned
from loveletter.table.scenes import PublicState, RoundEnd

from ..context import UiContext, component
from ..sheets.knowledge import log_sheet
from ..sheets.review import LookBack
from ..sheets.sheet import opener
from ..theme import GAP, MARGIN, MIST
from ..widgets.buttons import MainButton, button, main_height
from ..widgets.frame import body, column_of, screen, side_by_side
from ..widgets.log import News
from ..widgets.scores import Scores
from ..widgets.showdown import showdown
from ..widgets.text import CENTRE, headline, headline_size, sentence, text
from .match_frame import MatchBar, room_under_bar, with_panel


def look_back(ui: UiContext) -> None:
    review = ui.session.table.review()
    ui.session.open_sheet(partial(LookBack, review=review, first=review.rounds - 1))


@component
def RoundEndScreen(ui: UiContext, end: RoundEnd) -> ft.Control:
    return with_panel(ui, end, partial(_main, end=end))


def _main(ui: UiContext, end: RoundEnd) -> ft.Control:
    say, layout, public, narrator = ui.say, ui.layout, end.public, ui.narrator(end.public)
    sideways, title = layout.form == "sideways", say("round", number=public.round)
    width = layout.width / 2 - 2 * MARGIN if sideways else layout.column
    won, why, seats = (
        narrator.headline(public.table.winners, "round"),
        narrator.why(public.table),
        range(public.table.players),
    )
    top = column_of([headline(ui, won, width), sentence(why, 15, text_align=CENTRE, width=width)], 0)
    scores = Scores(ui, public, seats, [_remark(ui, public, seat) for seat in seats], width)
    outlook, news = _outlook(ui, end), News(ui, public, width, captioned=layout.height >= 640)
    rest = [
        news.control(opener(ui, partial(log_sheet, public=public))),
        scores.control(public.table.tokens),
        text(outlook, 14, MIST, text_align=CENTRE, width=width),
    ]
    room = room_under_bar(ui, end, title) - main_height(ui) - MARGIN - 3 * GAP
    room -= layout.block(won, headline_size(ui, won, width), width) + layout.block(why, 15, width)
    # On its side, a phone has the outlook under the score, unless a full table needs that half.
    left = 0 if not sideways else 2 if len(seats) > 6 else 3
    heights = [news.height, scores.height, layout.block(outlook, 14, width)]
    room -= sum(height + GAP for height in heights[left:])
    hands, foot, bar = showdown(ui, public, width, room), _foot(ui, end, width), MatchBar(ui, end, title)
    if sideways:
        return screen(ui, bar, side_by_side(body(rest[:left]), body([top, hands, *rest[left:], foot], 2)))
    return screen(ui, bar, body([top, hands, *rest], 4), foot)


def _foot(ui: UiContext, end: RoundEnd, width: float) -> ft.Control:
    say, session = ui.say, ui.session
    if session.in_lesson:
        return MainButton(ui, say("lesson.finish"), partial(session.go, "new_game"), width)
    name = say("deal", number=end.public.round + 1) if end.next_starters else say("see_winner")
    side = min(width * 0.4, 104 * ui.layout.text_scale)
    return ft.Row(
        [
            button(ui, ui.say("review"), partial(look_back, ui), side),
            MainButton(ui, name, partial(session.table.go_on, end), width - side - 8),
        ],
        spacing=8,
        tight=True,
    )


def _outlook(ui: UiContext, end: RoundEnd) -> str:
    say, names = ui.say, ui.narrator(end.public).names
    goal = say("outlook.goal", count=end.public.goal)
    if not end.next_starters or ui.session.in_lesson:
        return goal
    key = "outlook.starter" if len(end.next_starters) == 1 else "outlook.lots"
    return say.paragraph(
        [goal, say(key, players=say.listed((names[seat] for seat in end.next_starters), "list.or"))]
    )


def _remark(ui: UiContext, public: PublicState, seat: int) -> str:
    say, table = ui.say, public.table
    reasons = [say("score.won")] if seat in table.winners else []
    reasons += [
        say("score.earned", card=event.card)
        for event in table.events
        if isinstance(event, Earned) and event.seat == seat
    ]
    assert table.ending
    if reasons:
        return "\n".join(reasons)
    held = table.ending.hands[seat]
    return say("score.held", card=held) if held else say("seat.out")
