"""The screen between turns: the table, with a sealed letter or a bot at play."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.engine.events import WentOut, by_move
from loveletter.table.scenes import BotTurn, Cover

from ..kit import Kit, component
from ..layout import clamp
from ..sheets.knowledge import log_sheet, seat_sheet
from ..sheets.menu import who_looks
from ..sheets.sheet import opener
from ..theme import GAP, MARGIN
from ..widgets import seating
from ..widgets.bot import bot_panel
from ..widgets.buttons import Link, link_height
from ..widgets.frame import body, picture, screen, shadow, side_by_side, stack_of
from ..widgets.letter import NARROWEST_ENVELOPE, SealedLetter
from ..widgets.log import News, pile, pile_note_height, pile_note_text, pile_width
from ..widgets.motion import Pose, arriving
from .match_frame import MatchBar, room_under_bar, with_panel

Public = Cover | BotTurn
_Layout = Callable[[Kit, Public, float], ft.Control]


@component
def CoverScreen(kit: Kit, scene: Public) -> ft.Control:
    layouts: dict[str, _Layout] = {"phone": _upright, "sideways": _sideways, "tablet": _round_table}
    key = "learn" if kit.session.in_lesson else "round.goal"
    title = kit.say(key, number=scene.board.round, count=scene.board.goal)

    def main(kit: Kit) -> ft.Control:
        table = layouts[kit.layout.form](kit, scene, room_under_bar(kit, scene, title))
        return screen(kit, MatchBar(kit, scene, title), table)

    return with_panel(kit, scene, main)


def _upright(kit: Kit, scene: Public, height: float) -> ft.Control:
    width = kit.layout.column
    table, table_height = _table(kit, scene, width)
    links, links_height = _links(kit, scene, width)
    room = height - table_height - links_height - 3 * GAP
    air = clamp(room - NARROWEST_ENVELOPE, 0, MARGIN)  # over the letter, once that has its size
    centre = _centre(kit, scene, min(width - 8, 400), room - air)
    if room < 150 * (kit.layout.text_scale - 1):  # the seal is needed at every turn, so the table scrolls
        return body([centre, table, *links])
    return body([table, ft.Container(centre, padding=ft.Padding.only(top=air)), *links], gap=2)


def _sideways(kit: Kit, scene: Public, height: float) -> ft.Control:
    half = kit.layout.width / 2 - 2 * MARGIN
    links, links_height = _links(kit, scene, half)
    centre = _centre(kit, scene, half, height - links_height - 2 * GAP)
    return side_by_side(body([_table(kit, scene, half)[0]]), body([centre, *links], gap=0))


def _round_table(kit: Kit, scene: Public, height: float) -> ft.Control:
    width, board = kit.layout.width, scene.board
    spots = seating.round_the_table(kit, board, _next(scene), width, height)
    middle = min(width - 2 * (seating.RIM_TILE + 2 * MARGIN), 420)
    links, links_height = _links(
        kit, scene, min(middle - pile_width(kit) - MARGIN, 260 * kit.layout.text_scale)
    )
    ends = [spot.height for spot in spots if spot.tile.width > seating.RIM_TILE]
    news = News(kit, board, middle, captioned=not kit.flat)
    note = pile_note_height(kit, board, middle)
    room = height - 2 * max(ends) - news.height - max(links_height, 48) - note - 4 * GAP - MARGIN
    if room < 150 or seating.crowded(spots):  # as with enlarged text
        return _upright(kit, scene, height)
    centre = [
        news.control(opener(kit, partial(log_sheet, board=board))),
        _centre(kit, scene, middle, room),
        ft.Row([pile(kit, board), *links], spacing=MARGIN, tight=True),
        *pile_note_text(kit, board, middle),
    ]
    across = min(width, height) - 64
    layers = [
        picture(kit, "table", across, across, left=(width - across) / 2, top=(height - MARGIN - across) / 2),
        ft.Container(stack_of(centre), width=width, height=height - MARGIN, alignment=ft.Alignment.CENTER),
        *(shadow(spot.tile.width, spot.height, 10, left=spot.left, top=spot.top) for spot in spots),
        *seating.seated(kit, board, spots, partial(_open_seat, kit, scene)),
    ]
    return ft.Stack(layers, width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)


def _table(kit: Kit, scene: Public, width: float) -> tuple[ft.Control, float]:
    board, beside_pile = scene.board, width - pile_width(kit) - 4
    news = News(kit, board, beside_pile if beside_pile >= 150 * kit.layout.text_scale else width)
    spots = seating.in_a_list(kit, board, _next(scene), width)
    seats = ft.Stack(
        seating.seated(kit, board, spots, partial(_open_seat, kit, scene)),
        width=width,
        height=seating.height_of(spots),
        clip_behavior=ft.ClipBehavior.NONE,
    )
    top = ft.Row(
        [news.control(opener(kit, partial(log_sheet, board=board))), pile(kit, board)],
        spacing=4,
        width=width + 0.5,
        wrap=True,
        alignment=ft.MainAxisAlignment.CENTER,
    )
    height = news.height + GAP + seating.height_of(spots) + pile_note_height(kit, board, width)
    return stack_of([top, seats, *pile_note_text(kit, board, width)]), height


def _centre(kit: Kit, scene: Public, width: float, height: float) -> ft.Control:
    if isinstance(scene, BotTurn):
        return bot_panel(kit, scene, width, height)
    turns = seating.edge_of(scene.addressee, scene.board.table.players) if kit.flat else 0
    if turns % 2 and height < NARROWEST_ENVELOPE * kit.layout.text_scale:
        turns = 0
    width, height = (height, width) if turns % 2 else (width, height)
    sealed = SealedLetter(kit, scene, width, height)
    return arriving(
        kit,
        ft.RotatedBox(quarter_turns=turns, content=sealed) if turns else sealed,
        Pose(y=0.14, opacity=1),
        240,
    )


def _links(kit: Kit, scene: Public, width: float) -> tuple[list[ft.Control], float]:
    say, session, board = kit.say, kit.session, scene.board
    offers: list[tuple[str, Callable[[], object], str]] = []
    addressee = scene.addressee if isinstance(scene, Cover) else None
    if isinstance(scene, Cover) and scene.out_of_turn:
        offers.append((say("look.cancel"), session.hide, "back"))
    elif board.covers and set(board.people) - {addressee}:
        offers.append(
            (_invitation(kit, scene), opener(kit, partial(who_looks, board=board, but=addressee)), "letter")
        )
    if isinstance(scene, BotTurn):
        offers.append((say("bot.skip_round" if scene.people_are_out else "bot.skip"), session.skip, "skip"))
    if not offers:
        return [], 0
    each = width / len(offers)
    row = ft.Row(
        [Link(kit, name, action, each, icon) for name, action, icon in offers], spacing=0, tight=True
    )
    return [row], max(link_height(kit, name, each) for name, _, _ in offers)


def _invitation(kit: Kit, scene: Public) -> str:
    """Whoever has just gone out may never have opened a letter, and is owed the reason."""
    board = scene.board
    moves = by_move(board.table.events)
    for event in moves[-1] if moves and isinstance(scene, Cover) else ():
        if isinstance(event, WentOut) and event.seat in board.people:
            return kit.say("look.why")
    return kit.say("look" if isinstance(scene, Cover) and kit.layout.form != "tablet" else "look.short")


def _next(scene: Public) -> int | None:
    return scene.addressee if isinstance(scene, Cover) and not scene.out_of_turn else scene.board.table.turn


def _open_seat(kit: Kit, scene: Public, seat: int) -> None:
    kit.session.open_sheet(partial(seat_sheet, board=scene.board, seat=seat))
