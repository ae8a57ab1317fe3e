"""The score: a row for each seat, with a word on how it came about."""

from collections.abc import Sequence

import flet as ft

from loveletter.table.scenes import Board

from .. import glyphs
from ..kit import Kit
from ..layout import clamp
from ..theme import MARGIN, MIST, PALE_GOLD, RAISED, SEAT_COLOURS, Face
from .frame import panel, stack_of
from .motion import Pose, arriving
from .seats import titled
from .text import ornament, spoken, text

_PADDING = 6


class Scores:
    def __init__(
        self, kit: Kit, board: Board, seats: Sequence[int], remarks: Sequence[str], width: float
    ) -> None:
        self.kit, self.board, self.seats, self.remarks, self.width = kit, board, seats, remarks, width
        self.names = kit.teller(board).names
        self.most = max(board.goal, *board.tokens)
        self.heart = 20 if self.most <= 4 and width > 300 else 16 if self.most <= 7 else 13
        room = width - 24 - self.most * self.heart - 12
        longest = max(kit.layout.span(titled(board, seat, name), 16) for seat, name in enumerate(self.names))
        said = max(kit.layout.span(line, 13) for remark in remarks for line in remark.split("\n"))
        self.name_room = clamp(longest + 8, 60, max(room * 0.55, room - said - 4))
        self.remark_room = room - self.name_room
        pairs = ((self._title(seat), remarks[seat]) for seat in seats)
        keeps = kit.layout.keeps_words
        self.stacked = not all(
            keeps(*title, self.name_room) and keeps(remark, 13, self.remark_room) for title, remark in pairs
        )
        if self.stacked:  # as with enlarged text: the remark goes under the name
            self.name_room = self.remark_room = room + 6
        self.gap = 7 if len(seats) <= 4 and kit.layout.height >= 600 else 3

    @property
    def height(self) -> float:
        layout = self.kit.layout
        texts = (
            (
                layout.block(*self._title(seat), self.name_room),
                layout.block(self.remarks[seat], 13, self.remark_room),
            )
            for seat in self.seats
        )
        rows = (max(26, sum(both) if self.stacked else max(both)) for both in texts)
        return sum(rows) + self.gap * (len(self.seats) - 1) + 2 * _PADDING

    def control(self, gained: Sequence[int]) -> ft.Control:
        rows = []
        for seat in self.seats:
            rows += [ft.Container(height=1, bgcolor=RAISED), self._row(seat, gained[seat])]
        padding = ft.Padding.symmetric(horizontal=MARGIN, vertical=_PADDING)
        return panel(stack_of(rows[1:], (self.gap - 1) / 2), self.width, padding)

    def _title(self, seat: int) -> tuple[str, float]:
        title = titled(self.board, seat, self.names[seat])
        return title, self.kit.layout.fit(title, 16, self.name_room)

    def _row(self, seat: int, gained: int) -> ft.Control:
        kit, tokens, remark = self.kit, self.board.tokens[seat], self.remarks[seat]
        hearts: list[ft.Control] = [ornament(kit, glyphs.TOKEN * (tokens - gained), self.heart)]
        if gained:
            won = ornament(kit, glyphs.TOKEN * gained, self.heart)
            hearts.append(arriving(kit, won, Pose(-5 / gained, -7, scale=3.5), 600, delay=0.7))
        hearts.append(ornament(kit, glyphs.NO_TOKEN * (self.board.goal - tokens), self.heart))
        parts: list[ft.Control] = [
            text(*self._title(seat), SEAT_COLOURS[seat], Face.NAME, width=self.name_room),
            text(remark, 13, PALE_GOLD if gained else MIST, width=self.remark_room),
        ]
        if self.stacked:
            parts = [stack_of(parts if remark else parts[:1], 0)]
        parts.append(ft.Row(hearts, spacing=0, tight=True))
        score = kit.say("seat.spoken", player=self.names[seat], tokens=tokens, goal=self.board.goal)
        return spoken(ft.Row(parts, spacing=6), f"{score} {remark}".strip())
