"""People away from a round: a name with its crest, a score, chips to choose among, and a field to type in."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from loveletter.app.actions import Action
from loveletter.table.people.players import Player
from loveletter.table.seat import Seat, crests_of
from loveletter.text.log import seat_names
from loveletter.text.phrase import Name, Phrase

from .. import glyphs
from ..context import Draw, UiContext
from ..theme import MIST, NAME, NIGHT, PANEL, PAPER, RULE, SEAT_COLOURS, STEEL, Face, text_style
from .boxes import row
from .buttons import framed
from .rooms import cells, inset
from .text import CENTRE, fit, most_columns, spans, text
from .touch import press


def crested(
    ui: UiContext, name: str, crest: int, size: float = NAME, bot: bool = False, **more: object
) -> ft.Text:
    """It shrinks to the room."""
    before, after = f"{glyphs.crest(crest)}\u00a0", f"\u00a0{glyphs.icon('bot')}" * bot
    size = fit(ui, before + name + after, Face.NAME, size)
    parts = spans(Phrase([(before, None), (name, Name(name)), (after, None)]), size)
    return text("", size, SEAT_COLOURS[crest], Face.NAME, spans=parts, **more)


def player_chips(
    ui: UiContext,
    players: Sequence[Player],
    action: Callable[[Player], Action],
    last: Draw | None = None,
) -> ft.Control:
    def chip(player: Player, ui: UiContext) -> ft.Control:
        name = inset(
            ui,
            ft.Padding(6, 0, 6, 0),
            lambda ui: crested(ui, player.name, player.crest, 16, text_align=CENTRE),
        )
        return framed(ui, press(ui, player.name, name, action(player)), chosen=False, edge=RULE)

    chips: list[Draw] = [partial(chip, player) for player in players]
    return cells(ui, [*chips, *filter(None, [last])], chip_columns(ui, players), 4)


def chip_columns(ui: UiContext, players: Sequence[Player]) -> int:
    names = [f"\u3000 {player.name}" for player in players]  # after a crest
    return most_columns(ui, names, Face.NAME, (4, 3, 2), padding=16) or (1 if ui.layout.enlarged else 2)


def scores(ui: UiContext, seats: Sequence[Seat], tokens: Sequence[int]) -> ft.Control:
    """Each name is a control of its own, so no name can run into a number or turn the line round."""
    names, crests = seat_names(ui.say, seats), crests_of(seats)
    each = ui.within(ui.room - 50 * ui.layout.text_scale)
    pairs = [
        row(
            [crested(each, name, crest, 14, bool(seat.bot)), text(f"{glyphs.TOKEN}{count}", 14)],
            4,
            tight=True,
        )
        for seat, name, crest, count in zip(seats, names, crests, tokens, strict=True)
    ]
    return row(pairs, 14, wrap=True, run_spacing=0)


def meter(share: float, colour: str) -> ft.Control:
    return ft.Semantics(
        content=ft.ProgressBar(share, bar_height=10, color=colour, bgcolor=NIGHT, border_radius=5),
        exclude_semantics=True,
    )


def name_field(
    ui: UiContext,
    label: str,
    name: str,
    hint: str,
    typed: Callable[[str], Action],
    done: Action | None = None,
) -> ft.Control:
    """Make it once: drawn again at each key, it could be sent a value older than what has been typed."""
    # Suggestions stay on: without them Gboard offers no Chinese.
    field = ft.TextField(
        value=name,
        hint_text=str(hint),
        text_style=text_style(Face.NAME, NAME),
        hint_style=ft.TextStyle(color=MIST),
        on_change=lambda event: ui.dispatch(typed(event.control.value)),
        on_submit=ui.on(done) if done else None,
        autofocus=bool(done) and ui.info.focuses_fields,
        selection=ft.TextSelection(0, len(name.encode("utf-16-le")) // 2) if done and name else None,
        filled=True,
        fill_color=PANEL,
        content_padding=ft.Padding.symmetric(horizontal=10, vertical=13),
        border={
            ft.ControlState.DEFAULT: ft.OutlineInputBorder(side=ft.BorderSide(1, STEEL), border_radius=10),
            ft.ControlState.FOCUSED: ft.OutlineInputBorder(side=ft.BorderSide(2, PAPER), border_radius=10),
        },
        autocorrect=False,
        capitalization=ft.TextCapitalization.WORDS,
    )
    return ft.MergeSemantics(content=ft.Semantics(content=field, label=str(label)))
