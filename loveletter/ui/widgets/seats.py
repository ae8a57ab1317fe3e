"""One seat: name, tokens, discards, standing, and what the reader knows of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from loveletter.app import actions as do
from loveletter.app.actions import Action, ChooseSeat, OpenSheet
from loveletter.app.match.turn import Target
from loveletter.table.scenes import PublicState
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..breaks import marked
from ..context import UiContext, component
from ..fitting import text_width
from ..layout import clamp
from ..theme import BODY, GOLD, MIST, NAME, NOTE, PALE_GOLD, RULE, SEAT_COLOURS, SHIELD, SMALL, Face
from .boxes import centred, column, flexible, row
from .buttons import framed
from .cards import CHIP_WIDTH, chip, inline
from .rival import face
from .rooms import Fixed, Share, across, cells, how_many_fit, inset, placed, portion
from .text import CENTRE, fit, ornament, spans, text
from .touch import press

Shape = Literal["wide", "compact", "plate"]
_GAP, _PADDING, _LEAST_STATUS, _NARROW_CHIP = 4, 9, 84, 20
_FACES: dict[Shape, float] = {"wide": 42, "compact": 34, "plate": 50}


class SeatLook(NamedTuple):
    public: PublicState
    seat: int
    due: str = ""
    """The key of the word for the seat that the match waits for."""
    note: Phrase = Phrase()
    target: Target | None = None
    own: bool = False
    inert: bool = False
    """Under a question the seat lies where the gold button was, so a double tap would open its sheet."""

    @property
    def action(self) -> Action | None:
        if self.target:
            return None if self.target.standing == "barred" else ChooseSeat(self.seat)
        return None if self.inert else OpenSheet(do.SeatDetail(self.seat))


class Status(NamedTuple):
    sign: str
    word: str
    colour: str

    @property
    def signed(self) -> str:
        return f"{self.sign}\u00a0{marked(self.word)}".strip().replace(" ", "\u00a0")


def statuses(ui: UiContext, look: SeatLook) -> list[Status]:
    public, seat, say = look.public, look.seat, ui.say
    table, found = public.table, []
    if gained := table.tokens[seat] if table.ending else 0:
        found.append(Status(glyphs.TOKEN, f"+{gained}", PALE_GOLD))
    if seat in public.absent:
        found.append(Status(glyphs.icon("cup"), say("seating.away"), MIST))
    elif seat not in table.still_in:
        found.append(Status(glyphs.icon("out"), say("seat.out"), MIST))
    elif not table.ending:
        found += _in_play(ui, look)
    if seat in public.at_match_point:
        found.append(Status("", say("round.play_off" if public.play_off else "seat.match_point"), GOLD))
    return found


def titled(public: PublicState, seat: int, name: str) -> str:
    if public.seats[seat].rival:  # their face stands for both the crest and the sign of a bot
        return name
    bot = f"\u00a0{glyphs.icon('bot')}" if public.seats[seat].bot else ""
    return f"{glyphs.crest(public.crests[seat])}\u00a0{name}{bot}"


def hearts(tokens: int, goal: int, most: int = 9) -> str:
    """A heart for each token to win, or a count where there would be more than `most`."""
    if max(goal, tokens) > most:
        return f"{glyphs.TOKEN if tokens else glyphs.NO_TOKEN}\u00a0{tokens}/{goal}"
    return glyphs.TOKEN * tokens + glyphs.NO_TOKEN * (goal - tokens)


def seat_hearts(ui: UiContext, look: SeatLook, most: int = 9) -> str:
    return hearts(look.public.tokens[look.seat], look.public.goal, most) if ui.for_tokens else ""


def seat_in_words(ui: UiContext, look: SeatLook) -> Phrase:
    public, seat, say = look.public, look.seat, ui.say
    name, discards = ui.narrator(public).names[seat], public.table.discards[seat]
    who = say("seat.bot", player=name) if public.seats[seat].bot else name
    scored = say("seat.spoken", player=who, tokens=public.tokens[seat], goal=public.goal)
    parts = [scored if ui.for_tokens else say("seat.status", status=who)]
    parts += [say("seat.status", status=status.word) for status in statuses(ui, look)]
    parts += [say("seat.discards", cards=say.listed(discards))] if discards else []
    return say.paragraph([*parts, look.note])


def seat_columns(ui: UiContext, count: int, small: bool) -> int:
    most_in_one = 1 if small and not ui.layout.tall else 2 if ui.layout.height < 600 else 4
    return 2 if count > most_in_one and how_many_fit(ui, 125) > 1 else 1


def seat_list(ui: UiContext, looks: Sequence[SeatLook], small: bool) -> ft.Control:
    paired = seat_columns(ui, len(looks), small) > 1
    shape: Shape = "wide" if not paired and how_many_fit(ui, 280) else "compact"
    return cells(ui, [partial(SeatTile, look=look, shape=shape) for look in looks], 1 + paired, _GAP)


@component
def SeatTile(ui: UiContext, look: SeatLook, shape: Shape, with_discards: bool = True) -> ft.Control:
    standing = look.target.standing if look.target else None
    content = _Content(
        ui, look._replace(target=look.target if standing == "barred" else None), shape, with_discards
    )
    chosen = None if standing is None else standing == "chosen"
    button = press(ui, seat_in_words(ui, look), content, look.action, chosen)
    dull = standing == "barred" or look.seat not in look.public.table.still_in
    edge = GOLD if look.due or standing == "open" or look.seat in look.public.table.winners else RULE
    return framed(ui, button, bool(chosen), dull, edge)


@component
def _Content(ui: UiContext, look: SeatLook, shape: Shape, with_discards: bool) -> ft.Control:
    public, seat, narrator = look.public, look.seat, ui.narrator(look.public)
    title = titled(public, seat, ui.say("name.you") if look.own else narrator.names[seat])
    colour = SEAT_COLOURS[public.crests[seat]] if seat in public.table.still_in else MIST
    draws: dict[Shape, Callable[..., ft.Control]] = {
        "wide": _wide,
        "compact": _compact,
        "plate": partial(_plate, with_discards=with_discards),
    }
    words = partial(draws[shape], look=look, title=title, colour=colour)
    if not public.seats[seat].rival:
        return inset(ui, ft.Padding(_PADDING, 3, _PADDING, 3), words)
    height = _FACES[shape]
    parts: list[Fixed | Share] = [placed(height, seat_face(ui, look, height)), Share(1, words)]
    return inset(ui, ft.Padding(3, 3, _PADDING, 3), lambda ui: across(ui, parts, _GAP))


def seat_face(ui: UiContext, look: SeatLook, height: float) -> ft.Control:
    table, rival = look.public.table, look.public.seats[look.seat].rival
    mood = "-pleased" if look.seat in table.winners else "" if look.seat in table.still_in else "-dismayed"
    return face(ui, f"rivals/{rival}{mood}", height)


def _wide(ui: UiContext, look: SeatLook, title: str, colour: str) -> ft.Control:
    public, discards, scale = look.public, look.public.table.discards[look.seat], ui.layout.text_scale
    titles = (titled(public, seat, name) for seat, name in enumerate(ui.narrator(public).names))
    width = clamp(max(text_width(one, Face.NAME, NAME) for one in titles) * scale + 4, 76, portion(ui, 0.42))

    def who(ui: UiContext) -> ft.Control:
        name = text(title, fit(ui, title, Face.NAME, NAME), colour, Face.NAME)
        tokens = ornament(ui, seat_hearts(ui, look, int(width // 14)), 14)
        return column([name, tokens], 0, horizontal_alignment=ft.CrossAxisAlignment.START)

    def rest(ui: UiContext) -> ft.Control:
        standing = _standing(ui, look, False)
        most = ui.room - _GAP - bool(standing) * _LEAST_STATUS
        each = clamp(most / max(1, len(discards)) - 3, _NARROW_CHIP, CHIP_WIDTH)
        chips = [chip(ui, card, public.table.edition, each) for card in discards]
        played = row(chips, 3, wrap=True, run_spacing=3, width=min(most, len(chips) * (each + 3)))
        words = text("", SMALL if look.note else NOTE, spans=standing, text_align=ft.TextAlign.END)
        return row([played, flexible(words)], _GAP)

    return across(ui, [Fixed(width, who), Share(1, rest)], _GAP)


def _compact(ui: UiContext, look: SeatLook, title: str, colour: str) -> ft.Control:
    tokens = seat_hearts(ui, look, 4 if how_many_fit(ui, 140) and len(title) < 9 else 0)
    size = 12 * min(ui.layout.text_scale, 1.6)
    name = Share(1, lambda ui: text(title, fit(ui, title, Face.NAME, BODY), colour, Face.NAME))
    top = across(ui, [name, placed(text_width(tokens, Face.BODY, size), ornament(ui, tokens, size))], _GAP)
    return column(
        [top, text("", SMALL, spans=[*_discards(look), *_standing(ui, look, bool(_discards(look)))])], 0
    )


def _plate(ui: UiContext, look: SeatLook, title: str, colour: str, with_discards: bool) -> ft.Control:
    name = text(title, fit(ui, title, Face.NAME, 20), colour, Face.NAME, text_align=CENTRE)
    tokens = ft.TextSpan(seat_hearts(ui, look, 7) + "  ", ft.TextStyle(size=BODY))
    discards = _discards(look) if with_discards else []
    parts = [tokens, *discards, *_standing(ui, look, ui.for_tokens or bool(discards))]
    # Thai stacks its marks above the line.
    return centred([name, text("", 14, spans=parts, text_align=CENTRE)], 0, margin=ft.Margin.only(top=3))


def _discards(look: SeatLook) -> list[ft.TextSpan]:
    table = look.public.table
    cards = "".join(f"{inline(card, table.edition)} " for card in table.discards[look.seat])
    return [ft.TextSpan(f"{cards} ", ft.TextStyle(size=BODY))] if cards else []


def _standing(ui: UiContext, look: SeatLook, after_others: bool) -> list[ft.TextSpan]:
    """The statuses, and on a line of its own the note."""
    found = [
        ft.TextSpan("  " * bool(at) + status.signed, ft.TextStyle(color=status.colour))
        for at, status in enumerate(statuses(ui, look))
    ]
    if look.note:
        found += [ft.TextSpan("\n" if found or after_others else ""), *spans(look.note, SMALL)]
    return found


def _in_play(ui: UiContext, look: SeatLook) -> list[Status]:
    table, seat, say = look.public.table, look.seat, ui.say
    found = [Status(glyphs.icon("letter"), say(f"seat.{look.due}"), GOLD)] if look.due else []
    if seat in table.protected:
        found.append(Status(glyphs.icon("shield"), say("seat.protected"), SHIELD))
    elif look.target and look.target.reason:
        found.append(Status("", say(f"obstacle.{look.target.reason}"), MIST))
    if seat == table.mark:
        found.append(Status(glyphs.icon("mark"), say("seat.marked"), PALE_GOLD))
    found += [
        Status(glyphs.crest(look.public.crests[who]), say("seat.backed"), PALE_GOLD)
        for who, on in table.bets
        if on == seat
    ]
    found += [
        Status(glyphs.emblem(card, table.edition), f"+{table.bonus(seat)}", PALE_GOLD)
        for card in table.bonus_cards(seat)[:1]
    ]
    return found + [
        Status(glyphs.emblem(card, table.edition), say.card(card), PALE_GOLD) for card in table.claims(seat)
    ]
