"""New game: ready to start as it opens."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from loveletter.engine import Edition, Malformed
from loveletter.engine.match import GOALS
from loveletter.table.setup import (
    BOT_LEVELS,
    FEWEST_SEATS,
    MOST_SEATS,
    Seat,
    Setup,
    check_seats,
    editions_for,
)
from loveletter.table.sitting import Sitting
from loveletter.text.errors import cause_of
from loveletter.text.words import default_names

from .. import glyphs
from ..kit import Kit, component
from ..sheets.files import sit_down
from ..theme import GOLD, MARGIN, MIST, PALE_GOLD, PANEL, PAPER, STEEL, TOUCH, Face
from ..widgets.buttons import MainButton, button, icon_button, option, press, row_of, share
from ..widgets.cards import shown_card
from ..widgets.frame import bar, body, screen, stack_of
from ..widgets.text import CENTRE, announced, label, ornament, spoken, text, with_icon
from .new_game_form import Form

_PLAYED_BY = (None, *BOT_LEVELS)


_Update = Callable[[Callable[[Form], Form]], None]


@component
def NewGame(kit: Kit) -> ft.Control:
    say, session, layout = kit.say, kit.session, kit.layout
    form, set_form = ft.use_state(Form(kit.settings.setup, tuple(range(len(kit.settings.setup.seats)))))
    update: _Update = ft.use_memo(lambda: set_form, [])
    setup, problem = form.setup.tidied(), None
    try:
        check_seats(setup.seats, default_names)
    except Malformed as error:
        problem = error

    async def start() -> None:
        starter = None if form.starter is None else form.keys.index(form.starter)
        await session.change_settings(session.settings._replace(setup=setup))
        await sit_down(kit, Sitting.begin(setup, starter, session.today(), session.rng))

    # By width alone: a keyboard changes the height, and a field that is rebuilt loses its focus.
    beside = layout.width >= 800 * layout.text_scale
    width = min(layout.width / 2 - 24, 440) if beside else layout.column
    seats = [label(say("setup.seats"), width=width)]
    for number, (key, seat) in enumerate(form.rows):
        fault = cause_of(problem, say) if problem and problem.place.get("seat", 0) == number else ""
        row = _SeatRow(kit, key, number, seat, len(form.keys) > FEWEST_SEATS, fault, update, width)
        seats.append(ft.Container(row, key=f"seat {key}"))
    if len(form.keys) < MOST_SEATS:
        seats.append(button(kit, say("setup.add"), partial(update, Form.added), width, "plus"))
    if form.moved:
        moved = text(
            say("setup.moved", players=len(form.keys), edition=setup.edition), 14, PALE_GOLD, width=width
        )
        seats.append(announced(moved))
    parts: list[ft.Control] = [
        stack_of([*seats, *_starter(kit, form, update, width)]),
        stack_of(_rules(kit, setup, update, width)),
    ]
    whole = ft.Row(
        parts,
        wrap=True,
        spacing=24,
        run_spacing=10,
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.START,
        width=2 * width + 25 if beside else width,
    )
    top = bar(kit, say("new_game"), [icon_button(kit, "back", say("back"), session.back)], [])
    foot = MainButton(
        kit, say("setup.mend" if problem else "start"), None if problem else start, layout.column
    )
    cast = [_Cast(kit, setup.edition, layout.width - 4 * MARGIN)] if layout.form == "tablet" else []
    return screen(kit, top, body([whole, *cast], 2 * MARGIN, spread=bool(cast)), foot)


@component
def _Cast(kit: Kit, edition: Edition, width: float) -> ft.Control:
    """A tablet has room to show who is in the chosen edition."""
    rows = 1 if len(edition.cards) * 70 < width else 2
    each = min(share(width, -(-len(edition.cards) // rows)), 124)
    cards = [shown_card(kit, card, edition, each, ruled=False) for card in edition.cards]
    across = -(-len(cards) // rows) * (each + 6)
    row = ft.Row(
        cards, wrap=True, spacing=6, run_spacing=6, width=across, alignment=ft.MainAxisAlignment.CENTER
    )
    return spoken(row, kit.say.listed(edition.cards))


@component
def _SeatRow(
    kit: Kit, key_: int, number: int, seat: Seat, removable: bool, fault: str, update: _Update, width: float
) -> ft.Control:
    say, name = kit.say, kit.say.name(seat.name, number)
    stacked = kit.layout.text_scale >= 1.3

    def rename(event: ft.Event[ft.TextField]) -> None:
        typed = event.control.value
        update(lambda form: form.edited(key_, lambda old: old._replace(name=typed)))

    def next_player(old: Seat) -> Seat:
        return old._replace(bot=_PLAYED_BY[(_PLAYED_BY.index(old.bot) + 1) % len(_PLAYED_BY)])

    role, wide = say(f"level.{seat.bot or 'person'}"), 52 * kit.layout.text_scale
    # Made once: drawn again at each key, it could be sent a value older than what has been typed since.
    room = width - 26 - (0 if stacked else wide + 2 * TOUCH)
    field = ft.use_memo(lambda: _name_field(kit, number, seat.name, rename, room), [say, number, room])
    who = stack_of(
        [
            ornament(kit, glyphs.icon("bot" if seat.bot else "person"), 20, GOLD),
            text(role, 12, MIST, no_wrap=True),
        ],
        0,
    )
    controls = [
        spoken(ornament(kit, glyphs.crest(number), 20, width=26), ""),
        field,
        press(
            kit,
            say("setup.played_by", player=name, level=role),
            who,
            partial(update, lambda form: form.edited(key_, next_player)),
            width=wide,
            height=kit.layout.control(12) + 20 * stacked,
        ),
        icon_button(
            kit,
            "up",
            say("setup.raise", player=name),
            partial(update, lambda form: form.raised(key_)) if number else None,
        ),
        icon_button(
            kit,
            "close",
            say("setup.remove", player=name),
            partial(update, lambda form: form.removed(key_)) if removable else None,
        ),
    ]
    faults = [announced(with_icon("warning", fault, 14, PALE_GOLD, width=width))] if fault else []
    return stack_of([ft.Row(controls, wrap=True, spacing=0, run_spacing=0, width=width + 0.5), *faults], 2)


def _name_field(
    kit: Kit, number: int, name: str, rename: Callable[[ft.Event[ft.TextField]], None], width: float
) -> ft.Control:
    field = ft.TextField(
        value=name,
        hint_text=str(kit.say.name("", number)),
        hint_style=ft.TextStyle(color=MIST),
        on_change=rename,
        width=width,
        filled=True,
        fill_color=PANEL,
        content_padding=ft.Padding.symmetric(horizontal=10, vertical=13),
        border={
            ft.ControlState.DEFAULT: ft.OutlineInputBorder(side=ft.BorderSide(1, STEEL), border_radius=10),
            ft.ControlState.FOCUSED: ft.OutlineInputBorder(side=ft.BorderSide(2, PAPER), border_radius=10),
        },
        autocorrect=False,
        enable_suggestions=False,
        capitalization=ft.TextCapitalization.WORDS,
    )
    return ft.MergeSemantics(
        content=ft.Semantics(content=field, label=str(kit.say("setup.name", number=number + 1)))
    )


def _starter(kit: Kit, form: Form, update: _Update, width: float) -> list[ft.Control]:
    say, names = kit.say, kit.say.names(seat.name for seat in form.setup.tidied().seats)
    offers = [(None, say("setup.random")), *zip(form.keys, names, strict=True)]
    roomy = max(kit.layout.span(name, 14) for _, name in offers) < share(width, 3) - 12
    each = share(width, 3 if roomy else 2)
    tiles = [
        button(
            kit, name, partial(update, partial(Form._replace, starter=key)), each, chosen=key == form.starter
        )
        for key, name in offers
    ]
    return [label(say("setup.starter"), width=width), row_of(tiles, width)]


def _rules(kit: Kit, setup: Setup, update: _Update, width: float) -> list[ft.Control]:
    say, layout, goal = kit.say, kit.layout, setup.tokens_to_win

    def changing(**changes: Any) -> Callable[[], None]:
        return partial(update, lambda form: form._replace(setup=form.setup._replace(**changes), moved=False))

    controls = [label(say("setup.edition"), width=width)]
    for edition in editions_for(len(setup.seats)):
        name, line = say(f"edition.{edition.name}"), say(f"edition.{edition.name}.line")
        words = ft.Column(
            [text(name, 16, face=Face.BOLD), text(line, 13, MIST)], spacing=0, tight=True, width=width - 24
        )
        height = layout.line(16) + layout.block(line, 13, width - 24) + 12
        controls.append(
            option(
                kit,
                say("and_detail", name=name, detail=line),
                words,
                changing(edition=edition),
                "chosen" if edition is setup.edition else "open",
                width,
                height,
            )
        )

    def step(icon: str, to: int) -> ft.Control:
        usual = to == setup.edition.goals[len(setup.seats)]
        return icon_button(
            kit,
            icon,
            say(f"setup.goal.{icon}"),
            changing(goal=None if usual else to) if to in GOALS else None,
        )

    wording = say("setup.goal" if goal > 1 else "setup.goal.quick", count=goal)
    count = text(
        f"{glyphs.TOKEN * goal}\n{wording}", 15, text_align=CENTRE, expand=True, semantics_label=str(wording)
    )
    stepper = ft.Container(
        ft.Row([step("minus", goal - 1), count, step("plus", goal + 1)]),
        width=width,
        bgcolor=PANEL,
        border_radius=10,
    )
    controls += [label(say("setup.house_rules"), width=width), stepper]
    if setup.offers_face_up:
        tiles = [
            button(
                kit,
                say("setup.face_up" if up else "setup.face_down"),
                changing(face_up=up),
                share(width, 2),
                chosen=up == setup.face_up,
            )
            for up in (False, True)
        ]
        controls += [text(say("setup.aside"), 13, MIST, width=width), row_of(tiles, width)]
    return controls
