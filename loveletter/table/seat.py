"""Who sits in a seat: a player, a guest, a bot, or a bot that minds it for someone."""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from loveletter.bots import LEVELS, choose, rivals
from loveletter.engine import Malformed, Move, SeatView
from loveletter.engine.deal import MOST_SEATS
from loveletter.formats.fields import Fields, plain, quoted
from loveletter.formats.match import ID

from .people import names

BOT_LEVELS = tuple(level for level in LEVELS if level != "random")
CAST = {rival.id: rival for rival in rivals.RIVALS}
RIVALS = {rival.id: rival.level for rival in rivals.RIVALS}
CRESTS = range(MOST_SEATS)


class Seat(NamedTuple):
    name: str = ""
    """Empty for the default, which follows the language."""
    bot: str | None = None
    player: str = ""
    """A player's id. The first format had none, and its names stand for them."""
    crest: int | None = None
    minded: bool = False
    """The seat is a person's, and `bot` plays it until they are back."""
    rival: str = ""

    @classmethod
    def of_rival(cls, rival: str) -> Seat:
        return cls(bot=RIVALS[rival], rival=rival)

    @classmethod
    def read(cls, written: object) -> Seat:
        fields = Fields(written)
        bot = plain(fields.text("bot")) if "bot" in fields else None
        player, rival = fields.text("player", "").strip().lower(), plain(fields.text("rival", ""))
        crest, minded = fields.number("crest") if "crest" in fields else None, fields.flag("minded", False)
        for field, sound in (
            ("bot", bot is None or bot in BOT_LEVELS),
            ("player", not player or re.fullmatch(ID, player)),
            ("crest", crest is None or crest in CRESTS),
            ("minded", bot or not minded),
            ("rival", not rival or (rival in RIVALS and bot and not minded)),
        ):
            if not sound:
                raise Malformed("wrong_value", field=field, value=quoted(fields.get(field)))
        return cls(names.clean(fields.text("name", "")), bot, player, crest, minded, rival)

    def written(self) -> dict[str, object]:
        defaults = self._field_defaults
        rest = {field: value for field, value in self._asdict().items() if value != defaults[field]}
        return {"name": self.name, "bot": self.bot} | rest

    @property
    def person(self) -> bool:
        """Even while a bot minds the seat."""
        return self.minded or not self.bot

    @property
    def identity(self) -> str:
        """Empty for a guest or a bot."""
        return (self.player or names.first_id(self.name)) if self.person and self.name else ""

    def given_back(self) -> Seat:
        return self._replace(bot=None, minded=False) if self.minded else self


def bot_move(seat: Seat, view: SeatView, rng: Random) -> Move:
    assert seat.bot
    return rivals.rival_move(CAST[seat.rival], view, rng) if seat.rival else choose(seat.bot, view, rng)


def against_bots(seats: Sequence[Seat]) -> bool:
    return sum(seat.person for seat in seats) == 1


def crests_of(seats: Sequence[Seat]) -> tuple[int, ...]:
    """All different. Of two that want one crest, the earlier seat has it."""
    given: dict[int, int] = {}
    wishes = [(number, seat.crest) for number, seat in enumerate(seats) if seat.crest is not None]
    for number, crest in [*wishes, *enumerate(CRESTS[: len(seats)])]:
        if number not in given and crest not in given.values():
            given[number] = crest
    spare = (crest for crest in CRESTS if crest not in given.values())
    return tuple(given[number] if number in given else next(spare) for number in range(len(seats)))


def with_crests(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Settled, so that someone who joins later takes nobody's."""
    return tuple(seat._replace(crest=crest) for seat, crest in zip(seats, crests_of(seats), strict=True))
