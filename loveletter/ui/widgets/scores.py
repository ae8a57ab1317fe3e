"""The score: a row for each seat, with a word on how it came about."""

from collections.abc import Sequence

import flet as ft

from loveletter.table.scenes import PublicState

from .. import glyphs
from ..context import UiContext
from ..layout import clamp
from ..theme import MARGIN, MIST, PALE_GOLD, RAISED, SEAT_COLOURS, Face
from .frame import column_of, panel
from .motion import Pose, arriving
from .seats import titled
from .text import ornament, spoken, text

_PADDING = 6


class Scores:
    def __init__(
        self, ui: UiContext, public: PublicState, seats: Sequence[int], remarks: Sequence[str], width: float
    ) -> None:
        self.ui, self.public, self.seats, self.remarks, self.width = ui, public, seats, remarks, width
        self.names = ui.narrator(public).names
        self.most = max(public.goal, *public.tokens)
        self.heart = 20 if self.most <= 4 and width > 300 else 16 if self.most <= 7 else 13
        room = width - 24 - self.most * self.heart - 12
        longest = max(ui.layout.span(titled(public, seat, name), 16) for seat, name in enumerate(self.names))
        said = max(ui.layout.span(line, 13) for remark in remarks for line in remark.split("\n"))
        self.name_room = clamp(longest + 8, 60, max(room * 0.55, room - said - 4))
        self.remark_room = room - self.name_room
        pairs = ((self._title(seat), remarks[seat]) for seat in seats)
        keeps = ui.layout.keeps_words
        self.stacked = not all(
            keeps(*title, self.name_room) and keeps(remark, 13, self.remark_room) for title, remark in pairs
        )
        if self.stacked:  # as with enlarged text: the remark goes under the name
            self.name_room = self.remark_room = room + 6
        self.gap = 7 if len(seats) <= 4 and ui.layout.height >= 600 else 3

    @property
    def height(self) -> float:
        layout = self.ui.layout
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
        return panel(column_of(rows[1:], (self.gap - 1) / 2), self.width, padding)

    def _title(self, seat: int) -> tuple[str, float]:
        title = titled(self.public, seat, self.names[seat])
        return title, self.ui.layout.fit(title, 16, self.name_room)

    def _row(self, seat: int, gained: int) -> ft.Control:
        ui, tokens, remark = self.ui, self.public.tokens[seat], self.remarks[seat]
        hearts: list[ft.Control] = [ornament(ui, glyphs.TOKEN * (tokens - gained), self.heart)]
        if gained:
            won = ornament(ui, glyphs.TOKEN * gained, self.heart)
            hearts.append(arriving(ui, won, Pose(-5 / gained, -7, scale=3.5), 600, delay=0.7))
        hearts.append(ornament(ui, glyphs.NO_TOKEN * (self.public.goal - tokens), self.heart))
        parts: list[ft.Control] = [
            text(*self._title(seat), SEAT_COLOURS[seat], Face.NAME, width=self.name_room),
            text(remark, 13, PALE_GOLD if gained else MIST, width=self.remark_room),
        ]
        if self.stacked:
            parts = [column_of(parts if remark else parts[:1], 0)]
        parts.append(ft.Row(hearts, spacing=0, tight=True))
        score = ui.say("seat.spoken", player=self.names[seat], tokens=tokens, goal=self.public.goal)
        return spoken(ft.Row(parts, spacing=6), f"{score} {remark}".strip())
