"""A round's end, for the whole table: the hands, why the winner won, and every token."""

from functools import partial

import flet as ft

from loveletter.engine.events import Earned
from loveletter.table.scenes import Board, RoundEnd

from ..kit import Kit, component
from ..sheets.knowledge import log_sheet
from ..sheets.review import LookBack
from ..sheets.sheet import opener
from ..theme import GAP, MARGIN, MIST
from ..widgets.buttons import MainButton, button, main_height
from ..widgets.frame import body, screen, side_by_side, stack_of
from ..widgets.log import News
from ..widgets.scores import Scores
from ..widgets.showdown import showdown
from ..widgets.text import CENTRE, headline, headline_size, sentence, text
from .match_frame import MatchBar, room_under_bar, with_panel


def look_back(kit: Kit) -> None:
    review = kit.session.table.review()
    kit.session.open_sheet(partial(LookBack, review=review, first=review.rounds - 1))


@component
def RoundEndScreen(kit: Kit, end: RoundEnd) -> ft.Control:
    return with_panel(kit, end, partial(_main, end=end))


def _main(kit: Kit, end: RoundEnd) -> ft.Control:
    say, layout, board, teller = kit.say, kit.layout, end.board, kit.teller(end.board)
    sideways, title = layout.form == "sideways", say("round", number=board.round)
    width = layout.width / 2 - 2 * MARGIN if sideways else layout.column
    won, why, seats = (
        teller.headline(board.table.winners, "round"),
        teller.why(board.table),
        range(board.table.players),
    )
    top = stack_of([headline(kit, won, width), sentence(why, 15, text_align=CENTRE, width=width)], 0)
    scores = Scores(kit, board, seats, [_remark(kit, board, seat) for seat in seats], width)
    outlook, news = _outlook(kit, end), News(kit, board, width, captioned=layout.height >= 640)
    rest = [
        news.control(opener(kit, partial(log_sheet, board=board))),
        scores.control(board.table.tokens),
        text(outlook, 14, MIST, text_align=CENTRE, width=width),
    ]
    room = room_under_bar(kit, end, title) - main_height(kit) - MARGIN - 3 * GAP
    room -= layout.block(won, headline_size(kit, won, width), width) + layout.block(why, 15, width)
    # On its side, a phone has the outlook under the score, unless a full table needs that half.
    left = 0 if not sideways else 2 if len(seats) > 6 else 3
    heights = [news.height, scores.height, layout.block(outlook, 14, width)]
    room -= sum(height + GAP for height in heights[left:])
    hands, foot, bar = showdown(kit, board, width, room), _foot(kit, end, width), MatchBar(kit, end, title)
    if sideways:
        return screen(kit, bar, side_by_side(body(rest[:left]), body([top, hands, *rest[left:], foot], 2)))
    return screen(kit, bar, body([top, hands, *rest], 4), foot)


def _foot(kit: Kit, end: RoundEnd, width: float) -> ft.Control:
    say, session = kit.say, kit.session
    if session.in_lesson:
        return MainButton(kit, say("lesson.finish"), partial(session.go, "new_game"), width)
    name = say("deal", number=end.board.round + 1) if end.next_starters else say("see_winner")
    side = min(width * 0.4, 104 * kit.layout.text_scale)
    return ft.Row(
        [
            button(kit, kit.say("review"), partial(look_back, kit), side),
            MainButton(kit, name, partial(session.table.go_on, end), width - side - 8),
        ],
        spacing=8,
        tight=True,
    )


def _outlook(kit: Kit, end: RoundEnd) -> str:
    say, names = kit.say, kit.teller(end.board).names
    goal = say("outlook.goal", count=end.board.goal)
    if not end.next_starters or kit.session.in_lesson:
        return goal
    key = "outlook.starter" if len(end.next_starters) == 1 else "outlook.lots"
    return say.paragraph(
        [goal, say(key, players=say.listed((names[seat] for seat in end.next_starters), "list.or"))]
    )


def _remark(kit: Kit, board: Board, seat: int) -> str:
    say, table = kit.say, board.table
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
