"""One seat as the whole table sees it: name, tokens, discards and standing."""

from math import ceil
from typing import NamedTuple

import flet as ft

from loveletter.table.scenes import PublicState
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..context import Action, UiContext
from ..layout import clamp, unbroken
from ..theme import GOLD, MIST, NIGHT, PALE_GOLD, PANEL, PAPER, RULE, SEAT_COLOURS, SHIELD, Face
from .buttons import dashes, press
from .cards import CHIP_HEIGHT, CHIP_WIDTH, chip, inline
from .frame import outline
from .motion import Pose, arriving
from .text import ornament, text

_NARROWEST_CHIP = 20


class Status(NamedTuple):
    sign: str
    word: str
    colour: str

    @property
    def signed(self) -> str:
        return f"{self.sign}\u00a0{unbroken(self.word)}"


def statuses(ui: UiContext, public: PublicState, seat: int, next_seat: int | None) -> list[Status]:
    table, say = public.table, ui.say
    if seat not in table.still_in:
        return [Status(glyphs.icon("close"), say("seat.out"), MIST)]
    found = [Status(glyphs.icon("letter"), say("seat.next"), GOLD)] if seat == next_seat else []
    if seat in table.protected:
        found.append(Status(glyphs.icon("shield"), say("seat.protected"), SHIELD))
    if seat == table.mark:
        found.append(Status(glyphs.icon("mark"), say("seat.marked"), PALE_GOLD))
    found += [
        Status(glyphs.crest(better), say("seat.backed"), PALE_GOLD) for better, on in table.bets if on == seat
    ]
    # Discards that go on working until the round ends.
    if bonus := sum(card.showdown_bonus for card in table.discards[seat]):
        card = next(card for card in table.discards[seat] if card.showdown_bonus)
        found.append(Status(glyphs.emblem(card), f"+{bonus}", PALE_GOLD))
    waiting = dict.fromkeys(card for card in table.discards[seat] if card.at_round_end and not card.chooses)
    return found + [Status(glyphs.emblem(card), say.card(card), PALE_GOLD) for card in waiting]


def titled(public: PublicState, seat: int, name: str) -> str:
    return f"{glyphs.crest(seat)}\u00a0{name}" + (
        f"\u00a0{glyphs.icon('bot')}" if public.seats[seat].bot else ""
    )


def hearts(tokens: int, goal: int, room: float, size: float = 15) -> str:
    """A heart for each token to win, or a count where they do not fit."""
    if max(goal, tokens) * size > room:
        return f"{glyphs.TOKEN} {tokens}/{goal}"
    return glyphs.TOKEN * tokens + glyphs.NO_TOKEN * (goal - tokens)


def seat_in_words(ui: UiContext, public: PublicState, seat: int, next_seat: int | None) -> Phrase:
    say, name, discards = ui.say, ui.narrator(public).names[seat], public.table.discards[seat]
    who = say("seat.bot", player=name) if public.seats[seat].bot else name
    parts = [say("seat.spoken", player=who, tokens=public.tokens[seat], goal=public.goal)]
    parts += [say("seat.status", status=status.word) for status in statuses(ui, public, seat, next_seat)]
    return say.paragraph([*parts, say("seat.discards", cards=say.listed(discards)) if discards else Phrase()])


