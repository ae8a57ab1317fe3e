"""One seat as the whole table sees it: name, tokens, discards and standing."""

from math import ceil
from typing import NamedTuple

import flet as ft

from loveletter.table.scenes import Board
from loveletter.text.phrase import Phrase

from .. import glyphs
from ..kit import Action, Kit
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


def statuses(kit: Kit, board: Board, seat: int, next_seat: int | None) -> list[Status]:
    table, say = board.table, kit.say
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


def titled(board: Board, seat: int, name: str) -> str:
    return f"{glyphs.crest(seat)}\u00a0{name}" + (
        f"\u00a0{glyphs.icon('bot')}" if board.seats[seat].bot else ""
    )


def hearts(tokens: int, goal: int, room: float, size: float = 15) -> str:
    """A heart for each token to win, or a count where they do not fit."""
    if max(goal, tokens) * size > room:
        return f"{glyphs.TOKEN} {tokens}/{goal}"
    return glyphs.TOKEN * tokens + glyphs.NO_TOKEN * (goal - tokens)


def seat_in_words(kit: Kit, board: Board, seat: int, next_seat: int | None) -> Phrase:
    say, name, discards = kit.say, kit.teller(board).names[seat], board.table.discards[seat]
    who = say("seat.bot", player=name) if board.seats[seat].bot else name
    parts = [say("seat.spoken", player=who, tokens=board.tokens[seat], goal=board.goal)]
    parts += [say("seat.status", status=status.word) for status in statuses(kit, board, seat, next_seat)]
    return say.paragraph([*parts, say("seat.discards", cards=say.listed(discards)) if discards else Phrase()])


class Tile:
    """Lays a seat out in a given width. Wide, it is one row; narrow, its discards go under the name."""

    def __init__(
        self,
        kit: Kit,
        board: Board,
        seat: int,
        next_seat: int | None,
        width: float,
        small: bool,
        zoom: float = 1,
    ) -> None:
        self.kit, self.board, self.seat, self.next_seat, self.width = kit, board, seat, next_seat, width
        layout, names = kit.layout, kit.teller(board).names
        self.title = titled(board, seat, names[seat])
        self.statuses = statuses(kit, board, seat, next_seat)
        self.discards = board.table.discards[seat]
        self.small, self.room = small, width - (12 if small else 20)
        self.one_row = width >= 280 * layout.text_scale
        self.name_room = self.chip_room = self.room
        if self.one_row:
            longest = max(layout.span(titled(board, number, name), 17) for number, name in enumerate(names))
            self.name_room = clamp(max(longest, board.goal * 15) + 4, 84, self.room * 0.42)
            self.status_room = max(layout.span(kit.say("seat.protected"), 13) + 20 * layout.text_scale, 56)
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
        layout, name = self.kit.layout, self.kit.layout.block(self.title, self.name_size, self.name_room)
        if self.small:
            return max(48, name + layout.block(self._summary(), 13, self.room) + 8)
        rows = max(1, ceil(len(self.discards) / ((self.chip_room + 3.01) // (self.chip_width + 3))))
        chips = rows * (CHIP_HEIGHT * self.zoom + 3) - 3
        if self.one_row:
            return max(name + 20, chips, len(self.statuses) * layout.line(13)) + 8
        return name + layout.block(self._tokens_and_standing(), self.standing_size, self.room) + chips + 18

    def control(self, height: float, action: Action, fresh: bool) -> ft.Control:
        """`fresh`: the newest discard has just landed."""
        kit, out = self.kit, self.seat not in self.board.table.still_in
        name = text(self.title, self.name_size, MIST if out else SEAT_COLOURS[self.seat], Face.NAME)
        colour = self.statuses[0].colour if self.statuses else PAPER
        content: ft.Control
        if self.small:
            content = ft.Column(
                [name, text(self._summary(), 13, colour)], spacing=0, tight=True, width=self.room
            )
        elif self.one_row:
            tokens = ornament(kit, hearts(self.board.tokens[self.seat], self.board.goal, self.name_room), 15)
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
                parts.append(arriving(kit, words, Pose(scale=0.4), 260) if fresh else words)
            content = ft.Row(parts, spacing=0, width=self.room)
        else:
            parts = [name, text(self._tokens_and_standing(), self.standing_size, colour), self._chips(fresh)]
            content = ft.Column(parts, spacing=2, width=self.room, height=height - 12)
        button = press(kit, seat_in_words(kit, self.board, self.seat, self.next_seat), content, action)
        box = ft.Container(
            button, width=self.width, height=height, border_radius=10, bgcolor=NIGHT if out else PANEL
        )
        if out:
            return ft.Stack([box, ft.TransparentPointer(dashes(self.width, height))])
        box.foreground_decoration = outline(GOLD, 1.5) if self.seat == self.next_seat else outline(RULE)
        return box

    def _tokens_and_standing(self) -> str:
        size = self.standing_size * self.kit.layout.text_scale
        tokens = hearts(self.board.tokens[self.seat], self.board.goal, self.room * 0.6, size)
        return f"{tokens}  {self.standing}"

    def _summary(self) -> str:
        discards = " ".join(inline(card, self.board.table.edition) for card in self.discards)
        tokens = f"{glyphs.TOKEN}\u00a0{self.board.tokens[self.seat]}/{self.board.goal}"
        return f"{tokens}  {self.standing}\n{discards}"

    def _chips(self, fresh: bool) -> ft.Control:
        kit, edition, size = self.kit, self.board.table.edition, (self.chip_width, self.chip_zoom)
        chips = [chip(kit, card, edition, *size) for card in self.discards[: -1 if fresh else None]]
        if fresh and self.discards:
            newest = chip(kit, self.discards[-1], edition, *size, lit=True)
            chips.append(arriving(kit, newest, Pose(x=1.5), 260))
        return ft.Row(chips, wrap=True, spacing=3, run_spacing=3, width=self.chip_room + 0.1)
