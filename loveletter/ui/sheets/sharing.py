"""What leaves the table: a picture of the result, and the app's address."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft
import flet.canvas as cv

from loveletter.app import actions as do
from loveletter.app.transfer.qr_code import qr_rows
from loveletter.app.transfer.view import ShareView
from loveletter.table.scenes import MatchEnd

from ..context import UiContext, component
from ..theme import BRASS, GLOW, GOLD, INK, MIST, NIGHT, PAPER, Face
from ..widgets.boxes import MIDDLE, centred, column, outline, sized_picture
from ..widgets.buttons import MainButton
from ..widgets.result import awards, score, story
from ..widgets.rooms import inset, narrowed
from ..widgets.rows import note
from ..widgets.text import CENTRE, announced, headline, ornament, sentence, spoken, text
from .sheet import Contents

_WIDEST, _PIXELS, _QUIET = 380, 1080, 4


def share(ui: UiContext, sheet: ShareView) -> Contents:
    picture = narrowed(ui, _WIDEST * ui.layout.text_scale, lambda ui: _Picture(ui, sheet))
    send = MainButton(ui, ui.say("share.picture"), do.TakePicture())
    return Contents(ui.say("share"), [picture], send, long=ui.layout.form != "tablet")


@component
def _Picture(ui: UiContext, sheet: ShareView) -> ft.Control:
    sharp = ui._replace(pixel_ratio=_PIXELS / ui.room, for_others=True)
    shot = ft.use_memo(lambda: ft.Screenshot(_framed(sharp, sheet)), [sharp.pixel_ratio, ui.say])

    async def take() -> None:
        ui.dispatch(do.SharePicture(await shot.capture(sharp.pixel_ratio)))

    return ft.Stack([shot, *([_Shutter(ui, take)] if sheet.taking else [])])


@component
def _Shutter(ui: UiContext, take: Callable[[], Awaitable[None]]) -> ft.Control:
    """It is mounted for as long as the picture is being taken."""
    ft.on_mounted(take)
    return ft.Container(width=0, height=0)


def _result(ui: UiContext, end: MatchEnd, streak: int) -> ft.Control:
    say = ui.say
    art = [
        sized_picture(ui, "rays", 190, 150, fit=ft.BoxFit.COVER),
        sized_picture(ui, "portraits/princess", 120, 130),
    ]
    parts = [
        ornament(ui, f"{say('logo')}  ·  {say('logo.chinese')}", 16, GOLD, Face.HEADLINE),
        ft.Stack([*art], alignment=MIDDLE),
        headline(ui, ui.narrator(end.public).headline(end.winners, "match")),
        sentence(story(ui, end, streak), 14, MIST, text_align=CENTRE),
        score(ui, end.public),
        awards(ui, end),
    ]
    return column(parts, 4)


def _framed(ui: UiContext, sheet: ShareView) -> ft.Control:
    def frame(ui: UiContext) -> ft.Control:
        result = partial(_result, end=sheet.end, streak=sheet.streak)
        return inset(ui, 8, result, foreground_decoration=outline(BRASS, 1, 8))

    glow = ft.RadialGradient([GLOW, NIGHT], center=ft.Alignment(0, -0.5), radius=0.8)
    return inset(ui, 6, frame, width=ui.room, gradient=glow)


def invitation(ui: UiContext, sheet: do.Invitation) -> Contents:
    say, rows = ui.say, qr_rows(ui.info.invitation)
    unit = max(2, int(min(ui.room, ui.layout.height * 0.45, 320) // (len(rows) + 2 * _QUIET)))
    squares: list[cv.Path.PathElement] = [
        cv.Path.Rect((x + _QUIET) * unit, (y + _QUIET) * unit, unit, unit)
        for y, cells in enumerate(rows)
        for x, dark in enumerate(cells)
        if dark
    ]
    side = unit * (len(rows) + 2 * _QUIET)
    code = ft.Container(
        cv.Canvas([cv.Path(squares, ft.Paint(INK))]), width=side, height=side, bgcolor=PAPER, border_radius=8
    )
    controls = [
        note(say("invite.body")),
        centred([spoken(code, say("invite.code"))]),
        text(ui.info.address, 14, GOLD, text_align=CENTRE),
        announced(note(say("invite.copied"))) if sheet.copied else None,
    ]
    return Contents(say("invite"), controls, MainButton(ui, say("invite.link"), do.ShareLink()))