class Tile:
    """Lays a seat out in a given width. Wide, it is one row; narrow, its discards go under the name."""

    def __init__(
        self,
        ui: UiContext,
        public: PublicState,
        seat: int,
        next_seat: int | None,
        width: float,
        small: bool,
        zoom: float = 1,
    ) -> None:
        self.ui, self.public, self.seat, self.next_seat, self.width = ui, public, seat, next_seat, width
        layout, names = ui.layout, ui.narrator(public).names
        self.title = titled(public, seat, names[seat])
        self.statuses = statuses(ui, public, seat, next_seat)
        self.discards = public.table.discards[seat]
        self.small, self.room = small, width - (12 if small else 20)
        self.one_row = width >= 280 * layout.text_scale
        self.name_room = self.chip_room = self.room
        if self.one_row:
            longest = max(layout.span(titled(public, number, name), 17) for number, name in enumerate(names))
            self.name_room = clamp(max(longest, public.goal * 15) + 4, 84, self.room * 0.42)
            self.status_room = max(layout.span(ui.say("seat.protected"), 13) + 20 * layout.text_scale, 56)
            self.chip_room = self.room - self.name_room - 6 - (self.status_room if self.statuses else 12)
        self.name_size = layout.fit(self.title, 14 if small else round(17 * zoom), self.name_room)
        self.standing = "  ".join(status.signed for status in self.statuses)
        self.zoom, self.standing_size = zoom, round(14 * zoom**0.5)
        self.chip_zoom = clamp(self.chip_room / max(1, len(self.discards)) / (CHIP_WIDTH + 3), 1, zoom)
        self.chip_width = clamp(
            (self.chip_room + 3) / max(1, len(self.discards)) - 3, _NARROWEST_CHIP, CHIP_WIDTH
        )

    @property
    def height(self) -> float:
        layout, name = self.ui.layout, self.ui.layout.block(self.title, self.name_size, self.name_room)
        if self.small:
            return max(48, name + layout.block(self._summary(), 13, self.room) + 8)
        rows = max(1, ceil(len(self.discards) / ((self.chip_room + 3.01) // (self.chip_width + 3))))
        chips = rows * (CHIP_HEIGHT * self.zoom + 3) - 3
        if self.one_row:
            return max(name + 20, chips, len(self.statuses) * layout.line(13)) + 8
        return name + layout.block(self._tokens_and_standing(), self.standing_size, self.room) + chips + 18

    def control(self, height: float, action: Action, fresh: bool) -> ft.Control:
        """`fresh`: the newest discard has just landed."""
        ui, out = self.ui, self.seat not in self.public.table.still_in
        name = text(self.title, self.name_size, MIST if out else SEAT_COLOURS[self.seat], Face.NAME)
        colour = self.statuses[0].colour if self.statuses else PAPER
        content: ft.Control
        if self.small:
            content = ft.Column(
                [name, text(self._summary(), 13, colour)], spacing=0, tight=True, width=self.room
            )
        elif self.one_row:
            tokens = ornament(ui, hearts(self.public.tokens[self.seat], self.public.goal, self.name_room), 15)
            name.width = self.name_room
            parts = [
                ft.Column([name, tokens], spacing=0, tight=True, width=self.name_room + 6),
                self._chips(fresh),
            ]
            if self.statuses:
                words = text(
                    self.standing.replace("  ", "\n"),
                    13,
                    colour,
                    text_align=ft.TextAlign.END,
                    width=self.status_room,
                )
                parts.append(arriving(ui, words, Pose(scale=0.4), 260) if fresh else words)
            content = ft.Row(parts, spacing=0, width=self.room)
        else:
            parts = [name, text(self._tokens_and_standing(), self.standing_size, colour), self._chips(fresh)]
            content = ft.Column(parts, spacing=2, width=self.room, height=height - 12)
        button = press(ui, seat_in_words(ui, self.public, self.seat, self.next_seat), content, action)
        box = ft.Container(
            button, width=self.width, height=height, border_radius=10, bgcolor=NIGHT if out else PANEL
        )
        if out:
            return ft.Stack([box, ft.TransparentPointer(dashes(self.width, height))])
        box.foreground_decoration = outline(GOLD, 1.5) if self.seat == self.next_seat else outline(RULE)
        return box

    def _tokens_and_standing(self) -> str:
        size = self.standing_size * self.ui.layout.text_scale
        tokens = hearts(self.public.tokens[self.seat], self.public.goal, self.room * 0.6, size)
        return f"{tokens}  {self.standing}"

    def _summary(self) -> str:
        discards = " ".join(inline(card, self.public.table.edition) for card in self.discards)
        tokens = f"{glyphs.TOKEN}\u00a0{self.public.tokens[self.seat]}/{self.public.goal}"
        return f"{tokens}  {self.standing}\n{discards}"

    def _chips(self, fresh: bool) -> ft.Control:
        ui, edition, size = self.ui, self.public.table.edition, (self.chip_width, self.chip_zoom)
        chips = [chip(ui, card, edition, *size) for card in self.discards[: -1 if fresh else None]]
        if fresh and self.discards:
            newest = chip(ui, self.discards[-1], edition, *size, lit=True)
            chips.append(arriving(ui, newest, Pose(x=1.5), 260))
        return ft.Row(chips, wrap=True, spacing=3, run_spacing=3, width=self.chip_room + 0.1)
