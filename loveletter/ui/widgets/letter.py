"""The sealed letter, addressed to whoever is next."""

from typing import Any

import flet as ft

from loveletter.app.match.view import Seal
from loveletter.table.scenes import Cover, PublicState
from loveletter.text.phrase import Name

from .. import glyphs
from ..context import UiContext, component
from ..fitting import text_width
from ..theme import ADDRESSEE, BODY, INK, LEAD_IN, NIGHT, NOTE, PAPER, SEAT_COLOURS, Face
from .boxes import FILL, MIDDLE, at_least, centred, outline, picture, shadow
from .motion import ease
from .rooms import inset
from .seal import WaxSeal
from .text import CENTRE, fit, ornament, spoken, text

_SMALLEST_ENVELOPE, _SLIP_SEAL = 104, 88
_ADDRESS_SHARE = 0.7


@component
def Letter(ui: UiContext, public: PublicState, cover: Cover | None, state: Seal, height: float) -> ft.Control:
    """Without a cover it only keeps its place, and has nothing to touch.

    Where an envelope's words would be too small it is a slip of paper, for everyone alike.
    """
    width = ui.room
    longest = max(text_width(name, Face.HEADLINE_NAME, BODY) for name in ui.narrator(public).names)
    envelope = (
        height >= _SMALLEST_ENVELOPE and ui.layout.text_scale < 1.15 and longest <= width * _ADDRESS_SHARE
    )
    side = min(height * 0.56, 116) if envelope else _SLIP_SEAL
    paper: ft.Control = ft.Container()
    if cover:
        say, name = ui.say, ui.narrator(public).names[cover.addressee]
        hint = say(f"cover.{cover.holds}" if cover.holds in ("result", "first_look") else "cover.hold")
        hint = say("cover.broken") if cover.seal_broken and cover.holds != "result" else hint
        whole = say("cover.broken.spoken" if cover.seal_broken else "cover.whole.spoken")
        crest = public.crests[cover.addressee]
        sheet = (
            _envelope(ui, name, crest, hint, height, state)
            if envelope
            else _slip(ui, name, crest, hint, height)
        )
        paper = spoken(sheet, say.paragraph([say("announce.cover", player=name), whole, hint]))
    wax = WaxSeal(ui, ui.guard, cover, state, side) if cover else None
    if envelope:
        place = ft.Container(wax, left=(width - side) / 2, top=height * 0.57 - side / 2)
    else:
        place = ft.Container(wax, right=6, top=(height - side) / 2)
    return ft.Stack(
        [ft.Container(height=height), paper, place],
        fit=ft.StackFit.PASS_THROUGH,
        clip_behavior=ft.ClipBehavior.NONE,
        offset=ft.Offset(0, 0 if cover else 0.2),
        animate_offset=ease(ui, 240),
    )


def _address(ui: UiContext, name: Name, most: float, fitting: str = "") -> ft.Text:
    size = fit(ui, fitting or name, Face.HEADLINE_NAME, most)
    lead = ft.TextStyle(size=min(size, max(NOTE, most * 0.5)), color=LEAD_IN, weight=ft.FontWeight.W_400)
    parts = [
        ft.TextSpan(words, None if meaning else lead)
        for words, meaning in ui.say("cover.for", player=name).parts
    ]
    address = text(name, size, ADDRESSEE, Face.HEADLINE_NAME, text_align=CENTRE, spans=parts)
    address.value = ""
    return address


def _stamp(ui: UiContext, crest: int, side: float, **more: Any) -> ft.Control:
    """For whoever cannot read the name. The seats' colours are pale, so the crest lies on night."""
    return ft.Container(
        ornament(ui, glyphs.crest(crest), side * 0.56),
        width=side,
        height=side,
        bgcolor=NIGHT,
        border=ft.Border.all(side * 0.09, SEAT_COLOURS[crest]),
        border_radius=side * 0.16,
        alignment=MIDDLE,
        **more,
    )


def _envelope(ui: UiContext, name: Name, crest: int, hint: str, height: float, state: Seal) -> ft.Control:
    width, side = ui.room, min(height * 0.42, 72)
    address = _address(ui.within(width * _ADDRESS_SHARE), name, min(height * 0.21, 40))
    small = text(hint, fit(ui.within(width - 16), hint, Face.BOLD, max(NOTE, height * 0.08)), INK, Face.BOLD)
    printed = [
        ft.Container(picture(ui, "letter-wide", width, fit=ft.BoxFit.FILL), shadow=shadow(), **FILL),
        ft.Container(small, alignment=MIDDLE, left=0, right=0, bottom=3, height=height * 0.17),
        ft.Container(address, alignment=MIDDLE, left=0, right=0, top=height * 0.04, height=height * 0.28),
        ft.Container(border=ft.Border.all(4, SEAT_COLOURS[crest]), border_radius=6, **FILL),
        _stamp(ui, crest, side, left=width * 0.07, top=height * 0.57 - side / 2, rotate=-0.08),
    ]
    return ft.Stack(
        [*printed, *_flap(ui, width, height, state)], height=height, clip_behavior=ft.ClipBehavior.NONE
    )


def _flap(ui: UiContext, width: float, height: float, state: Seal) -> list[ft.Control]:
    """A loose flap over the printed one. It is laid there during the hold, so that it has loaded in time."""
    if state == "resting" or ui.reduced_motion:
        return []
    lifted = state == "breaking"
    lining = picture(ui, "lining", width, fit=ft.BoxFit.FILL, left=0, right=0, top=0, height=height * 0.66)
    flap = ft.Container(picture(ui, "flap", width, fit=ft.BoxFit.FILL), left=0, right=0, top=0)
    flap.height, flap.animate = height * (0.04 if lifted else 0.63), ease(ui, 300)
    lining.opacity = flap.opacity = int(lifted)
    return [lining, flap]


def _slip(ui: UiContext, name: Name, crest: int, hint: str, height: float) -> ft.Control:
    def words(ui: UiContext) -> ft.Control:
        lines = centred(
            [
                _address(ui, name, 26, ui.say("cover.for", player=name)),
                text(hint, NOTE, INK, Face.BOLD, text_align=CENTRE),
            ],
            0,
        )
        return at_least(height - 8, lines, fit=ft.StackFit.LOOSE, alignment=MIDDLE)

    edge = outline(SEAT_COLOURS[crest], 4, 6)
    slip = inset(
        ui,
        ft.Padding(48, 4, _SLIP_SEAL + 8, 4),
        words,
        bgcolor=PAPER,
        border_radius=6,
        foreground_decoration=edge,
    )
    stamp = _stamp(ui, crest, 36, left=9, top=(height - 36) / 2)
    return ft.Stack([slip, stamp], fit=ft.StackFit.PASS_THROUGH)
