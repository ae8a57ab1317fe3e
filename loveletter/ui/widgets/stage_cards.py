"""The cards of the stage: where they lie, and how they come, cross, turn over and are stamped.

Each beat only sets where things end up, in one message. Flutter moves them there.
"""

from collections.abc import Iterator
from typing import Any

import flet as ft

from loveletter.app.match.stage.beats import ABOVE, Mood, Picture, StageCard, Stamp
from loveletter.table.scenes import PublicState

from .. import glyphs
from ..context import UiContext, component
from ..fitting import fitted
from ..layout import clamp
from ..theme import (
    ADDRESSEE,
    BRASS,
    CLEAR,
    GOLD,
    INK,
    MIST,
    NIGHT,
    PALE_GOLD,
    PAPER,
    RAISED,
    SEAT_COLOURS,
    SHIELD,
    TOUCH,
    WAX,
    Face,
)
from .boxes import FILL, MIDDLE, column, picture, shadow, sized_picture
from .buttons import Offer
from .cards import back, small_face
from .motion import ease, use_after
from .stage_places import TILT, Place, has_room_for_a_lead, places
from .text import ornament, sentence, spoken, text
from .touch import press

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


@component
def StageCards(
    ui: UiContext,
    shown: Picture,
    public: PublicState,
    entering: bool,
    answer: Offer | None,
    width: float,
    height: float,
) -> ft.Control:
    entered = use_after(0) or not entering or ui.reduced_motion
    has_names = set(shown.owners) != {None}
    caption = clamp(min(height * 0.13, width * 0.3 / len(shown.owners)), 16, 28) * has_names
    spots = places(shown, width, height, caption)
    first, last = spots[0], spots[len(shown.owners) - 1]
    layers: list[ft.Control] = [_rays(ui, shown, width, first.top, last.top + last.height)]
    for card in shown.cards:
        place = spots[card.place]
        # Every card comes from one place, where the hand was, so its way tells nothing.
        start = ft.Offset((width / 2 - place.middle) / place.width, (height - place.top) / place.height - 0.3)
        asked = bool(answer) and place is last
        layers.append(_card(ui, card, public, place, None if entered else start, shown.mood, asked))
    layers += _captions(ui, shown, public, spots, width, caption)
    if shown.pointing:
        left = first.left + first.width
        arrow = ornament(ui, glyphs.icon("next"), 22, GOLD, width=spots[1].left - left)
        layers.append(ft.Container(arrow, left=left, top=first.top + first.height / 2 - 14))
    if shown.lead and has_room_for_a_lead(height):
        layers.append(_lead(ui, shown, spots[ABOVE], bool(answer)))
    whole = [spoken(ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE, fit=ft.StackFit.EXPAND), "")]
    if answer:
        button = press(ui, answer.name, ft.Container(bgcolor=CLEAR), answer.action)
        across, down = max(last.width, TOUCH), max(last.height, TOUCH)
        whole.append(ft.Container(button, left=last.left, top=last.top, width=across, height=down))
    return ft.Stack(whole, clip_behavior=ft.ClipBehavior.NONE, fit=ft.StackFit.EXPAND)


def _lead(ui: UiContext, shown: Picture, played: Place, waits: bool) -> ft.Control:
    size = clamp(played.width * 0.27, 15, 24) / ui.layout.text_scale
    show = text(ui.say("stage.show") if waits else " ", size, MIST)
    words = column([sentence(shown.lead, size), show], 0)
    left = played.left + played.width + 14
    return ft.Container(words, left=left, right=0, top=played.top, height=played.height, alignment=MIDDLE)


def _captions(
    ui: UiContext, shown: Picture, public: PublicState, spots: dict[int, Place], width: float, height: float
) -> Iterator[ft.Control]:
    """A name reaches halfway to the next, or to the stage's edge."""
    named = [(spots[at], owner) for at, owner in enumerate(shown.owners) if owner is not None]
    for place, owner in named:
        others = (other for other, _ in named if other.top == place.top and other != place)
        apart = (abs(other.middle - place.middle) - 4 for other in others)
        room = min(*apart, 2 * place.middle, 2 * (width - place.middle))
        yield _caption(ui, public, owner, place, max(room, place.width), height)


def _card(
    ui: UiContext,
    card: StageCard,
    public: PublicState,
    place: Place,
    start: ft.Offset | None,
    mood: Mood,
    asked: bool,
) -> ft.Control:
    width, height, motion = place.width, place.height, ease(ui, 260)
    edge = GOLD if card.stamp == "won" else BRASS
    face = small_face(ui, card.face, public.table.edition, width, edge) if card.face else None
    # The back narrows to nothing while the face's slow curve has barely begun: together, a card turning over.
    narrowing = ease(ui, 90, ft.AnimationCurve.EASE_IN)
    widening = ease(ui, 240, ft.AnimationCurve.EASE_IN_OUT_EXPO)
    behind = ft.Container(
        back(ui, width), width=width, height=height, animate_offset=motion, animate_opacity=motion
    )
    behind.offset, behind.opacity = (
        (ft.Offset(0.13, -0.05), 1) if card.replaced else (ft.Offset(0.7, -0.3), 0)
    )
    lit = ft.BoxShadow(spread_radius=4, blur_radius=3, color=PALE_GOLD) if asked else shadow()
    cast: dict[str, Any] = {"height": height, "border_radius": 12, "clip_behavior": ft.ClipBehavior.NONE}
    layers = [
        behind,
        ft.Container(
            back(ui, width),
            width=0 if face else width,
            animate=narrowing,
            shadow=lit,
            bgcolor=ADDRESSEE,
            **cast,
        ),
        ft.Container(face, width=width if face else 0, animate=widening, shadow=shadow(), **cast),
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
        rotate=-3 * TILT if card.leaning else place.tilt,
        offset=start or ft.Offset(-0.08 if card.leaning else 0, 0),
        scale=1.12 if mood == "princess" and card.stamp == "out" else 0.7 if start else 1,
        animate_position=ease(ui, 300, ft.AnimationCurve.EASE_IN_OUT_CUBIC),
        animate_rotation=motion,
        animate_offset=motion,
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
    # It shows in the same frame as its words, and only then settles.
    return ft.Container(mark, scale=1 if mark else 1.6, animate_scale=ease(ui, 160), **FILL)


def _sum(ui: UiContext, words: str, width: float) -> ft.Control:
    figure = ornament(ui, words, clamp(width * 0.16, 12, 22), INK)
    padding = ft.Padding.symmetric(horizontal=6)
    return ft.Container(figure, bgcolor=PALE_GOLD, border_radius=10, padding=padding, top=-6, right=-4)


def _caption(
    ui: UiContext, public: PublicState, seat: int, place: Place, room: float, height: float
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
