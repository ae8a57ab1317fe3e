"""The screen between turns: the table, with a sealed letter or a bot at play."""

from collections.abc import Callable
from functools import partial

import flet as ft

from loveletter.engine.events import WentOut, by_move
from loveletter.table.scenes import BotTurn, Cover

from ..context import UiContext, component
from ..layout import clamp
from ..sheets.knowledge import log_sheet, seat_sheet
from ..sheets.menu import who_looks
from ..sheets.sheet import opener
from ..theme import GAP, MARGIN
from ..widgets import seating
from ..widgets.bot import bot_panel
from ..widgets.buttons import Link, link_height
from ..widgets.frame import body, column_of, picture, screen, shadow, side_by_side
from ..widgets.letter import NARROWEST_ENVELOPE, SealedLetter
from ..widgets.log import News, pile, pile_note_height, pile_note_text, pile_width
from ..widgets.motion import Pose, arriving
from .match_frame import MatchBar, room_under_bar, with_panel

Public = Cover | BotTurn
_Layout = Callable[[UiContext, Public, float], ft.Control]


@component
def CoverScreen(ui: UiContext, scene: Public) -> ft.Control:
    layouts: dict[str, _Layout] = {"phone": _upright, "sideways": _sideways, "tablet": _round_table}
    key = "learn" if ui.session.in_lesson else "round.goal"
    title = ui.say(key, number=scene.public.round, count=scene.public.goal)

    def main(ui: UiContext) -> ft.Control:
        table = layouts[ui.layout.form](ui, scene, room_under_bar(ui, scene, title))
        return screen(ui, MatchBar(ui, scene, title), table)

    return with_panel(ui, scene, main)


def _upright(ui: UiContext, scene: Public, height: float) -> ft.Control:
    width = ui.layout.column
    table, table_height = _table(ui, scene, width)
    links, links_height = _links(ui, scene, width)
    room = height - table_height - links_height - 3 * GAP
    air = clamp(room - NARROWEST_ENVELOPE, 0, MARGIN)  # over the letter, once that has its size
    centre = _centre(ui, scene, min(width - 8, 400), room - air)
    if room < 150 * (ui.layout.text_scale - 1):  # the seal is needed at every turn, so the table scrolls
        return body([centre, table, *links])
    return body([table, ft.Container(centre, padding=ft.Padding.only(top=air)), *links], gap=2)


def _sideways(ui: UiContext, scene: Public, height: float) -> ft.Control:
    half = ui.layout.width / 2 - 2 * MARGIN
    links, links_height = _links(ui, scene, half)
    centre = _centre(ui, scene, half, height - links_height - 2 * GAP)
    return side_by_side(body([_table(ui, scene, half)[0]]), body([centre, *links], gap=0))


def _round_table(ui: UiContext, scene: Public, height: float) -> ft.Control:
    width, public = ui.layout.width, scene.public
    spots = seating.round_the_table(ui, public, _next(scene), width, height)
    middle = min(width - 2 * (seating.RIM_TILE + 2 * MARGIN), 420)
    links, links_height = _links(ui, scene, min(middle - pile_width(ui) - MARGIN, 260 * ui.layout.text_scale))
    ends = [spot.height for spot in spots if spot.tile.width > seating.RIM_TILE]
    news = News(ui, public, middle, captioned=not ui.flat)
    note = pile_note_height(ui, public, middle)
    room = height - 2 * max(ends) - news.height - max(links_height, 48) - note - 4 * GAP - MARGIN
    if room < 150 or seating.crowded(spots):  # as with enlarged text
        return _upright(ui, scene, height)
    centre = [
        news.control(opener(ui, partial(log_sheet, public=public))),
        _centre(ui, scene, middle, room),
        ft.Row([pile(ui, public), *links], spacing=MARGIN, tight=True),
        *pile_note_text(ui, public, middle),
    ]
    across = min(width, height) - 64
    layers = [
        picture(ui, "table", across, across, left=(width - across) / 2, top=(height - MARGIN - across) / 2),
        ft.Container(column_of(centre), width=width, height=height - MARGIN, alignment=ft.Alignment.CENTER),
        *(shadow(spot.tile.width, spot.height, 10, left=spot.left, top=spot.top) for spot in spots),
        *seating.seated(ui, public, spots, partial(_open_seat, ui, scene)),
    ]
    return ft.Stack(layers, width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)


