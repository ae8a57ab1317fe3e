"""The cards of the stage: where they lie, and how they come, cross, turn over and are stamped.

Each beat only sets where things end up, in one message. Flutter moves them there.
"""

from typing import NamedTuple

import flet as ft

from loveletter.app.match.stage.beats import Picture, StageCard, Stamp
from loveletter.table.scenes import PublicState

from .. import glyphs
from ..context import UiContext, component
from ..fitting import fitted
from ..layout import clamp
from ..theme import BRASS, GOLD, INK, NIGHT, PALE_GOLD, PAPER, RAISED, SEAT_COLOURS, SHIELD, WAX, Face
from .boxes import FILL, MIDDLE, picture, shadow, sized_picture
from .cards import SMALL_SHAPE, back, small_face
from .motion import ease, use_after
from .text import ornament

Origins = tuple[tuple[float, float], ...]
"""Where each seat is, from the middle of the stage. Empty where the seats are a list below it."""

_SMALLER, _WIDEST, _TILT = 0.66, 210, 0.06
# The icon, ground and ink of each stamp. Wax is for going out alone.
_STAMPS: dict[Stamp, tuple[str, str, str]] = {
    "out": ("", WAX, PAPER),
    "miss": ("", RAISED, PAPER),
    "hit": ("tick", GOLD, INK),
    "tie": ("", RAISED, PAPER),
    "seen": ("eye", RAISED, PALE_GOLD),
    "discarded": ("", RAISED, PAPER),
    "kept": ("", RAISED, PAPER),
    "protected": ("shield", SHIELD, NIGHT),
    "marked": ("mark", GOLD, INK),
    "backed": ("dice", GOLD, INK),
    "won": ("", GOLD, INK),
}


class _Place(NamedTuple):
    left: float
    top: float
    width: float
    tilt: float

    @property
    def height(self) -> float:
        return self.width * SMALL_SHAPE

    @property
    def middle(self) -> float:
        return self.left + self.width / 2


@component
def StageCards(
    ui: UiContext,
    shown: Picture,
    public: PublicState,
    entering: bool,
    origins: Origins,
    width: float,
    height: float,
) -> ft.Control:
    entered = use_after(0) or not entering or ui.reduced_motion
    caption = (
        clamp(min(height * 0.13, width * 0.3 / len(shown.owners)), 16, 28)
        if set(shown.owners) != {None}
        else 0
    )
    places, gap = _places(shown, width, height, caption)
    layers: list[ft.Control] = [_rays(ui, shown, width, places[0].top, places[-1].top + places[-1].height)]
    for card in shown.cards:
        place = places[card.place]
        x, y = origins[card.seat] if origins and card.seat is not None else (0, place.height * 0.5)
        start = ft.Offset(x / place.width, y / place.height)
        layers.append(_card(ui, card, public, place, None if entered else start, shown.mood == "princess"))
    # A name reaches halfway to the next, or to the stage's edge.
    named = [(place, owner) for place, owner in zip(places, shown.owners, strict=True) if owner is not None]
    for place, owner in named:
        apart = (
            abs(other.middle - place.middle) - 4
            for other, _ in named
            if other.top == place.top and other != place
        )
        room = min(*apart, 2 * place.middle, 2 * (width - place.middle))
        layers.append(_caption(ui, public, owner, place, max(room, place.width), caption))
    if shown.pointing:
        first = places[0]
        arrow = ornament(ui, glyphs.icon("next"), 22, GOLD, width=gap)
        layers.append(
            ft.Container(arrow, left=first.left + first.width, top=first.top + first.height / 2 - 14)
        )
    return ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE)


