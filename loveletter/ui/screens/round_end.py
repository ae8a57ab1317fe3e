"""A round's end, for the whole table: the hands, why the winner won, and every token."""

from functools import partial

import flet as ft

from loveletter.engine.events import Earned
from loveletter.table.scenes import Board, RoundEnd

from ..kit import Kit, component
from ..sheets.knowledge import log_sheet
from ..sheets.review import LookBack
from ..sheets.sheet import opener
from ..theme import BRASS, GAP, GOLD, MARGIN, MIST, PALE_GOLD, PAPER, Face
from ..widgets.buttons import MainButton, button, main_height, share
from ..widgets.cards import natural_height, shown_card, width_for
from ..widgets.frame import body, picture, screen, side_by_side, stack_of
from ..widgets.log import News
from ..widgets.motion import Pose, TurningOver, arriving
from ..widgets.scores import Scores
from ..widgets.text import CENTRE, headline, headline_size, sentence, spoken, text
from .match_frame import MatchBar, room_under_bar, with_panel


def look_back_button(kit: Kit, width: float) -> ft.Control:
    def look_back() -> None:
        review = kit.session.table.review()
        kit.session.open_sheet(partial(LookBack, review=review, first=review.rounds - 1))

    return button(kit, kit.say("review"), look_back, width)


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
    outlook, news = _outlook(kit, end), News(kit, board, width)
    rest = [
        news.control(opener(kit, partial(log_sheet, board=board))),
        scores.control(board.table.tokens),
        text(outlook, 14, MIST, text_align=CENTRE, width=width),
    ]
    room = room_under_bar(kit, end, title) - main_height(kit) - MARGIN - 3 * GAP
    room -= layout.block(won, headline_size(kit, won, width), width) + layout.block(why, 15, width)
    if not sideways:
        room -= news.height + scores.height + layout.block(outlook, 14, width) + 3 * GAP
    hands, foot, bar = _hands(kit, board, width, room), _foot(kit, end, width), MatchBar(kit, end, title)
    if sideways:
        return screen(
            kit,
            bar,
            side_by_side(body(rest), body([top, hands, foot], 2)),
        )
    return screen(kit, bar, body([top, hands, *rest], 4), foot)


def _foot(kit: Kit, end: RoundEnd, width: float) -> ft.Control:
    say, session = kit.say, kit.session
    if session.in_lesson:
        return MainButton(kit, say("lesson.finish"), partial(session.go, "new_game"), width)
    name = say("deal", number=end.board.round + 1) if end.next_starters else say("see_winner")
    side = min(width * 0.4, 104 * kit.layout.text_scale)
    return ft.Row(
        [
            look_back_button(kit, side),
            MainButton(kit, name, partial(session.table.go_on, end), width - side - 8),
        ],
        spacing=8,
        tight=True,
    )


def _outlook(kit: Kit, end: RoundEnd) -> str:
    say, names = kit.say, kit.teller(end.board).names
    goal = say("outlook.goal", count=end.board.goal)
    if not end.next_starters:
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


def _hands(kit: Kit, board: Board, width: float, height: float) -> ft.Control:
    table, layout, names = board.table, kit.layout, kit.teller(board).names
    assert table.ending
    hands = [(seat, card) for seat, card in enumerate(table.ending.hands) if card]
    rows = 1 if len(hands) <= max(4, width // 90) else 2
    column = min(share(width, -(-len(hands) // rows), GAP), 220)
    caption = max(layout.block(names[seat], layout.fit(names[seat], 16, column), column) for seat, _ in hands)
    each = width_for(kit, table.edition, height / rows - caption - GAP, column, ruled=False)
    shown = []
    for order, (seat, card) in enumerate(hands):
        won = seat in table.winners
        side = each if won or each < 90 else each * 0.84
        face = shown_card(kit, card, table.edition, side, ruled=False, border=GOLD if won else BRASS)
        tall = natural_height(kit, table.edition, side, ruled=False)
        layers = [face if kit.still else TurningOver(kit, face, side, tall, 0.12 * order)]
        if won:
            stamp = arriving(
                kit,
                picture(kit, "seal", side * 0.36, side * 0.36),
                Pose(scale=1.4),
                240,
                0.12 * len(hands) + 0.3,
            )
            layers.append(ft.Container(stamp, right=-4, top=tall * 0.45))
        name = text(
            names[seat],
            layout.fit(names[seat], 16, column),
            PALE_GOLD if won else PAPER,
            Face.NAME,
            text_align=CENTRE,
            width=column
            if caption > layout.line(16) or len(hands) == 1
            else max(side, min(column, layout.span(names[seat], 16))),
            height=caption,
        )
        both = stack_of([ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE), name], 2)
        shown.append(spoken(both, kit.say("review.hand", player=names[seat], cards=card)))
    return ft.Row(
        shown,
        wrap=True,
        spacing=GAP,
        run_spacing=4,
        width=width + 0.5,
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )
