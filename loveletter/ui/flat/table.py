"""The whole table: the seats round its edge, the middle, and whichever trays are open."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.flat.view import FlatView
from loveletter.app.match.turn import targets
from loveletter.app.match.view import ShowdownScreen, TableScreen
from loveletter.engine.events import Drew, Saw, Traded, by_move
from loveletter.table.scenes import Asking, Cover, PublicState

from ..context import UiContext, component
from ..layout import Layout
from ..screens.match import in_the_air
from ..screens.table import beaten_in_a_duel, title_of, touch_of
from ..theme import MARGIN, TOUCH
from ..widgets.boxes import FILL, picture
from ..widgets.buttons import IconButton
from ..widgets.flights import Spots
from ..widgets.log import Pile
from ..widgets.seats import SeatLook
from .middle import Middle
from .places import BOTTOM, EDGE, TOP, Place, Rect, edge_of, is_a_phone, middle_of, places, seat_depth
from .seat import Before, SeatBefore
from .tray import LINE_HEIGHT, Line, OpenTray
from .tray_frame import LINE_BEYOND, tray_frame

Screen = TableScreen | ShowdownScreen
_WIDEST_MIDDLE = 640


def turns_of(layout: Layout, flat: FlatView) -> int:
    """Two people sit at a phone's ends, whichever way it was held."""
    is_wide = (layout.width > layout.height) != bool(flat.turns % 2)
    return (flat.turns + (is_a_phone(layout) and is_wide)) % 4


def facing(screen: object) -> int:
    """The quarter turns towards whoever is to play."""
    if isinstance(screen, TableScreen) and isinstance(cover := screen.waiting, Cover):
        return edge_of(cover.addressee, cover.public.table.players)
    return BOTTOM


@component
def FlatTable(ui: UiContext, screen: Screen, flat: FlatView) -> ft.Control:
    """Its layers keep their order, as a control that is built anew loses the finger that is on it."""
    layout, public = ui.layout, screen.beat.glimpse.public
    seats, depth = places(layout, public.table.players), seat_depth(layout)
    is_due = isinstance(screen, TableScreen) and isinstance(screen.waiting, Cover)
    offered = targets(flat.choosing.choice) if flat.choosing and is_due else {}
    cloth = picture(
        ui,
        "table",
        layout.width,
        fit=ft.BoxFit.FILL,
        opacity=0.45 * (not is_a_phone(layout)),
        **dict.fromkeys(FILL, depth / 2),
    )
    layers: list[ft.Control] = [cloth, _middle(ui, screen, flat)]
    for seat, place in enumerate(seats):
        look = SeatLook(public, seat, target=offered.get(seat))
        drawn = SeatBefore(ui, look, place, _before(ui, screen, flat, seat))
        layers.append(place.rect(layout, place.length, depth).holding(drawn, place.edge))
    spots = Spots(middle_of(layout, len(seats)).middle, [one.rect(layout, 0, depth).middle for one in seats])
    trays = [layer for seat in flat.trays for layer in _tray(ui, screen, flat, seat, seats[seat])]
    layers += [ft.Stack(_buttons(ui, screen)), *(ft.Stack([one], key=one.key) for one in trays)]
    return ft.Stack([*layers, *in_the_air(ui, screen, spots)], fit=ft.StackFit.EXPAND)


def _middle(ui: UiContext, screen: Screen, flat: FlatView) -> ft.Control:
    rect = middle_of(ui.layout, screen.beat.glimpse.public.table.players)
    turns = facing(screen) if flat.choosing else BOTTOM
    width, height = (rect.height, rect.width) if turns % 2 else (rect.width, rect.height)
    layout = ui.layout._replace(width=width, height=height)
    inside = ui._replace(layout=layout, room=min(width - 2 * MARGIN, _WIDEST_MIDDLE))
    public = flat._replace(shapes={}, trays={})
    return rect.holding(Middle(inside, screen, public, flat.mover in flat.trays), turns)