def _places(shown: Picture, width: float, height: float, caption: float) -> tuple[list[_Place], float]:
    """In one row, or in two if the cards are then larger."""
    gap = clamp(width * 0.1, 24, 56) if shown.pointing else clamp(width * 0.03, 6, 20)
    shares = [_SMALLER if owner is None and caption else 1.0 for owner in shown.owners]

    def widest(rows: int) -> float:
        per_row = -(-len(shares) // rows)
        across = (width * 0.9 - gap * (per_row - 1)) / sum(shares[:per_row])
        return min(across, (height / rows - caption - 12) / SMALL_SHAPE, _WIDEST)

    rows = 2 if len(shares) > 3 and widest(2) > widest(1) else 1
    full, per_row, places = max(widest(rows), 20), -(-len(shares) // rows), []
    pitch = full * SMALL_SHAPE + caption + 8
    for number in range(rows):
        sizes = [full * share for share in shares[number * per_row : (number + 1) * per_row]]
        left = (width - sum(sizes) - gap * (len(sizes) - 1)) / 2
        middle = (height - rows * pitch) * 0.7 + number * pitch + 6 + full * SMALL_SHAPE / 2
        for index, size in enumerate(sizes):
            lean = (2 * index / (len(sizes) - 1) - 1) * _TILT if 1 < len(shares) <= 3 else 0
            places.append(_Place(left, middle - size * SMALL_SHAPE / 2, size, lean))
            left += size + gap
    return places, gap


def _card(
    ui: UiContext, card: StageCard, public: PublicState, place: _Place, start: ft.Offset | None, grand: bool
) -> ft.Control:
    width, height, motion = place.width, place.height, ease(ui, 360)
    edge = GOLD if card.stamp == "won" else BRASS
    face = card.face and small_face(ui, card.face, public.table.edition, width, edge)
    # The back narrows to nothing while the face's slow curve has barely begun: together, a card turning over.
    narrowing = ease(ui, 170, ft.AnimationCurve.EASE_IN)
    widening = ease(ui, 420, ft.AnimationCurve.EASE_IN_OUT_EXPO)
    behind = ft.Container(
        back(ui, width), width=width, height=height, animate_offset=motion, animate_opacity=motion
    )
    behind.offset, behind.opacity = (
        (ft.Offset(0.13, -0.05), 1) if card.replaced else (ft.Offset(0.7, -0.3), 0)
    )
    cast = {"height": height, "border_radius": 12, "shadow": shadow(), "clip_behavior": ft.ClipBehavior.NONE}
    layers = [
        behind,
        ft.Container(back(ui, width), width=0 if face else width, animate=narrowing, **cast),  # type: ignore[arg-type]
        ft.Container(face, width=width if face else 0, animate=widening, **cast),  # type: ignore[arg-type]
        _stamp(ui, card, width),
        *([_sum(ui, card.sum, width)] if card.sum else []),
    ]
    return ft.Stack(
        layers,
        alignment=MIDDLE,
        clip_behavior=ft.ClipBehavior.NONE,
        left=place.left,
        top=place.top,
        width=width,
        height=height,
        rotate=-3 * _TILT if card.leaning else place.tilt,
        offset=start or ft.Offset(-0.08 if card.leaning else 0, 0),
        opacity=0 if start else 1,
        scale=1.08 if grand and card.stamp == "out" else 0.6 if start else 1,
        animate_position=ease(ui, 460, ft.AnimationCurve.EASE_IN_OUT_CUBIC),
        animate_rotation=motion,
        animate_offset=motion,
        animate_opacity=ease(ui, 160),
        animate_scale=motion,
    )


def _stamp(ui: UiContext, card: StageCard, width: float) -> ft.Control:
    """It is there from the start, empty, so that Flutter has something to animate from."""
    mark: ft.Control | None = None
    if card.stamp == "won":
        seal = sized_picture(ui, "seal", width * 0.42, width * 0.42)
        mark = ft.Container(seal, alignment=ft.Alignment(1.15, 0.35))
    elif card.stamp:
        icon, ground, ink = _STAMPS[card.stamp]
        words = f"{glyphs.icon(icon)} " * bool(icon) + ui.say(f"stamp.{card.stamp}")
        size = fitted(words, Face.BOLD, width * 0.21, width * 0.86, least=9)
        label = ft.Container(
            ornament(ui, words, size, ink),
            bgcolor=ground,
            border=ft.Border.all(1.5, PAPER),
            border_radius=5,
            padding=ft.Padding.symmetric(horizontal=width * 0.07, vertical=1),
            rotate=-0.14,
        )
        mark = ft.Row([label], alignment=ft.MainAxisAlignment.CENTER, offset=ft.Offset(0, 0.14))
    falling = ease(ui, 480, ft.AnimationCurve.EASE_IN_QUINT)
    return ft.Container(
        mark,
        opacity=int(bool(mark)),
        scale=1 if mark else 1.9,
        animate_opacity=falling,
        animate_scale=falling,
        **FILL,
    )


def _sum(ui: UiContext, words: str, width: float) -> ft.Control:
    figure = ornament(ui, words, clamp(width * 0.16, 12, 22), INK)
    padding = ft.Padding.symmetric(horizontal=6)
    return ft.Container(figure, bgcolor=PALE_GOLD, border_radius=10, padding=padding, top=-6, right=-4)


def _caption(
    ui: UiContext, public: PublicState, seat: int, place: _Place, room: float, height: float
) -> ft.Control:
    words = f"{glyphs.crest(public.crests[seat])}\u00a0{ui.narrator(public).names[seat]}"
    size = fitted(words, Face.NAME, height * 0.78, room)
    name = ornament(
        ui, words, size, SEAT_COLOURS[public.crests[seat]], Face.NAME, overflow=ft.TextOverflow.ELLIPSIS
    )
    return ft.Container(name, left=place.middle - room / 2, top=place.top + place.height + 5, width=room)


def _rays(ui: UiContext, shown: Picture, width: float, top: float, bottom: float) -> ft.Control:
    """For the Princess's moment, and a round's winner. They stay clear of the names."""
    lit = shown.mood in ("princess", "won")
    return ft.Container(
        picture(ui, "burst", width, fit=ft.BoxFit.FILL) if lit else None,
        opacity=int(lit),
        scale=1.08 if lit else 0.5,
        animate_opacity=ease(ui, 700),
        animate_scale=ease(ui, 700),
        left=0,
        top=top - 8,
        width=width,
        height=bottom - top + 8,
    )