def _table(ui: UiContext, scene: Public, width: float) -> tuple[ft.Control, float]:
    public, beside_pile = scene.public, width - pile_width(ui) - 4
    news = News(ui, public, beside_pile if beside_pile >= 150 * ui.layout.text_scale else width)
    spots = seating.in_a_list(ui, public, _next(scene), width)
    seats = ft.Stack(
        seating.seated(ui, public, spots, partial(_open_seat, ui, scene)),
        width=width,
        height=seating.height_of(spots),
        clip_behavior=ft.ClipBehavior.NONE,
    )
    top = ft.Row(
        [news.control(opener(ui, partial(log_sheet, public=public))), pile(ui, public)],
        spacing=4,
        width=width + 0.5,
        wrap=True,
        alignment=ft.MainAxisAlignment.CENTER,
    )
    height = news.height + GAP + seating.height_of(spots) + pile_note_height(ui, public, width)
    return column_of([top, seats, *pile_note_text(ui, public, width)]), height


def _centre(ui: UiContext, scene: Public, width: float, height: float) -> ft.Control:
    if isinstance(scene, BotTurn):
        return bot_panel(ui, scene, width, height)
    turns = seating.edge_of(scene.addressee, scene.public.table.players) if ui.flat else 0
    if turns % 2 and height < NARROWEST_ENVELOPE * ui.layout.text_scale:
        turns = 0
    width, height = (height, width) if turns % 2 else (width, height)
    sealed = SealedLetter(ui, scene, width, height)
    return arriving(
        ui,
        ft.RotatedBox(quarter_turns=turns, content=sealed) if turns else sealed,
        Pose(y=0.14, opacity=1),
        240,
    )


def _links(ui: UiContext, scene: Public, width: float) -> tuple[list[ft.Control], float]:
    say, session, public = ui.say, ui.session, scene.public
    offers: list[tuple[str, Callable[[], object], str]] = []
    addressee = scene.addressee if isinstance(scene, Cover) else None
    if isinstance(scene, Cover) and scene.out_of_turn:
        offers.append((say("look.cancel"), session.hide, "back"))
    elif public.covers and set(public.people) - {addressee}:
        offers.append(
            (_invitation(ui, scene), opener(ui, partial(who_looks, public=public, but=addressee)), "letter")
        )
    if isinstance(scene, BotTurn):
        offers.append((say("bot.skip_round" if scene.people_are_out else "bot.skip"), session.skip, "skip"))
    if not offers:
        return [], 0
    each = width / len(offers)
    row = ft.Row([Link(ui, name, action, each, icon) for name, action, icon in offers], spacing=0, tight=True)
    return [row], max(link_height(ui, name, each) for name, _, _ in offers)


def _invitation(ui: UiContext, scene: Public) -> str:
    """Whoever has just gone out may never have opened a letter, and is owed the reason."""
    public = scene.public
    moves = by_move(public.table.events)
    for event in moves[-1] if moves and isinstance(scene, Cover) else ():
        if isinstance(event, WentOut) and event.seat in public.people:
            return ui.say("look.why")
    return ui.say("look" if isinstance(scene, Cover) and ui.layout.form != "tablet" else "look.short")


def _next(scene: Public) -> int | None:
    return scene.addressee if isinstance(scene, Cover) and not scene.out_of_turn else scene.public.table.turn


def _open_seat(ui: UiContext, scene: Public, seat: int) -> None:
    ui.session.open_sheet(partial(seat_sheet, public=scene.public, seat=seat))