def _before(ui: UiContext, screen: Screen, flat: FlatView, seat: int) -> Before:
    """The stage's own view of the table, so that a seat tells nothing before the stage has."""
    public = screen.beat.glimpse.public
    waiting = screen.waiting if isinstance(screen, TableScreen) else None
    shape, holds = flat.shapes.get(seat), seat in public.table.still_in and isinstance(screen, TableScreen)
    before = Before(int(holds), shape=shape, zoom=_zoom(ui, flat, seat))
    if isinstance(waiting, Asking) and seat in waiting.play.targets:
        return before._replace(prompt=ui.say("flat.answer"), answer=touch_of(ui, screen.beat, waiting))
    if isinstance(waiting, Cover) and seat == flat.mover:
        return before._replace(backs=flat.held, prompt=ui.say("flat.due"))
    news = shape and not public.shown and _news(public, seat)
    return before._replace(prompt=ui.say(news)) if news else before


def _news(public: PublicState, seat: int) -> str:
    """The key of what the last move has left for this seat to find in its tray."""
    if seat == beaten_in_a_duel(public):
        return "flat.beaten"
    for event in (event for move in by_move(public.table.events)[-1:] for event in move):
        match event:
            case Saw(looker) if looker == seat:
                return "flat.sight"
            case Traded() | Drew(why="effect") if seat in event.witnesses:
                return "flat.new"
    return ""


def _zoom(ui: UiContext, flat: FlatView, seat: int) -> float:
    """The screen's text scale has the table's setting in it, in place of which goes the player's."""
    if not (shape := flat.shapes.get(seat)):
        return 1
    return min(
        max(ui.layout.text_scale * shape.text_size / ui.settings.text_size, shape.text_size / 100, 1), 2
    )


def _tray(ui: UiContext, screen: Screen, flat: FlatView, seat: int, place: Place) -> list[ft.Container]:
    tray, layout, own = flat.trays[seat], ui.layout, ui._replace(say=flat.trays[seat].say)
    frame = tray_frame(layout, place, flat.shapes[seat], _zoom(ui, flat, seat), tray.by_key)
    drawn = OpenTray(own, seat, tray, frame, screen.beat.glimpse.public.table.edition)
    layers = [frame.rect(layout, place).holding(drawn, place.edge)]
    layers[0].key = f"tray {seat}"
    if tray.pushing and not tray.by_key:
        length, inset = max(frame.width, 300), EDGE + frame.height + LINE_BEYOND - 2
        chosen = tray.side is not None
        line = Line(own.within(length), tray.pushing if chosen else "flat.slide", tray.past and chosen)
        layers.append(place.rect(layout, length, LINE_HEIGHT, inset).holding(line, place.edge))
        layers[1].key, layers[1].ignore_interactions = f"line {seat}", True
    return layers


def _buttons(ui: UiContext, screen: Screen) -> list[ft.Control]:
    """In a tablet's corners, and on a phone above the two names."""
    say, public, (width, height, *_) = ui.say, screen.beat.glimpse.public, ui.layout
    more = isinstance(screen, ShowdownScreen) and screen.end and screen.end.next_starters
    menu = IconButton(ui, "menu", say("menu"), do.OpenSheet(do.Menu()))
    log = Pile(ui, public.table.pile, say("log"), do.OpenSheet(do.Log()))
    help_ = IconButton(ui, "help", say("help"), do.OpenSheet(do.HelpCard()))
    players = (
        IconButton(ui, "people", say("players"), do.OpenSheet(do.SeatingSheet())) if more else ft.Container()
    )
    near, far, wide = float(EDGE), height - EDGE - TOUCH, TOUCH + 6
    corners = [(EDGE, far), (width - EDGE - wide, far), (width - EDGE - wide, near), (EDGE, near)]
    if is_a_phone(ui.layout):
        near = EDGE + seat_depth(ui.layout) - TOUCH
        far = height - near - TOUCH
        corners = [(0, far), (wide, far), (width - wide, near), (width - 2 * wide, near)]
    title = ft.Semantics(
        content=ft.Container(width=1, height=1), label=str(title_of(ui, public)), header=True, container=True
    )
    placed = zip((menu, log, help_, players), corners, (BOTTOM, BOTTOM, TOP, TOP), strict=True)
    return [
        ft.Container(title, left=0, top=0),
        *(Rect(x, y, wide, TOUCH).holding(one, turns) for one, (x, y), turns in placed),
    ]
